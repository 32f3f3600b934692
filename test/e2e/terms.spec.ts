import { expect } from '@playwright/test';
import { expectAccessible, importFiles, test } from './app.ts';

test('terms are imported, searched, edited, deleted and accepted from the keyboard', async ({ app }) => {
  const rows = (name) => app.getByRole('table', { name }).locator('tbody tr');
  await app.getByRole('link', { name: 'Terms' }).click();
  await expect(rows('Terms').first()).toBeVisible();
  await importFiles(app, { 'glossary.csv': 'en;fr\nsprocket;<script>pignon</script>\n=SUM(A1);somme\n' });
  await app.getByRole('button', { name: 'Done' }).click();

  await app.getByRole('searchbox').fill('sprockets');
  await expect(rows('Terms')).toHaveText([/sprocket<script>pignon<\/script>/]);
  await app.getByRole('searchbox').press('ArrowDown');
  await app.keyboard.press('Enter');
  await expect(app.getByLabel('French term')).toBeFocused();
  await app.getByLabel('French term').fill('pignon');
  await app.getByLabel('Note', { exact: true }).fill('Of a chain');
  await expectAccessible(app);
  await app.keyboard.press('Enter');
  await expect(rows('Terms')).toHaveText([/sprocketpignon\s*ApprovedOf a chain/]);
  await expect(rows('Terms')).toBeFocused();
  await app.keyboard.press('Delete');
  await expect(app.getByText('No term fits this search.')).toBeVisible();
  await app.getByRole('button', { name: 'Undo' }).click();
  await expect(rows('Terms')).toHaveText([/Of a chain/]);
  await app.keyboard.press('ControlOrMeta+y');
  await expect(app.getByText('No term fits this search.')).toBeVisible();

  await app.getByRole('tab', { name: 'Candidates' }).click();
  const source = (row) => rows('Candidates').nth(row).getByRole('cell').first();
  const [first, second] = [await source(0).innerText(), await source(1).innerText()];
  const uses = app.getByRole('region', { name: 'Uses in the memory' });
  await expect(uses.getByRole('listitem').first()).toContainText(first, { ignoreCase: true });
  await rows('Candidates').first().press('Delete');
  await expect(source(0)).toHaveText(second);
  await app.keyboard.press('Enter');
  await expect(source(0)).not.toHaveText(second);
  await expectAccessible(app);
  await app.getByRole('radio', { name: /Rejected/ }).click();
  await expect(source(0)).toHaveText(first);
  await app.getByRole('tab', { name: 'Glossary' }).click();
  await app.getByRole('searchbox').fill(second);
  await expect(rows('Terms').first()).toContainText(second);
});
