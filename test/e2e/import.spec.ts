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

test('a doubtful glossary from Excel is asked about, and becomes terms while Terms is on show', async ({ app }) => {
  await createMemory(app, 'Acme');
  await app.getByRole('link', { name: 'Terms' }).click();
  await expect(app.getByText('No terms yet')).toBeVisible();
  const chooser = app.waitForEvent('filechooser');
  await app.getByRole('banner').getByRole('button', { name: 'Import', exact: true }).click();
  const buffer = Buffer.from('fenêtre;window;\nchâssis vitré;window;à ne pas utiliser\n', 'latin1');
  await (await chooser).setFiles({ name: 'glossary.csv', mimeType: 'text/csv', buffer });

  const dialog = app.getByRole('dialog');
  await expect(dialog.getByRole('figure')).toContainText('fen\uFFFDtre');
  await dialog.getByLabel('Encoding').selectOption('windows-1252');
  await expect(dialog.getByRole('figure')).toContainText('fenêtre');
  await expect(dialog).toContainText('column 1 seems to be in French');
  await expect(dialog.getByLabel('Column 3')).toHaveValue('status');
  const start = dialog.getByRole('button', { name: 'Import', exact: true });
  await expect(start).toBeDisabled();
  await expectAccessible(app);
  await dialog.getByRole('button', { name: 'Swap the languages' }).click();
  await start.click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  const rows = app.getByRole('table', { name: 'Terms' }).locator('tbody tr');
  await expect(rows.filter({ hasText: 'fenêtre' })).toHaveText(/windowfenêtre\s*Approved/);
  await expect(rows.filter({ hasText: 'châssis' })).toHaveText(/windowchâssis vitré\s*Forbidden/);
});
