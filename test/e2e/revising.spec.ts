import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { editedInLibreOffice, hasLibreOffice } from '../support/review.ts';
import { expectAccessible, test } from './app.ts';
import { cells, field, press, row, runCommand, saved, startJob } from './editor.ts';

async function translate(app: Page, targets: string[]) {
  for (const [place, target] of targets.entries()) {
    await expect(field(app, place + 1)).toBeFocused();
    await app.keyboard.insertText(target);
    await press(app, 'Ctrl+Enter');
  }
  await saved(app);
}

async function choose(app: Page, button: string, name: string, buffer: Buffer) {
  const choosing = app.waitForEvent('filechooser');
  await app.getByRole('button', { name: button }).click();
  await (await choosing).setFiles({ name, mimeType: '', buffer });
}

const TEXT = 'Turn the red knob twice.\nWait for the gong.\nEnjoy your meal.';
const TARGETS = ['Tournez deux fois le bouton rouge.', 'Attendez le gong.', 'Bon appétit.'];

test('a review that was edited in LibreOffice is decided from the keyboard', async ({ app, folder }) => {
  test.skip(!hasLibreOffice(), 'LibreOffice is not installed');
  await startJob(app, { 'oven.txt': TEXT });
  await translate(app, TARGETS);
  await runCommand(app, 'Export for review');
  await app.getByRole('button', { name: 'Export', exact: true }).click();
  const sent = () => readFileSync(join(folder, 'oven.fr.review.docx'));
  await expect(() => expect(sent().includes('PK\x05\x06')).toBe(true)).toPass();
  const edits = [
    ['le bouton', 'la molette'],
    ['Attendez le', 'Guettez le'],
  ];
  const returned = editedInLibreOffice(folder, sent(), edits, [['appétit', 'Trop familier ?']]);

  await runCommand(app, 'Take back a review');
  await choose(app, 'Take back a file', 'oven.docx', returned);
  const findings = app.getByRole('option');
  await expect(findings).toContainText(['la molette', 'Guettez', 'Reviser: Trop familier ?']);
  await expect(app.getByRole('listbox')).toBeFocused();
  await expectAccessible(app);
  await press(app, 'a', 'a', 'Ctrl+z');
  await expect(findings).toContainText(['Accepted', /^(?!.*Accepted)/]);
  await expect(app.getByText('2 of 3 still to decide')).toBeVisible();
  await press(app, 'r');
  await expect(findings.nth(1)).toContainText('Rejected');
  await press(app, 'Escape');
  await saved(app);

  await app.reload();
  await expect(app.getByText('The review has 1 finding still to decide.')).toBeVisible();
  await expect(cells(app, 1)).toContainText(['', 'Tournez deux fois la molette rouge.', 'Reviewed']);
  await expect(cells(app, 2).nth(1)).toHaveText(TARGETS[1]);
});

test('a second version shows and quotes its changes, offers the old translation, and is undone', async ({ app }) => {
  await startJob(app, { 'oven.txt': TEXT });
  await translate(app, TARGETS);
  await app.getByRole('button', { name: 'Review and versions' }).click();
  await app.getByRole('menuitem', { name: 'Update document' }).click();
  await choose(
    app,
    'Choose the new version',
    'oven 2.txt',
    Buffer.from('Wait for the gong.\nTurn the blue knob twice.'),
  );
  await app.getByRole('button', { name: 'Update', exact: true }).click();
  await expect(app.getByRole('dialog').getByRole('definition')).toHaveText(['1', '1', '0', '1']);
  await app.getByRole('button', { name: 'Show the changes' }).click();
  await expect(app.getByText('1 of 2 segments')).toBeVisible();
  const earlier = app.getByRole('region', { name: 'Changed by the client' });
  await expect(earlier.locator('del, ins')).toHaveText(['red', 'blue']);

  await runCommand(app, 'Quote for what is new');
  await expect(app.getByRole('row', { name: /^Total/ }).getByRole('cell')).toContainText(['1', '5']);
  await press(app, 'Escape');
  await expect(field(app, 2)).toBeFocused();
  await press(app, 'Ctrl+Shift+O');
  await expect(field(app, 2)).toHaveText(TARGETS[0]);

  await press(app, 'Ctrl+z', 'Ctrl+z');
  await expect(app.getByText('3 of 3 done')).toBeVisible();
  await expect(row(app, 3)).toContainText(TARGETS[2]);
});
