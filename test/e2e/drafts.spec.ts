import { expect, type Page } from '@playwright/test';
import { cell, dropFiles, memoryOf, PAIRS, switchTo, test, type } from './app.ts';
import { holding } from './lag.ts';

const show = (app: Page, screen: string) => app.getByRole('link', { name: screen, exact: true }).click();
const unfinished = (app: Page) => app.getByRole('button', { name: /^Unfinished/ });

test('a correction stays with its sentence and its memory', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await type(app, 'Open the hatch.');
  await app.keyboard.press('ControlOrMeta+Enter');
  await app.getByLabel('Your translation').fill('Ouvrez le hublot.');
  await type(app, 'Close the manhole.\nOpen the hatch.');
  const correction = (name: string) => app.getByRole('article', { name }).getByLabel('Your translation');
  await expect(correction('Line 2')).toHaveValue('Ouvrez le hublot.');
  await expect(app.getByLabel('English text')).toBeFocused();

  await switchTo(app, 'Sample');
  await expect(unfinished(app)).toBeHidden();
  await switchTo(app, 'Acme');
  await app.reload();
  await expect(correction('Line 2')).toHaveValue('Ouvrez le hublot.');
  await type(app, 'Close the manhole.');
  await correction('Not in the text above').press('ControlOrMeta+Enter');
  await expect(unfinished(app)).toBeHidden();
  await type(app, 'Open the hatch.');
  await expect(cell(app, 'Memory')).toContainText(/Ouvrez le hublot\.100%/);
});

test('a suggestion that arrives under the caret is typed over, and never replaces what was typed', async ({ app }) => {
  await memoryOf(app, PAIRS);
  const correction = app.getByLabel('Your translation');
  const openBeforeSuggestion = async (sentence: string) => {
    const release = await holding(app, '**/api/suggestion');
    await type(app, sentence);
    await app.keyboard.press('ControlOrMeta+Enter');
    await expect(correction).toBeFocused();
    await expect(correction).toHaveValue('');
    return release;
  };

  const sendFirst = await openBeforeSuggestion('Open the hatch.');
  sendFirst();
  await expect(correction).toHaveValue('Ouvrez la trappe.');
  await app.keyboard.type('Ouvrez le hublot.');
  await expect(correction).toHaveValue('Ouvrez le hublot.');
  await app.keyboard.press('Escape');

  const sendSecond = await openBeforeSuggestion('Close the hatch.');
  await app.keyboard.type('Fermez le');
  sendSecond();
  await expect(cell(app, 'Best').getByRole('listbox')).toHaveText('Fermez la trappe.');
  await app.keyboard.type(' hublot.');
  await expect(correction).toHaveValue('Fermez le hublot.');
});

test('the draft of an example is on every screen, and is erased with the example', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await type(app, 'Open the hatch slowly.');
  const piece = (name: string) => cell(app, 'Best').getByRole('option', { name });
  const target = app.getByRole('textbox', { name: 'Target', exact: true });
  await piece('trappe').click();
  await app.getByRole('listitem', { name: 'Example 5' }).getByRole('button', { name: 'Edit example' }).click();
  await target.fill('Nettoyez la lucarne.');
  await piece('lentement').click();
  await expect(target).toBeHidden();
  await piece('trappe').click();
  await expect(target).toHaveValue('Nettoyez la lucarne.');

  await show(app, 'Examples');
  await app.reload();
  await expect(target).toHaveValue('Nettoyez la lucarne.');
  await app.evaluate(async () => {
    await fetch('/api/examples/5', { method: 'DELETE' });
    await fetch('/api/bin', { method: 'DELETE' });
  });
  await expect(unfinished(app)).toBeHidden();
  expect(await app.evaluate(() => JSON.stringify(localStorage))).not.toContain('lucarne');
});

test('an edit in place and a new term outlast a switch of memory', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await show(app, 'Terms');
  await app.getByRole('button', { name: 'New term' }).click();
  await app.getByLabel('English term').fill('hatch');
  await show(app, 'Examples');
  await app.getByText('Nettoyez la trappe.').dblclick();
  await app.getByRole('textbox', { name: 'Target', exact: true }).fill('Nettoyez la lucarne.');
  await switchTo(app, 'Sample');
  await switchTo(app, 'Acme');
  await expect(app.getByRole('grid')).toContainText('Nettoyez la lucarne.');
  await show(app, 'Terms');
  await expect(app.getByLabel('English term')).toHaveValue('hatch');
});

test('adding an alignment to the memory takes the row that is being edited', async ({ app }) => {
  await memoryOf(app, PAIRS);
  const openAlign = async () => {
    await show(app, 'Examples');
    await app.getByRole('tab', { name: 'Align documents' }).click();
  };
  await openAlign();
  await expect(app.getByText('Turn a past translation into examples')).toBeVisible();
  const text = (side: number) => PAIRS.map((pair) => pair[side]).join('\n');
  await dropFiles(app, { 'valve.en.txt': text(0), 'valve.fr.txt': text(1) });
  await app.getByRole('button', { name: 'Align', exact: true }).click();
  await app.getByRole('radio', { name: /^All/ }).click();
  await app.getByRole('grid').press('Home');
  await app.keyboard.press('e');
  await app.getByRole('textbox', { name: 'Target', exact: true }).fill('Ouvrez le robinet lentement.');
  // Another window changes a later row, so this save is refused, and the text is back in its editor.
  await app.evaluate(() => {
    const body = JSON.stringify({ version: 0, start: 5, count: 1, rows: [] });
    return fetch('/api/pairings/1', { method: 'PATCH', headers: { 'Content-Type': 'application/json' }, body });
  });
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(app.getByText('has been changed in another window')).toBeVisible();
  await expect(app.getByRole('textbox', { name: 'Target', exact: true })).toHaveValue('Ouvrez le robinet lentement.');
  await app.reload();
  await openAlign();
  await app.getByRole('button', { name: 'Add to the memory…' }).click();
  await app.getByRole('button', { name: /^Add \d+ pair/ }).click();
  await expect(app.getByText('1 example added to “Aligned”.')).toBeVisible();
  await app.getByRole('tab', { name: 'Browse' }).click();
  await expect(app.getByRole('grid')).toContainText('Ouvrez le robinet lentement.');
});
