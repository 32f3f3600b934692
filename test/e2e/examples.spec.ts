import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { createMemory, dropFiles, expectAccessible, importFiles, test, tmx } from './app.ts';
import { press } from './editor.ts';
import { whileHeld } from './lag.ts';

const BOLD = ['<bpt i="1">&lt;b&gt;</bpt>', '<ept i="1">&lt;/b&gt;</ept>'];

const rowOf = (app: Page, text: string) => app.getByRole('grid').getByRole('row').filter({ hasText: text });
const count = (app: Page) => app.getByRole('status', { name: 'Results' });
const tab = (app: Page, name: string) => app.getByRole('tab', { name, exact: true }).click();

test('a bulk replace is previewed, keeps tags and is undone; an edit is taken back from the history', async ({
  app,
  folder,
}) => {
  await createMemory(app, 'Acme');
  const filler = Array.from({ length: 300 }, (_, n) => [`Step ${n}`, `Étape ${n}`]);
  await importFiles(app, {
    'manual.tmx': tmx([
      [`Close the ${BOLD.join('valve')}.`, `Fermez la ${BOLD.join('vanne')}.`],
      ['Valve open', 'Vanne ouverte'],
      ...filler,
    ]),
  });
  await app.getByRole('button', { name: 'Done' }).click();
  await app.getByRole('link', { name: 'Examples' }).click();
  await expect(count(app)).toHaveText('302 examples');
  await app.getByRole('grid').press('End');
  await expect(rowOf(app, 'Step 299')).toBeInViewport({ ratio: 0.9 });

  await app.getByRole('searchbox').fill('vanne');
  await expect(count(app)).toHaveText('2 examples');
  await app.getByRole('button', { name: 'Replace…' }).click();
  await app.getByLabel('Replace with').fill('soupape');
  await expect(app.getByRole('list', { name: 'Preview' })).toContainText('Soupape ouverte');
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Replace in 2 examples' }).click();
  await expect(app.getByText('No example matches')).toBeVisible();
  await app.getByRole('searchbox').fill('valve');
  await expect(rowOf(app, 'Close the')).toContainText('Fermez la 1soupape/1.');
  await app.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(rowOf(app, 'Close the')).toContainText('Fermez la 1vanne/1.');

  await app.getByRole('searchbox').press('ArrowDown');
  await app.keyboard.press('ArrowDown');
  await app.keyboard.press('Enter');
  await app.getByRole('textbox', { name: 'Target' }).fill('=SUM(A1)');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(rowOf(app, 'Valve open').locator('.segment').last()).toHaveText('=SUM(A1)');
  await app.keyboard.press('Space');
  await app.getByRole('button', { name: 'Filters' }).click();
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Export selection' }).click();
  await app.getByRole('menuitem', { name: 'Comma-separated' }).click();
  const exported = join(folder, 'Acme.csv');
  await expect
    .poll(() => existsSync(exported) && readFileSync(exported, 'utf8'))
    .toMatch(/^.*\r\nValve open,"'=SUM\(A1\)",manual,.*\r\n$/);
  await app.getByRole('button', { name: 'Restore the version before' }).first().click();
  await expect(rowOf(app, 'Valve open')).toContainText('Vanne ouverte');

  await app.getByRole('grid').focus();
  await whileHeld(app, '**/api/changes', () => press(app, 'Delete', 'Ctrl+Z'));
  await expect(app.getByText('Undone: Delete. 1 example changed.')).toBeVisible();
  await expect(count(app)).toHaveText('2 examples');
  await app.getByRole('grid').press('Delete');
  await expect(count(app)).toHaveText('1 example');
  // Undo by key passes over what the toast has undone.
  await app.getByRole('grid').press('Delete');
  await expect(app.getByText('No example matches')).toBeVisible();
  await app.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(count(app)).toHaveText('1 example');
  await app.getByRole('grid').press('ControlOrMeta+z');
  await expect(count(app)).toHaveText('2 examples');
  await rowOf(app, 'Valve open').click();
  await app.getByRole('grid').press('Delete');
  await expect(count(app)).toHaveText('1 example');
  await tab(app, 'Bin');
  await expect(rowOf(app, 'Valve open')).toBeVisible();
  await app.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(app.getByText('The bin is empty')).toBeVisible();

  const empty = app.getByRole('button', { name: 'Empty the bin…' });
  await expect(empty).toBeDisabled();
  await app.evaluate(async () => {
    const body = JSON.stringify({ source: 'valve', target: 'vanne', status: 'approved' });
    await fetch('/api/terms', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
    await fetch('/api/terms/1', { method: 'DELETE' });
  });
  await empty.click();
  await app.getByRole('button', { name: 'Erase for good' }).click();
  await expect(app.getByText('1 term erased for good.')).toBeVisible();
  await expect(empty).toBeDisabled();
});

test('the keys undo and redo the latest change, wherever the focus is, and a message goes with its memory', async ({
  app,
}) => {
  await createMemory(app, 'Acme');
  await importFiles(app, {
    'manual.tmx': tmx([
      ['Water', 'L’eau'],
      ['Oil', 'L’huile'],
      ['Air', 'L’air'],
    ]),
  });
  await app.getByRole('button', { name: 'Done' }).click();
  await app.getByRole('link', { name: 'Examples' }).click();
  await app.getByRole('searchbox').fill("target:l'eau");
  await expect(count(app)).toHaveText('1 example');
  await press(app, 'Ctrl+H');
  await expect(app.getByRole('dialog').locator('option:checked')).toHaveText('French');
  await app.getByLabel('Replace with').fill("l'onde");
  await expect(app.getByRole('list', { name: 'Preview' })).toContainText('L’onde');
  await whileHeld(app, '**/api/changes', () => press(app, 'Enter', 'Ctrl+Z'));
  await expect(app.getByText('Undone: Replace')).toBeVisible();
  await expect(app.getByRole('dialog')).toBeHidden();
  await press(app, 'Ctrl+Shift+Z');
  await expect(app.getByText('No example matches')).toBeVisible();

  await app.getByRole('searchbox').fill('');
  await rowOf(app, 'Oil').dblclick();
  await app.getByRole('textbox', { name: 'Target' }).fill('Le pétrole');
  await whileHeld(app, '**/api/examples/2', () => press(app, 'Ctrl+Enter', 'Ctrl+Z'));
  await expect(app.getByText('Undone: Edit example 2.')).toBeVisible();
  await expect(app.getByRole('grid')).toContainText(/L’onde.*L’huile/);
  await press(app, 'Ctrl+Y');
  await expect(rowOf(app, 'Oil')).toContainText('Le pétrole');

  const remove = app.getByRole('button', { name: 'Delete', exact: true });
  await remove.click();
  await expect(count(app)).toHaveText('2 examples');
  await remove.hover();
  await app.mouse.down({ clickCount: 2 });
  await app.mouse.up({ clickCount: 2 });
  await press(app, 'Ctrl+Z');
  await expect(count(app)).toHaveText('3 examples');
  await tab(app, 'Changes');
  await expect(app.getByRole('row', { name: /Delete/ })).toHaveCount(1);
  await app.getByRole('table').getByRole('button', { name: 'Redo' }).click();
  await expect(app.getByText('Redone: Delete.')).toBeVisible();
  await tab(app, 'Browse');
  await remove.click();
  await expect(app.getByText('1 example moved to the bin.')).toBeVisible();
  await app.getByRole('link', { name: 'Compare' }).click();
  await createMemory(app, 'Other');
  await expect(app.getByText('1 example moved to the bin.')).toBeHidden({ timeout: 1000 });
});

test('a table comes in by the columns that the user assigns, is locked, and its import is undone', async ({ app }) => {
  await createMemory(app, 'Acme');
  await app.getByRole('link', { name: 'Examples' }).click();
  await dropFiles(app, { 'list.csv': 'Key;Theirs;Ours;Who\n1;Ouvrir;Open;ann\n2;Fermer;Close;bo\n' });
  await app.getByLabel('Column 2').selectOption('French');
  await app.getByLabel('Column 3').selectOption('English');
  await app.getByLabel('Column 4').selectOption('Created by');
  await app.getByLabel('Row 1 holds headings').check();
  await expectAccessible(app);
  await app.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await app.getByRole('button', { name: 'Done' }).click();
  await expect(count(app)).toHaveText('2 examples');
  await expect(rowOf(app, 'Close')).toContainText(/Close.*Fermer.*list.*bo/);

  await tab(app, 'Statistics');
  await expect(app.getByRole('figure', { name: 'By last author' })).toContainText('ann');
  await expectAccessible(app);
  await tab(app, 'Collections');
  await app.getByLabel('list: read-only').click();
  await expectAccessible(app);
  await tab(app, 'Imports');
  await app.getByRole('button', { name: 'Undo…' }).click();
  await app.getByRole('button', { name: 'Undo the import' }).click();
  await expect(app.getByRole('alert')).toContainText('"list" is read-only');
  await app.getByRole('button', { name: 'Cancel' }).click();
  await tab(app, 'Collections');
  await app.getByLabel('list: read-only').click();
  await tab(app, 'Imports');
  await app.getByRole('button', { name: 'Undo…' }).click();
  await app.getByRole('button', { name: 'Undo the import' }).click();
  await expect(app.getByRole('contentinfo')).toContainText('0 examples');
});
