import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { cell, createMemory, expectAccessible, importFiles, test, tmx, type } from './app.ts';

test('a broken file is refused with its cause, and the memory stays as it was', async ({ app }) => {
  await createMemory(app, 'Acme');
  await expectAccessible(app);
  await importFiles(app, {
    'broken.tmx': tmx([
      ['Yes', 'Oui'],
      ['No', '<b>Non'],
    ]),
  });
  await expect(app.getByRole('alert')).toContainText(/Nothing was imported.*broken\.tmx, line 3/);
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.getByRole('contentinfo')).toContainText('0 examples');
});

test('two line-aligned files go in with a report, come out as TMX, and stay in their own memory', async ({
  app,
  folder,
}) => {
  await createMemory(app, 'Acme');
  await importFiles(app, {
    'manual.fr': 'Purgez la pompe.\nPurgez la pompe.\n\n',
    'manual.en': 'Bleed the pump.\nBleed the pump.\nWait.\n',
  });
  const report = app.getByRole('dialog', { name: 'Import finished' });
  await expect(report).toContainText(/1 added.*1 merged.*1 skipped.*line 3/);
  await expectAccessible(app);
  await report.getByRole('button', { name: 'Done' }).click();
  await type(app, 'Bleed the pump.');
  await expect(cell(app, 'Memory')).toContainText(/Purgez la pompe\..*100%/);

  await app.getByRole('button', { name: 'Export' }).click();
  await app.getByRole('menuitem', { name: 'TMX' }).click();
  const exported = join(folder, 'Acme.tmx');
  await expect
    .poll(() => existsSync(exported) && readFileSync(exported, 'utf8'))
    .toContain('<seg>Purgez la pompe.</seg>');

  await app.keyboard.press('ControlOrMeta+p');
  await app.getByRole('menuitem', { name: 'Sample' }).click();
  await expect(app.getByLabel('English text')).toHaveValue('');
  await type(app, 'Bleed the pump.');
  await expect(cell(app, 'Best').getByRole('listbox')).not.toContainText('Purgez');
});
