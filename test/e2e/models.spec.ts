import { expect } from '@playwright/test';
import { expectAccessible, test } from './app.ts';

test('a word is looked up, and its example is compared under another model', async ({ app }) => {
  await app.getByRole('link', { name: 'Models' }).click();
  await app.getByRole('tab', { name: 'Dictionary' }).click();
  await app.getByRole('radio', { name: 'French' }).check();
  await app.getByLabel('Word or phrase').fill('reserv');
  await expect(app.getByRole('heading', { name: 'réservoir', exact: true })).toBeVisible();
  const likeliest = (table) => app.getByRole('listbox', { name: table }).getByRole('option').first();
  await expect(likeliest('Translations')).toHaveText(/^tank[01]\.\d{3}$/);
  await expect(app.getByRole('listbox', { name: 'Fertility' })).toContainText('1 word');
  await expectAccessible(app);

  await app
    .getByRole('button', { name: /^Links of example/ })
    .first()
    .click();
  await expect(app.getByRole('gridcell', { name: /tank – réservoir/i, selected: true })).toBeVisible();
  await app.getByRole('radiogroup', { name: 'Links to show' }).getByText('Model 4').click();
  await app.getByRole('button', { name: 'Train to compare' }).click();
  await expect(app.getByText(/\d+ only in Model 4/)).toBeVisible();
  await expect(app.getByText('not trained')).toHaveCount(0);
});

test('links are corrected by mouse and keyboard, outlast a training, and are reset', async ({ app }) => {
  const square = (name) => app.getByRole('gridcell', { name, exact: true });
  const word = (language, name) => app.getByRole('toolbar', { name: language }).getByRole('button', { name });
  const notation = app.getByRole('definition').first();
  await app.getByRole('link', { name: 'Models' }).click();
  await app.getByRole('tab', { name: 'Alignment' }).click();
  await app.getByLabel('Find an example').fill('votre new coffee');
  await app.getByRole('option', { name: /^#1 Your new coffee machine/ }).click();
  await expect(notation).toContainText('Your(1) new(2)');

  await square('Your – nouvelle').click();
  await app.keyboard.press('ArrowLeft');
  await app.keyboard.press('Space');
  await word('English', 'new').click();
  await word('French', 'Votre').click();
  await expect(notation).toContainText('Your(2) new(1,2)');
  await app.getByRole('radiogroup', { name: 'Links to show' }).getByText('Agreement').click();
  await expect(app.getByText('2 only in use')).toBeVisible();
  await expectAccessible(app);

  await app.getByRole('tab', { name: 'Training' }).click();
  await app.getByLabel('Alignment model').selectOption('HMM');
  await app.getByRole('button', { name: 'Retrain with HMM' }).click();
  await expect(app.getByRole('definition').first()).toHaveText('HMM');
  await expect(app.getByRole('figure', { name: 'the last training' }).locator('.recharts-line-dot')).toHaveCount(20);
  await expectAccessible(app);

  await app.reload();
  await app.getByRole('tab', { name: 'Alignment' }).click();
  await app.getByLabel('Only those with corrected links').check();
  await expect(app.getByRole('option')).toHaveText([/^#1 · corrected/]);
  await app.getByRole('option').click();
  await expect(notation).toContainText('Your(2) new(1,2)');
  await app.getByRole('button', { name: 'Reset links' }).click();
  await expect(app.getByText('Linked by HMM')).toBeVisible();
  await expect(square('Your – Votre')).toHaveAttribute('aria-selected', 'true');
});

test('the neural scorer says why it is not in use, and its switch is kept', async ({ app }) => {
  await app.getByRole('link', { name: 'Models' }).click();
  const scorer = app.getByRole('region', { name: 'Neural scorer' });
  await expect(scorer).toContainText('Too few examples');
  await scorer.getByText('Train and use it').click();
  await expect(scorer).toContainText('Switched off');
  await app.reload();
  await expect(scorer.getByRole('switch')).not.toBeChecked();
});

test('a dictionary whose first row is in doubt is asked about, and its skipped entries are named', async ({ app }) => {
  const table = 'HOSE,"TUYAU (M.), FLEXIBLE"\nbill,facture\nkettle,bouilloire\ncrumb,miette\nsummer,été\ncow,\n';
  await app.getByRole('link', { name: 'Models' }).click();
  await app.getByRole('tab', { name: 'Training' }).click();
  const chooser = app.waitForEvent('filechooser');
  await app.getByRole('button', { name: 'Add dictionary…' }).click();
  await (await chooser).setFiles({ name: 'words.csv', mimeType: 'text/csv', buffer: Buffer.from(table) });
  await app.getByLabel('First row with a pair').fill('1');
  await app.getByRole('button', { name: 'Try again' }).click();
  await expect(app.getByRole('list', { name: 'General dictionaries' })).toContainText('6 translations');
  await expect(app.getByText('words.csv, row 6')).toBeVisible();
});
