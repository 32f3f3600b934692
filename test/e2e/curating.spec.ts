import { expect, type Page } from '@playwright/test';
import { sampleSentences } from '../support/sample.ts';
import { rivalPairs } from '../support/wordings.ts';
import { dropFiles, expectAccessible, memoryOf, PAIRS, test } from './app.ts';
import { press } from './editor.ts';
import { whileHeld } from './lag.ts';

const rows = (app: Page) =>
  app
    .getByRole('grid')
    .getByRole('row')
    .filter({ has: app.getByRole('gridcell') });
const current = (app: Page) => app.getByRole('grid').locator('[data-current]');

async function openSection(app: Page, name: string) {
  await app.getByRole('link', { name: 'Examples' }).click();
  await app.getByRole('tab', { name, exact: true }).click();
}

async function search(app: Page, words: string) {
  await app.getByRole('tab', { name: 'Browse' }).click();
  await app.getByRole('searchbox').fill(words);
}

test('audit findings are repaired, edited, chosen among and kept with a key each, and undone', async ({ app }) => {
  await memoryOf(app, [
    ...PAIRS,
    ['The valve is closed.', 'La vanne est fermÃ©e.'],
    ['Close valve 30.', 'Fermez la vanne 45.'],
    ['Open valve 70.', 'Ouvrez la vanne 80.'],
    ['Clean the hatch.', 'Lavez la trappe.'],
  ]);
  await openSection(app, 'Audit');
  await app.getByRole('button', { name: 'Audit', exact: true }).click();
  await expect(current(app)).toContainText(/Garbled.*fermÃ©e.*Once repaired.*fermée/);
  await expectAccessible(app);
  await app.getByRole('grid').press('f');
  await expect(current(app)).toContainText('The source has 30, but the target has 45.');
  await expect(app.getByText('1 example changed.')).toBeVisible();
  await press(app, 'Ctrl+Z');
  await expect(current(app)).toContainText('fermÃ©e');
  await expect(app.getByText('Undone: Audit: garbled characters.')).toBeVisible();
  await press(app, 'f');
  await whileHeld(app, '**/api/changes', () => press(app, 'd', 'Ctrl+Z'));
  await expect(rows(app)).toContainText(['Close valve 30.', 'Open valve 70.']);
  await press(app, 'e');
  await app.getByRole('textbox', { name: 'Target' }).fill('Fermez la vanne 30.');
  await press(app, 'Ctrl+Enter');
  await expect(current(app)).toContainText('Open valve 70.');
  await press(app, 'k');
  await expect(app.getByRole('button', { name: 'Review again the 1 that you kept' })).toBeVisible();
  await app.getByRole('button', { name: /^Conflicting targets/ }).click();
  await expect(current(app)).toContainText(/Nettoyez la trappe.*Lavez la trappe/);
  await app.getByRole('grid').press('2');
  await expect(app.getByText('Nothing to review')).toBeVisible();

  await search(app, 'hatch');
  await expect(rows(app)).toHaveText([/Lavez la trappe/]);
  await search(app, 'closed');
  await expect(rows(app)).toHaveText([/La vanne est fermée/]);
});

test('a document is aligned, corrected, found again after a reload, and added to the memory', async ({ app }) => {
  const pairs = sampleSentences('oven').slice(0, 12);
  await memoryOf(app, PAIRS);
  await openSection(app, 'Align documents');
  await expect(app.getByText('Turn a past translation into examples')).toBeVisible();
  const text = (side) => pairs.map((pair) => pair[side]).join('\n');
  await dropFiles(app, { 'oven.fr.txt': text(1), 'oven.en.txt': text(0) });
  await app.getByRole('button', { name: 'Align', exact: true }).click();
  await app.getByRole('radio', { name: /^All/ }).click();
  await app.getByRole('grid').press('Home');
  await expect(current(app)).toContainText(pairs[0].join(''));

  await press(app, 'd');
  await expect(rows(app).nth(1)).toContainText(`Corrected${pairs[1][0]}${pairs[0][1]}${pairs[1][1]}`);
  await expectAccessible(app);
  await press(app, 'Ctrl+Z', 'm', 'Enter', 'x');
  await expect(rows(app).nth(1)).toContainText(`Left out${pairs[2][0]}`);
  await app.getByRole('button', { name: 'Add to the memory…' }).click();
  await expect(app.getByRole('button', { name: /^Add \d+ pairs/ })).toBeEnabled();
  await app.reload();
  await openSection(app, 'Align documents');
  await app.getByRole('button', { name: 'Add to the memory…' }).click();
  await app.getByRole('button', { name: 'Add 10 pairs' }).dblclick();
  await expect(app.getByText('10 examples added to “Aligned”.')).toBeVisible();
  await expect(app.getByText('Turn a past translation into examples')).toBeVisible();
  await search(app, pairs[0][0]);
  await expect(rows(app)).toContainText([`${pairs[0][1]} ${pairs[1][1]}`]);
});

test('mined pairs wait for review, and an accepted one joins the memory', async ({ app }) => {
  const texts = {
    English: [
      'Clean the filter of the oven every month.',
      'Do not open the door during the programme.',
      'We are in Oslo.',
    ],
    French: ['Il pleut.', 'N’ouvrez pas la porte pendant le programme.', 'Nettoyez le filtre du four tous les mois.'],
  };
  await openSection(app, 'Find pairs');
  for (const [language, lines] of Object.entries(texts)) {
    const file = { name: `${language}.txt`, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) };
    await app
      .getByRole('group', { name: `In ${language}` })
      .locator('input')
      .setInputFiles(file);
  }
  await app.getByRole('button', { name: 'Mine', exact: true }).click();
  await expect(rows(app)).toHaveCount(2);
  await expectAccessible(app);
  await rows(app).filter({ hasText: 'Nettoyez le filtre' }).click();
  await press(app, 'Enter', 'd');
  await expect(app.getByText('Find translations in texts on the same subject')).toBeVisible();
  await search(app, 'filter oven every month');
  await expect(rows(app)).toHaveText([/Nettoyez le filtre du four tous les mois\.Mined(?!,)/]);
});

test('doubtful examples are quarantined in bulk, which is undone, and a phrase is unified', async ({ app }) => {
  const dialog = app.getByRole('dialog');
  await memoryOf(app, [
    ...rivalPairs(),
    ['Close valve 30.', 'Fermez la vanne 45.'],
    ['Open valve 70.', 'Ouvrez la vanne 80.'],
  ]);
  await openSection(app, 'Audit');
  await app.getByRole('button', { name: 'Audit', exact: true }).click();
  await app.getByRole('button', { name: 'Quarantine in bulk' }).click();
  await dialog.getByLabel('Numbers differ (2)').check();
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('Ouvrez la vanne 80.');
  await dialog.getByRole('button', { name: 'Quarantine 2 examples' }).click();
  await expect(app.getByText('2 examples quarantined.')).toBeVisible();
  await app.getByRole('tab', { name: 'Quarantine' }).click();
  await expect(rows(app)).toHaveText([/Close valve 30/, /Open valve 70/]);
  await press(app, 'Ctrl+Z');
  await expect(app.getByText('Nothing is in quarantine')).toBeVisible();

  await app.getByRole('tab', { name: 'Wording' }).click();
  await app.getByRole('button', { name: 'filter', exact: true }).click();
  await expect(dialog.getByRole('row', { name: /tamis/ })).toContainText('manual: 4');
  await expect(dialog.getByRole('button', { name: 'Change 0 examples' })).toBeDisabled();
  await dialog.getByLabel('Replace tamis').check();
  await expect(dialog.getByRole('region', { name: 'Edits' }).locator('ins')).toHaveText(Array(4).fill('filtre'));
  await dialog.getByLabel('Make “filtre” the approved term').check();
  await dialog.getByRole('button', { name: 'Change 4 examples' }).click();
  await expect(app.getByText('4 examples changed.')).toBeVisible();
  await search(app, 'filtre');
  await expect(rows(app)).toHaveCount(10);
});
