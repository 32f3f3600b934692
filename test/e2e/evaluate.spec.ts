import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createMemory, dropFiles, expectAccessible, switchTo, test } from './app.ts';

test('engines are scored on held-out examples, which can be sorted and exported', async ({ app, folder }) => {
  await createMemory(app, 'Acme');
  await switchTo(app, 'Sample');
  await app.getByRole('link', { name: 'Evaluate' }).click();
  await app.getByLabel('Segments to hold out').fill('30');
  await app.getByRole('button', { name: 'Run evaluation' }).click();
  // It goes on while the window shows another memory, and is not shown there.
  await expect(app.getByRole('contentinfo')).toContainText('Evaluating');
  await switchTo(app, 'Acme');
  await expect(app.getByText('Which engine suits this memory?')).toBeVisible();
  await expect(app.getByRole('main')).not.toContainText('Evaluating');
  await switchTo(app, 'Sample');
  await expect(app.getByRole('heading', { name: '30 held-out segments' })).toBeVisible();

  const scores = app.getByRole('table', { name: 'Scores' });
  await expect(scores.getByRole('rowheader')).toHaveText(['Memory', 'EBMT', 'SMT', 'Best']);
  await expect(scores.getByRole('row', { name: 'Memory' })).toContainText(/\d–\d.*Behind/);
  await expect(app.getByRole('figure', { name: 'BLEU by match band' }).locator('.recharts-bar')).toHaveCount(4);

  const list = app.getByRole('region', { name: 'Segments' });
  const count = app.getByRole('button', { name: /^Untranslated in Best/ });
  await count.click();
  await expect(list.getByRole('row')).toHaveCount(Number(await count.textContent()) + 1);
  await list.getByRole('button', { name: 'Show all segments' }).click();
  await list.getByRole('button', { name: 'Best' }).click();
  const bleu = (await list.locator('td:last-child .field-hint').allTextContents()).map((text) => Number(text.slice(5)));
  expect(bleu).toEqual(bleu.toSorted((a, b) => a - b));
  expect(bleu[0]).toBeLessThan(bleu[29]);
  await expectAccessible(app);

  await app.getByRole('button', { name: 'Export results' }).click();
  await app.getByRole('menuitem', { name: 'Tab-separated' }).click();
  const exported = join(folder, 'Sample Run 1.tsv');
  await expect.poll(() => existsSync(exported) && readFileSync(exported, 'utf8').trim().split('\n').length).toBe(31);

  await test.step('judge blind, from the keyboard', async () => {
    const dialog = app.getByRole('dialog');
    await app.getByRole('button', { name: 'Judge blind' }).click();
    await dialog.getByLabel('Engine').selectOption('Best');
    await dialog.getByLabel('Against').selectOption('Memory');
    await dialog.getByRole('button', { name: 'Judge' }).click();
    await expect(dialog.getByRole('region', { name: 'Translations' })).toBeFocused();
    await expect(dialog).not.toContainText(/Best|Memory/);
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Backspace']) await app.keyboard.press(key);
    await expect(dialog.getByRole('status')).toHaveText(/^3 of/);
    await app.keyboard.press('Escape');
    await expect(dialog.getByRole('status')).toHaveText(/^Best won \d of 2, besides 1 tie: \d+%, with a 95% interval/);
    await dialog.getByRole('button', { name: 'Judge' }).click();
    await expect(dialog.getByRole('status')).toHaveText(/^3 of/);
  });
});

test('files dropped on Evaluate are its test set, and elsewhere are imported', async ({ app }) => {
  const files = { 'test.csv': '1,Bleed the pump.,Purgez la pompe.\n2,Open the hatch.,Ouvrez la trappe.\n' };
  await app.getByRole('link', { name: 'Evaluate' }).click();
  const form = app.getByRole('form', { name: 'Evaluation' });
  await expect(form).toBeVisible();
  await dropFiles(app, files);
  await form.getByRole('button', { name: 'Run evaluation' }).click();
  await expect(form.getByRole('alert')).toContainText('choose two in the options, as in 1,2');
  await form.getByLabel('Columns of a table').fill('2,3');
  await form.getByRole('button', { name: 'Run evaluation' }).click();
  await expect(app.getByRole('region', { name: 'Segments' })).toContainText('Ouvrez la trappe.');

  await app.getByRole('link', { name: 'Compare' }).click();
  await expect(form).toBeHidden();
  await dropFiles(app, files);
  await expect(app.getByRole('dialog', { name: /^Import into/ })).toBeVisible();
});
