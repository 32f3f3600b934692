import { expect } from '@playwright/test';
import { cell, expectAccessible, memoryOf, PAIRS, test, type } from './app.ts';

test('a new sentence is translated from an imported TMX, and a piece leads back to its example', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await type(app, 'Open the hatch slowly.\n\nClose the manhole.');
  for (const engine of ['EBMT', 'SMT', 'Best']) {
    await expect(cell(app, engine).getByRole('listbox')).toHaveText('Ouvrez la trappe lentement.');
  }
  const memory = cell(app, 'Memory');
  await expect(memory).toContainText('75%');
  await expect(memory.getByRole('deletion')).toHaveText('valve');
  await expect(memory.getByRole('insertion')).toHaveText('hatch');
  await expect(memory.getByRole('mark')).toHaveText('vanne');
  await expect(cell(app, 'Best', 3).locator('[data-look="unknown"]')).toHaveText('manhole');

  await cell(app, 'EBMT').getByRole('option', { name: 'trappe' }).hover();
  await expect(app.locator('.line-source mark')).toContainText('hatch');
  const example = app.getByRole('listitem', { name: 'Example 5' });
  await expect(example).toContainText('Nettoyez la trappe.');
  await expect(example.getByRole('mark')).toContainText(['hatch', 'trappe']);
  await expect(app.getByRole('region', { name: 'Explanation' })).not.toContainText('%');
});

test('a correction shows its origin, and can be withdrawn or made a term', async ({ app }) => {
  await memoryOf(app, [
    ...PAIRS,
    ['Check the door.', 'Vérifiez la porte.'],
    ['Check the hatch.', 'Vérifiez la trappe.'],
  ]);
  await type(app, 'Check the valve.');
  const best = cell(app, 'Best').getByRole('listbox');
  await expect(best).toHaveText('Vérifiez la vanne.');
  await app.keyboard.press('ControlOrMeta+e');
  await app.keyboard.press('ControlOrMeta+Enter');
  await app.getByLabel('Your translation').fill('Vérifiez la soupape.');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(cell(app, 'Memory')).toContainText('100%');
  await type(app, 'Clean the valve.');
  await expect(best).toHaveText('Nettoyez la soupape.');
  await best.getByRole('option', { name: 'soupape' }).click();
  await expect(app.getByRole('region', { name: 'Explanation' })).toContainText(
    'Since example 9, soupape replaces vanne.',
  );
  await app.getByRole('button', { name: 'Withdraw' }).click();
  await expect(best).toHaveText('Nettoyez la vanne.');
  await app.getByRole('button', { name: 'Undo' }).click();
  await expect(best).toHaveText('Nettoyez la soupape.');
  await best.getByRole('option', { name: 'soupape' }).click();
  await app.getByRole('button', { name: 'Make it a term' }).click();
  await expect(best.locator('[data-look="term"]')).toHaveText('soupape');
});

test('editing, deleting and confirming examples change the suggestions at once', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await type(app, 'Open the hatch slowly.');
  const best = cell(app, 'Best').getByRole('listbox');
  await best.getByRole('option', { name: 'trappe' }).click();
  await app.getByRole('listitem', { name: 'Example 5' }).getByRole('button', { name: 'Edit example' }).click();
  await app.getByLabel('Target', { exact: true }).fill('Nettoyez la lucarne.');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(best).toHaveText('Ouvrez la lucarne lentement.');

  await best.getByRole('option', { name: 'lucarne' }).click();
  await app.getByRole('listitem', { name: 'Example 5' }).getByRole('button', { name: 'Delete example' }).click();
  await expect(best).toContainText('hatch');
  await app.getByRole('button', { name: 'Undo' }).click();
  await expect(best).toContainText('lucarne');

  await app.keyboard.press('ControlOrMeta+e');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(app.getByLabel('Your translation')).toHaveValue('Ouvrez la lucarne lentement.');
  await app.keyboard.press('Backspace');
  await app.keyboard.type(' !');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(best).toHaveText('Ouvrez la lucarne lentement !');
  await expect(cell(app, 'Memory')).toContainText('100%');
  await expect(app.getByLabel('English text')).toBeFocused();
});

test('markup in a segment stays text', async ({ app }) => {
  const markup = '<script>alert(1)</script> <img src=x onerror=alert(1)>';
  const escaped = markup.replaceAll('<', '&lt;');
  await memoryOf(app, [...PAIRS, [`Type ${escaped} here.`, `Tapez ${escaped} ici.`]]);
  await type(app, `Type ${markup} here.`);
  await expect(cell(app, 'Best')).toContainText(`Tapez ${markup} ici.`);
  await cell(app, 'Memory').getByRole('button', { name: /match/ }).click();
  await expect(app.getByRole('listitem', { name: 'Example 7' })).toContainText(`Tapez ${markup} ici.`);
  await expect(app.getByRole('main').locator('script, img')).toHaveCount(0);
});

test('the sample can be explored from the keyboard, and is accessible in light and dark', async ({ app }) => {
  await expect(app.getByLabel('English text')).toBeFocused();
  await expectAccessible(app);
  await app.keyboard.type('Check that the drain hose of the gazebo is not blocked.');
  const pieces = cell(app, 'Best').getByRole('option');
  await pieces.first().focus();
  await app.keyboard.press('ArrowRight');
  await expect(pieces.nth(1)).toHaveAttribute('aria-selected', 'true');
  await app.keyboard.press('Home');
  await expect(app.getByRole('list', { name: 'Examples' }).getByRole('listitem').first()).toBeVisible();
  await expectAccessible(app);

  for (const key of ['Enter', 'Tab', 'ArrowRight']) await app.keyboard.press(key);
  await app.getByRole('list', { name: 'Alternatives' }).getByRole('button', { name: 'Score' }).nth(1).press('Enter');
  await expect(app.getByRole('columnheader', { name: 'Against the first' })).toBeVisible();
  await expectAccessible(app);

  await app.getByRole('button', { name: 'Channel' }).click();
  await expect(cell(app, 'Channel').getByRole('listbox')).toContainText('tuyau');
  await app.reload();
  await expect(app.getByRole('button', { name: 'Channel' })).toHaveAttribute('aria-pressed', 'true');
});

test('the other direction is translated from the same examples, and confirms into them', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await app.getByRole('button', { name: 'Switch to French → English' }).click();
  await app.getByLabel('French text').fill('Ouvrez la trappe lentement.');
  await expect(cell(app, 'Best').getByRole('listbox')).toHaveText('Open the hatch slowly.');
  await app.keyboard.press('ControlOrMeta+Enter');
  await app.getByLabel('Your translation').fill('Ease the hatch open.');
  await app.keyboard.press('ControlOrMeta+Enter');
  await expect(cell(app, 'Memory')).toContainText('100%');

  await app.getByRole('button', { name: 'Switch to English → French' }).click();
  await type(app, 'Ease the hatch open.');
  await expect(cell(app, 'Memory')).toContainText('100%');
  await expect(cell(app, 'Memory')).toContainText('Ouvrez la trappe lentement.');
});
