import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { exempla } from '../support/cli.ts';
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

  const bolts = join(folder, 'Bolts.exempla');
  writeFileSync(join(folder, 'bolts.tmx'), tmx([['Tighten the bolt.', 'Serrez le boulon.']]));
  exempla(['import', bolts, join(folder, 'bolts.tmx')]);
  exempla(['backup', bolts]);
  writeFileSync(bolts, 'written over by another program');
  await choose(app, 'Bolts');
  await app.getByRole('alert').getByRole('button', { name: 'Restore a backup' }).click();
  await expect(app.getByRole('dialog', { name: 'Backups of Bolts' })).toContainText('By hand');
  await expectAccessible(app);
  await restore(app, 'By hand');
  await expect(app.getByRole('button', { name: /^Memory: Bolts/ })).toBeVisible();
  await expect(status).toContainText('1 example');
  await expect(app.getByRole('alert')).toBeHidden();
});

test('two windows work on two memories, and the backup that holds erased text is named', async ({ app }) => {
  const opened = app.context().waitForEvent('page');
  await choose(app, 'New window');
  const other = await opened;
  await createMemory(other, 'Acme');
  await importFiles(other, { 'manual.tmx': tmx([['Close the valve.', 'Fermez la vanne.']]) });
  await other.getByRole('button', { name: 'Done' }).click();
  await app.reload();
  await expect(app.getByRole('button', { name: /^Memory: Sample/ })).toBeVisible();

  await choose(other, 'Backups');
  await other.getByRole('button', { name: 'Back up now' }).click();
  await expect(other.getByRole('row', { name: 'By hand' })).toBeVisible();
  await other.getByRole('button', { name: 'Cancel', exact: true }).click();
  await other.evaluate(async () => {
    for (const route of ['examples/1', 'bin']) await fetch(`/api/${route}${location.search}`, { method: 'DELETE' });
  });
  await expect(other.getByText('It is still in 1 older backup.')).toBeVisible();
  await other.getByRole('button', { name: 'Show backups' }).click();
  await other.getByRole('row', { name: 'Holds text that you erased' }).getByRole('radio').check();
  await other.getByRole('button', { name: 'Delete…' }).click();
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await expect(other.getByText('older backup')).toBeHidden();
  await expect(app.getByRole('contentinfo')).toContainText(/\d{3} examples/);
});
