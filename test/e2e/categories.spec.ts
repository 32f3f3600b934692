import { expect } from '@playwright/test';
import { cell, createMemory, expectAccessible, importFiles, test, tmx, type } from './app.ts';

const PAIRS = [
  ['The doctor treated the patient.', 'Le médecin a soigné le patient.'],
  ['The doctor examined the patient.', 'Le médecin a examiné le patient.'],
  ['The doctor vaccinated the patient.', 'Le médecin a vacciné le patient.'],
  ['The doctor examined the baby.', 'Le médecin a examiné le bébé.'],
];

test('a category is found, named and extended, and Compare names it; other rulings can be undone', async ({ app }) => {
  const press = (name: string) => app.getByRole('button', { name, exact: true }).last().click();
  const open = (name: string) => app.getByRole('tab', { name }).or(app.getByRole('link', { name })).click();
  const categories = app.getByRole('listbox', { name: 'Categories' }).getByRole('option');
  const members = app.getByRole('list', { name: 'Members' });
  await createMemory(app, 'Clinic');
  await importFiles(app, { 'clinic.tmx': tmx(PAIRS) });
  await press('Done');
  await open('Models');
  await open('Categories');
  await expect(categories).toHaveCount(2);

  await app.getByLabel('Find a category').fill('BÉB');
  await expect(categories).toHaveCount(1);
  await expect(app.getByRole('list', { name: 'Templates' })).toContainText('The doctor examined the ⟨…⟩.');
  await members.getByRole('button', { name: '1 time' }).click();
  await expect(members.getByRole('mark')).toHaveText(['baby', 'bébé']);
  await press('Name');
  await app.getByRole('textbox', { name: 'Name' }).fill('People');
  await press('Save');
  await expect(app.getByRole('heading', { name: 'People' })).toBeVisible();
  await press('Add a member');
  await app.getByRole('textbox', { name: 'English' }).fill('sailor');
  await app.getByRole('textbox', { name: 'French' }).fill('marin');
  await press('Add');
  await expect(members).toContainText('added by you');
  await expectAccessible(app);

  await app.getByLabel('Find a category').fill('');
  await expect(categories).toHaveCount(2);
  await press('Merge');
  await app.getByRole('dialog').getByRole('option').click();
  await press('Merge');
  await expect(categories).toHaveCount(1);
  await app.getByLabel('Tick treated').check();
  await press('Split off ticked');
  await expect(categories).toHaveCount(2);
  await press('Reject');
  await expect(categories).toHaveCount(1);
  const rulings = app.getByRole('list', { name: 'Your rulings' }).getByRole('button', { name: 'Undo' });
  for (const left of [4, 3, 2]) {
    await rulings.first().click();
    await expect(rulings).toHaveCount(left);
  }

  await open('Compare');
  await type(app, 'The doctor treated the sailor.');
  await expect(cell(app, 'EBMT').getByRole('listbox')).toHaveText('Le médecin a soigné le marin.');
  await cell(app, 'EBMT').getByRole('option', { name: /marin/ }).click();
  await expect(app.getByText('Category: People')).toBeVisible();
});
