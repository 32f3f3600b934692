import { expect } from '@playwright/test';
import { cell, memoryOf, PAIRS, test, type } from './app.ts';
import { arriveAt, cells, press, row, runCommand, startJob } from './editor.ts';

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

test('pre-translation flags a draft from a match that says the opposite, until it is edited', async ({ app }) => {
  await memoryOf(app, [...PAIRS, ['Open the valve before you start the pump.', 'Ouvrez la vanne avant de démarrer.']]);
  await startJob(app, {
    'pump.txt': 'Paint it.\n\nOpen the valve after you start the pump.\n\nClose the door slowly.\n',
  });
  await runCommand(app, 'Pre-translate');
  await app.getByRole('dialog').getByRole('button', { name: 'Pre-translate' }).click();
  const flag = app.getByTitle('Its match differs by an opposite');
  await expect(row(app, 2).locator(flag)).toBeVisible();
  await expect(flag).toHaveCount(1);
  await cells(app, 2).nth(1).click();
  await arriveAt(app, 2);
  await app.keyboard.type('x');
  await expect(flag).toBeHidden();
  await press(app, 'Ctrl+Z');
  await expect(flag).toBeVisible();
});
