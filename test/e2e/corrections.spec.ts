import { expect } from '@playwright/test';
import { memoryOf, PAIRS, test } from './app.ts';
import { arriveAt, cells, field, press, startJob } from './editor.ts';

test('after a correction, the other drafts can be updated as one step', async ({ app }) => {
  await memoryOf(app, [...PAIRS, ['Check the door.', 'Vérifiez la porte.']]);
  await startJob(app, { 'pump.txt': 'Clean the valve.\n\nOpen the valve.\n\nCheck the valve.\n' });
  for (const [at, draft] of ['Nettoyez bien la vanne.', 'Ouvrez la vanne.'].entries()) {
    await field(app, at + 1).fill(draft);
    await cells(app, at + 2)
      .nth(1)
      .click();
    await arriveAt(app, at + 2);
  }
  await field(app, 3).fill('Vérifiez la soupape.');
  await press(app, 'Ctrl+Enter');
  const update = app.getByRole('button', { name: 'Update', exact: true });
  await expect(app.getByText('Your correction of “vanne” to “soupape” also fits 2 drafts.').first()).toBeVisible();
  await update.click();
  await expect(cells(app, 1).nth(1)).toContainText('Nettoyez bien la soupape.');
  await expect(cells(app, 2).nth(1)).toContainText('Ouvrez la soupape.');
  await app.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(cells(app, 1).nth(1)).toContainText('Nettoyez bien la vanne.');
  await expect(cells(app, 2).nth(1)).toContainText('Ouvrez la vanne.');
});
