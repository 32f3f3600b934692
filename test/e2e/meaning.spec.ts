import { expect } from '@playwright/test';
import { cell, memoryOf, PAIRS, test, type } from './app.ts';

test('a piece can be forbidden and allowed again, and a match frames a changed quantity', async ({ app }) => {
  await memoryOf(app, [...PAIRS, ['Turn the valve two times.', 'Tournez la soupape deux fois.']]);
  await type(app, 'Clean the valve.\nTurn the valve three times.');
  await expect(cell(app, 'Memory', 2).locator('.grave')).toHaveText(['two', 'three']);
  const best = cell(app, 'Best').getByRole('listbox');
  await best.getByRole('option', { name: 'vanne' }).click();
  await app.getByRole('button', { name: 'Never translate this so' }).click();
  for (const engine of ['EBMT', 'SMT', 'Best'])
    await expect(cell(app, engine).getByRole('listbox')).toHaveText('Nettoyez la soupape.');
  await app.getByRole('button', { name: 'Undo' }).click();
  await expect(best).toHaveText('Nettoyez la vanne.');
});
