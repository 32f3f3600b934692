import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createMemory, expectAccessible, importFiles, test, tmx } from './app.ts';

async function choose(app, item) {
  await app.getByRole('button', { name: /^Memory:/ }).click();
  await app.getByRole('menuitem', { name: item }).click();
}

async function restore(app, made) {
  await app.getByRole('row', { name: made }).getByRole('radio').check();
  await app.getByRole('button', { name: 'Restore', exact: true }).click();
}

test('a backup is made and restored, and offered when the memory will not open', async ({ app, folder }) => {
  const status = app.getByRole('contentinfo');
  await createMemory(app, 'Acme');
  await choose(app, 'Backups');
  await app.getByRole('button', { name: 'Back up now' }).click();
  await expect(app.getByRole('row', { name: 'By hand' })).toBeVisible();
  await app.getByRole('button', { name: 'Cancel', exact: true }).click();
  await importFiles(app, { 'manual.tmx': tmx([['Close the valve.', 'Fermez la vanne.']]) });
  await app.getByRole('button', { name: 'Done' }).click();
  await expect(status).toContainText('1 example');

  await choose(app, 'Backups');
  await restore(app, 'By hand');
  await expect(app.getByText(/^Restored the backup of/)).toBeVisible();
  await expect(status).toContainText('0 examples');

  await choose(app, 'Sample');
  await expect(app.getByRole('button', { name: /^Memory: Sample/ })).toBeVisible();
  await expect.poll(() => existsSync(join(folder, 'Acme.exempla-wal'))).toBe(false);
  writeFileSync(join(folder, 'Acme.exempla'), 'written over by another program');
  await choose(app, 'Acme');
  await app.getByRole('alert').getByRole('button', { name: 'Restore a backup' }).click();
  await expect(app.getByRole('dialog', { name: 'Backups of Acme' })).toContainText('By hand');
  await expectAccessible(app);
  await restore(app, 'Before a restore');
  await expect(app.getByRole('button', { name: /^Memory: Acme/ })).toBeVisible();
  await expect(status).toContainText('1 example');
  await expect(app.getByRole('alert')).toBeHidden();
});
