import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { dropFiles, expectAccessible, memoryOf, PAIRS, test } from './app.ts';
import { arriveAt, cells, field, offers, press, row, runCommand, saved, startJob } from './editor.ts';

test('a piece is swapped and its example corrected in place, accessibly in light and dark', async ({ app }) => {
  await memoryOf(app, [...PAIRS, ['Lift the hatch.', 'Soulevez la lucarne.'], ['Oil the hatch.', 'Huilez la trappe.']]);
  await startJob(app, { 'Pump.md': 'Open the **hatch** slowly.\n\nClose the valve.\n' });
  const best = offers(app).first().getByRole('listbox');
  const fuzzy = offers(app).filter({ hasText: 'Fuzzy match' }).first();
  await expect(fuzzy.getByRole('deletion')).toHaveText('valve');
  await expect(fuzzy).toContainText('−1');

  await best.getByRole('option', { name: 'trappe' }).click();
  await expect(cells(app, 1).first().getByRole('mark')).toContainText(['hatch']);
  const other = offers(app).getByRole('toolbar').getByRole('button', { name: 'lucarne' });
  await expect(other).toBeVisible();
  await expectAccessible(app);

  // The edit holds the piece on show. Without it, the deletion would bring another piece, and other examples.
  await app.getByRole('listitem', { name: 'Example 5' }).getByRole('button', { name: 'Edit example' }).click();
  await app.getByRole('listitem', { name: 'Example 8' }).getByRole('button', { name: 'Delete example' }).click();
  await app.getByLabel('Target', { exact: true }).fill('Nettoyez la lucarne.');
  await press(app, 'Ctrl+Enter');
  await expect(best).toContainText('lucarne');

  await best.getByRole('option', { name: 'Ouvrez' }).click();
  await press(app, 'Escape', 'Ctrl+1');
  await expect(field(app, 1)).toHaveText('Ouvrez la 1lucarne/1 lentement.');
});

test('a suggestion is plain until its origins are asked for, and only the chosen engines are asked', async ({
  app,
}) => {
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.txt': 'Open the hatch slowly.\nClean the valve slowly.\n' });
  const explanation = app.getByRole('region', { name: 'Explanation' });
  const piece = offers(app).first().getByRole('option').first();
  await app.mouse.move(0, 0);
  await expect(piece).toHaveCSS('text-decoration-line', 'none');
  await expect(app.locator('.lower-pane')).toBeHidden();
  await press(app, 'F6');
  await expect(piece).toHaveCSS('text-decoration-line', 'underline');
  await expect(explanation).toContainText('Why this piece');
  await press(app, 'Escape');
  await expect(app.locator('.lower-pane')).toBeHidden();
  await app.getByRole('button', { name: 'Origins' }).click();
  await expect(piece).toHaveCSS('text-decoration-line', 'underline');
  await app.getByRole('button', { name: 'Show the examples of the matches' }).first().click();
  await expect(explanation.getByRole('list', { name: 'Matches' })).toContainText('Ouvrez la vanne lentement.');

  await app.getByRole('button', { name: 'Engines' }).click();
  for (const name of [/^Best/, /^Repaired/, /^EBMT/]) await app.getByRole('checkbox', { name }).uncheck();
  await app.getByRole('button', { name: 'Move Nearest fuzzy match up' }).click();
  const stored = app.waitForResponse('**/preferences');
  await app.getByRole('button', { name: 'Save' }).click();
  await stored;
  const asked = new Set();
  app.on('request', (request) => {
    if (/(suggestion|repaired-match)$/.test(request.url())) asked.add(request.postDataJSON().engine);
  });
  await app.reload();
  await arriveAt(app, 1);
  await expect(offers(app).locator('.offer-head')).toContainText(['Fuzzy match', 'SMT']);
  expect([...asked]).toEqual(['smt']);
});

test('segments are split, joined, replaced in, locked and annotated, and all of it is undone', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.txt': 'Stop the pump, then wait. Drain the pumps.\n' });
  await press(app, 'Ctrl+Shift+J');
  await expect(app.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await press(app, 'Enter');
  await expect(cells(app, 2).first()).toHaveText('then wait.');
  await arriveAt(app, 1);
  await press(app, 'Ctrl+Insert', 'Enter', 'Ctrl+J');
  await expect(cells(app, 2).first()).toHaveText('then wait. Drain the pumps.');
  await press(app, 'Ctrl+Insert', 'Ctrl+L', 'Ctrl+H');
  await app.keyboard.type('pump');
  await press(app, 'Tab');
  await app.keyboard.type('pompe');
  await expect(app.getByText('1 occurrence in 1 segment to replace, as drafts · 1 locked left alone')).toBeVisible();
  await press(app, 'Ctrl+Enter');
  await expect(cells(app, 1).nth(1)).toHaveText('Stop the pompe,');
  await press(app, 'Escape', 'Ctrl+M');
  await app.keyboard.type('Ask the client.');
  await press(app, 'Enter');
  await expect(row(app, 2)).toContainText('Has a note');

  await expect(field(app, 2)).toBeFocused();
  await press(app, ...Array(7).fill('Ctrl+Z'));
  await saved(app);
  await app.reload();
  await expect(cells(app, 2)).toHaveText(['Drain the pumps.', '', 'Untranslated']);
  await expect(cells(app, 1).first()).toHaveText('Stop the pump, then wait.');

  await arriveAt(app, 1);
  await runCommand(app, 'Keyboard shortcuts');
  await app.keyboard.type('Copy source');
  await press(app, 'Tab', 'Enter', 'Ctrl+Alt+E');
  await expect(app.getByRole('dialog')).toContainText('AltGr');
  await expectAccessible(app);
  await press(app, 'F4', 'Escape');
  await arriveAt(app, 1);
  await press(app, 'F4');
  await expect(field(app, 1)).toHaveText('Stop the pump, then wait.');
});

test('a replacing keeps tags by their words and is undone at once, and QA signs follow it', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.md': 'Wait 5 days by the **pump**.\n\nThen go.\n' });
  await press(app, 'Ctrl+Insert', 'Home');
  await app.keyboard.type('7 ');
  await press(app, 'Ctrl+Enter');
  await arriveAt(app, 2);
  await press(app, 'F8');
  await expect(app.getByText(/warnings? in 2 segments/)).toBeVisible();
  await expect(row(app, 1)).toContainText('Has a QA error');

  await press(app, 'Ctrl+H');
  await app.keyboard.type('7 Wait 5 days by the pump');
  await press(app, 'Tab');
  await app.keyboard.type('Attendez 5 jours à la pompe');
  await expect(row(app, 1).locator('ins')).toHaveText('Attendez 5 jours à la 1pompe');
  await press(app, 'Ctrl+Enter');
  await expect(row(app, 1)).not.toContainText('Has a QA error');
  await press(app, 'Ctrl+Z');
  await expect(field(app, 1)).toContainText('7 Wait');
  await expect(row(app, 1)).toContainText('Has a QA error');
  await press(app, 'Ctrl+Y');
  await expect(field(app, 1)).toContainText('Attendez');
});

test('letters go where the caret is, and an undo before the next frame takes them back', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.txt': 'Drain the pumps.\n' });
  const typed = () =>
    field(app, 1).evaluate((element) => {
      const completion = element.querySelector('.ghost')?.textContent ?? '';
      return element.textContent.slice(0, element.textContent.length - completion.length);
    });
  await app.keyboard.type('ac');
  await press(app, 'ArrowLeft', 'b', 'ArrowRight', 'd', 'x', 'Shift+ArrowLeft', 'e');
  await expect.poll(typed).toBe('abcde');
  await saved(app);

  await app.evaluate('window.requestAnimationFrame = () => 0');
  await press(app, 'Space', 'Ctrl+Z');
  await expect.poll(typed).toBe('abcde');
});

test('markup and formulas stay text, and an input method composes undisturbed', async ({ app, folder }) => {
  const markup = '<script>alert(1)</script> <img src=x onerror=alert(1)>';
  await memoryOf(app, PAIRS);
  await startJob(app, { '=SUM(A1).txt': `=SUM(A1) is ${markup}\n=SUM(A1) was ${markup}\nOpen the hatch.\n` });
  await app.keyboard.insertText(`=SUM(A1) est ${markup}`);
  await press(app, 'Ctrl+Enter');
  await arriveAt(app, 2);
  await expect(cells(app, 1)).toContainText([`=SUM(A1) is ${markup}`, `=SUM(A1) est ${markup}`]);
  await expect(offers(app).filter({ hasText: 'Fuzzy match' })).toContainText(`=SUM(A1) est ${markup}`);
  await press(app, 'Ctrl+Insert', 'F8');
  await expect(app.getByRole('region', { name: 'QA of the job' })).toContainText(`=SUM(A1) was ${markup}`);
  await press(app, 'Ctrl+K');
  await app.keyboard.type('alert');
  await expect(app.getByRole('region', { name: 'Concordance' })).toContainText(`=SUM(A1) est ${markup}`);
  await expect(app.getByRole('main').locator('script, img:not(.ProseMirror-separator)')).toHaveCount(0);
  await expectAccessible(app);

  await press(app, 'Escape', 'Enter');
  await arriveAt(app, 3);
  const browser = await app.context().newCDPSession(app);
  for (const text of ['k', 'か', 'かん']) {
    await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await saved(app);
  await browser.send('Input.insertText', { text: '漢' });
  await press(app, 'Alt+ArrowUp');
  await expect(cells(app, 3).nth(1)).toHaveText('漢');

  await runCommand(app, 'Analyse');
  await app.getByRole('button', { name: 'Export CSV' }).click();
  await expect(() => {
    const name = readdirSync(folder).find((file) => file.endsWith('.csv'));
    expect(readFileSync(join(folder, name), 'utf8')).toContain("'=SUM(A1)");
  }).toPass();
});

test('the dialog for a new job counts the words, and warns of the wrong direction in time', async ({ app }) => {
  await app.getByRole('link', { name: 'Translate', exact: true }).click();
  await expect(app.getByRole('button', { name: 'New job' })).toBeVisible();
  await dropFiles(app, {
    'notice.xlf': `<xliff version="1.2"><file source-language="fr" target-language="en"><body>
      <trans-unit id="1"><source>Fermez la vanne.</source></trans-unit></body></file></xliff>`,
  });
  const files = app.getByRole('list', { name: 'Files' });
  await expect(files).toContainText('1 segment · 3 words');
  await expect(files).toContainText('Its source language is French and its target language is English');
  await expectAccessible(app);
  await app.getByRole('dialog').getByText('French to English', { exact: true }).click();
  await expect(files).toContainText('3 words');
  await expect(files).not.toContainText('Its source language');
  await app.getByRole('button', { name: 'Create' }).click();
  await arriveAt(app, 1);
});

test('two windows show each other’s work, and keep both texts of a segment that both translate', async ({
  app,
  chromium,
}) => {
  test.skip(!chromium, 'The shell has one window.');
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.txt': 'Drain the pump.\nClean the valve slowly.\n' });
  const other = await app.context().newPage();
  await other.goto(app.url());
  await arriveAt(other, 1);
  await other.route('**/news?*', (route) => route.abort());

  await app.keyboard.type('Vidangez la pompe.');
  await saved(app);
  await other.keyboard.type('Videz la pompe.');
  await expect(field(app, 1)).toContainText('Videz la pompe.');
  const aside = app.getByRole('region', { name: 'Set aside' });
  await expect(aside).toContainText('Vidangez la pompe.');
  await expectAccessible(app);
  await aside.getByRole('button', { name: 'Use this instead' }).click();
  await other.unrouteAll();
  await expect(field(other, 1)).toContainText('Vidangez la pompe.');
  await expect(aside).toBeHidden();

  await runCommand(other, 'Back to all jobs');
  await startJob(other, { 'Door.txt': 'Oil the door.\n' });
  await app.reload();
  await expect(cells(app, 1).first()).toHaveText('Drain the pump.');
  await other.evaluate(() => fetch('/api/translation-jobs/1', { method: 'DELETE' }));
  await app.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(app.getByRole('button', { name: 'Door Door.txt' })).toBeVisible();
  await other.close();
});

test('an accepted completion is marked as machine translation until it is edited', async ({ app }) => {
  await memoryOf(app, PAIRS);
  await startJob(app, { 'Pump.txt': 'Clean the valve slowly.\n' });
  await app.keyboard.type('Ne');
  await press(app, 'Tab', 'Alt+Enter');
  await expect(field(app, 1)).toHaveText('Nettoyez la vanne lentement.');
  await expect(cells(app, 1).last()).toContainText('MT');
  await press(app, 'Backspace');
  await expect(cells(app, 1).last()).not.toContainText('MT');
  await press(app, 'Ctrl+Z');
  await expect(cells(app, 1).last()).toContainText('MT');
});
