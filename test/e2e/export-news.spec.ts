import { expect } from '@playwright/test';
import { usableElectron } from '../../scripts/electron.ts';
import { DOWNLOAD_EVENT } from '../../src-shared/shell.ts';
import { test } from './app.ts';
import { startJob } from './editor.ts';

test('an export claims no more than is known of its file', async ({ app }) => {
  await startJob(app, { 'Pump.txt': 'Close the valve.\n' });
  await app
    .getByRole('main')
    .getByRole('button', { name: /^Export/ })
    .click();
  await app.getByRole('dialog').getByRole('button', { name: 'Export anyway' }).click();
  await expect(
    app.getByText(usableElectron() ? 'Exported Pump.fr.txt.' : 'Sent Pump.fr.txt to the browser'),
  ).toBeVisible();

  const cancel = (type) => dispatchEvent(new CustomEvent(type, { detail: { name: 'a.tmx', isSaved: false } }));
  await app.evaluate(cancel, DOWNLOAD_EVENT);
  await expect(app.getByText('Cancelled: a.tmx was not saved.')).toBeVisible();
});
