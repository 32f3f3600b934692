import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { docx, paragraph, partsOf, run } from '../support/office.ts';
import { apiAt, serve } from '../support/server.ts';
import { memoryOf, PAIRS, test } from './app.ts';
import { arriveAt, cells, field, offers, press, row, runCommand, saved, startJob } from './editor.ts';

const MANUAL = docx(
  [
    paragraph(run('Close the valve. '), run('Open the hatch slowly.')),
    paragraph(run('Close the '), run('hatch', '<w:b/>'), run(' slowly.')),
    paragraph(run('Wait 20 minutes.')),
    paragraph(run('Open the hatch slowly.')),
  ].join(''),
);

async function tabTo(app, wanted) {
  await expect(wanted).toBeVisible();
  while (!(await wanted.evaluate((element) => element === document.activeElement))) await press(app, 'Tab');
}

test('a whole job is done from the keyboard', async ({ app, folder }) => {
  const dialog = app.getByRole('dialog');
  await memoryOf(app, PAIRS);

  await test.step('open a DOCX', async () => {
    await tabTo(app, app.getByRole('link', { name: 'Translate', exact: true }));
    await press(app, 'Enter');
    // Playwright takes a moment to start catching file choosers, and a key would be quicker.
    const chooser = app.waitForEvent('filechooser');
    await tabTo(app, app.getByRole('button', { name: 'New job' }));
    await press(app, 'Enter');
    await (await chooser).setFiles({ name: 'Pump.docx', mimeType: 'application/zip', buffer: Buffer.from(MANUAL) });
    await expect(dialog.getByLabel('Name')).toBeFocused();
    await press(app, 'Enter');
    await arriveAt(app, 1);
  });

  await test.step('analyse', async () => {
    await runCommand(app, 'Analyse');
    const counts = (band) => dialog.getByRole('row', { name: band }).getByRole('cell');
    await expect(counts(/^Total/)).toContainText(['5', '18']);
    await expect(counts(/^Repetition/)).toContainText(['1', '4']);
    await press(app, 'Escape');
  });

  await test.step('confirm an exact match', async () => {
    await arriveAt(app, 1);
    await expect(field(app, 1)).toHaveText('Fermez la vanne.');
    await press(app, 'Ctrl+Enter');
  });

  await test.step('follow the completion, and correct a phrase', async () => {
    await arriveAt(app, 2);
    await expect(offers(app).first().getByRole('listbox')).toHaveText('Ouvrez la trappe lentement.');
    await press(app, 'Tab', 'Tab');
    await app.keyboard.type(' lucarne');
    await expect(field(app, 2).locator('.ghost')).toContainText('lentement.');
    await app.keyboard.type(' lentement.');
    await press(app, 'Ctrl+Enter');
    await expect(cells(app, 5)).toContainText(['Open the hatch', 'Ouvrez la lucarne lentement.', 'Confirmed']);
  });

  await test.step('see the correction in a later suggestion', async () => {
    await arriveAt(app, 3);
    await expect(offers(app).first().getByRole('listbox')).toHaveText('Fermez la 1lucarne/1 lentement.');
    await press(app, 'Ctrl+1');
  });

  await test.step('add a term', async () => {
    await press(app, 'Shift+F6', 'ArrowRight', 'ArrowRight', 'Ctrl+Shift+G');
    await expect(dialog.getByLabel('English term')).toHaveValue('hatch');
    await expect(dialog.getByLabel('French term')).toHaveValue('lucarne');
    await press(app, 'Enter');
    await expect(app.getByRole('region', { name: 'Terms' })).toContainText('hatch → lucarne');
    await arriveAt(app, 3);
    await press(app, 'Ctrl+Enter');
  });

  await test.step('run QA, and mend what it finds', async () => {
    await arriveAt(app, 4);
    await app.keyboard.type('Attendez 30 minutes.');
    await press(app, 'Ctrl+Enter');
    await expect(row(app, 4)).toContainText('Has a QA error');
    await expect(app.getByText(/^Segment 4: .*20/)).toBeVisible();
    await press(app, 'Ctrl+Shift+E');
    await expect(dialog).toContainText('1 segment has a number or placeholder that differs');
    await press(app, 'Escape');
    await expect(dialog).toBeHidden();
    await press(app, 'F8');
    const report = app.getByRole('region', { name: 'QA of the job' });
    await expect(report).toContainText('in 5 segments');
    await expect(report.locator(':focus')).toContainText('Wait 20 minutes.');
    await press(app, 'Enter');
    await arriveAt(app, 4);
    await press(app, 'Ctrl+A');
    await app.keyboard.type('Attendez 20 minutes.');
    await press(app, 'Ctrl+Enter', 'F8');
    await expect(report).toContainText('No warnings.');
    await press(app, 'Escape');
  });

  await test.step('export', async () => {
    await press(app, 'Ctrl+Shift+E');
    await expect(dialog).toContainText('Every segment is confirmed');
    await press(app, 'Enter');
    const exported = () => partsOf(readFileSync(join(folder, 'Pump.fr.docx')))['word/document.xml'];
    await expect(async () => exported()).toPass();
    const paragraphs = exported().match(/<w:p>.*?<\/w:p>/g);
    expect(paragraphs.map((xml) => xml.replace(/<.*?>/g, ''))).toEqual([
      'Fermez la vanne. Ouvrez la lucarne lentement.',
      'Fermez la lucarne lentement.',
      'Attendez 20 minutes.',
      'Ouvrez la lucarne lentement.',
    ]);
    expect(paragraphs[1]).toMatch(/<w:b\/><w:lang w:val="fr-FR"\/><\/w:rPr><w:t[^>]*>lucarne</);
  });
});

test('a server that is killed in mid-job loses nothing that was typed, before or after', async ({
  chromium,
  folder,
}) => {
  test.skip(!chromium, 'In Electron the server is part of the window.');
  const app = await chromium.newPage();
  let server = await serve('--dir', folder);
  try {
    await app.goto(server.address);
    await startJob(app, { 'Steps.txt': 'First step.\nSecond step.\nThird step.\nFourth step.\n' });
    for (const [at, text] of ['Première étape.', 'Deuxième étape.'].entries()) {
      await expect(field(app, at + 1)).toBeFocused();
      await app.keyboard.insertText(text);
      await press(app, 'Ctrl+Enter');
    }
    await expect(field(app, 3)).toBeFocused();
    await app.keyboard.type('Troisième');
    await saved(app);
    // The place in the job follows the text, and is no part of being saved.
    await expect
      .poll(async () => (await apiAt(server.address).call('GET', '/translation-jobs')).body[0].position)
      .toBe(3);
    await server.stop('SIGKILL');
    await app.keyboard.type(' éta');
    await expect(app.getByText('Your latest changes are not saved. They are kept on this computer')).toBeVisible();
    await expect(app.getByText('so nothing is being saved').first()).toBeVisible();
    await app.keyboard.type('pe.');
    await press(app, 'Ctrl+Enter');
    await expect(field(app, 4)).toBeFocused();
    await app.keyboard.type('Quatri');

    server = await serve('--dir', folder);
    await app.goto(server.address);
    // The page that went has left its place behind.
    await arriveAt(app, 4);
    await expect(cells(app, 1)).toContainText(['First step.', 'Première étape.', 'Confirmed']);
    await expect(cells(app, 2)).toContainText(['Second step.', 'Deuxième étape.', 'Confirmed']);
    await press(app, 'Ctrl+Home');
    await expect(cells(app, 3)).toContainText(['Third step.', 'Troisième étape.', 'Confirmed']);
    await expect(cells(app, 4)).toHaveText(['Fourth step.', 'Quatri', 'Draft']);
    await expect(offers(app).first()).toContainText('Context match');
    expect(await app.evaluate(() => localStorage.length)).toBe(0);

    // A window that stays open goes on by itself, once any window has the new token.
    await server.stop('SIGKILL');
    server = await serve('--dir', folder);
    await app.keyboard.insertText('Voici. ');
    await press(app, 'Ctrl+Enter');
    await expect(app.getByText('Exempla has been started again').first()).toBeVisible();
    await app.request.get(server.address);
    await saved(app);
    await expect(app.getByText('Exempla has been started again')).toHaveCount(0);
    await app.reload();
    await expect(cells(app, 1)).toContainText(['First step.', 'Voici.', 'Confirmed']);
  } finally {
    await app.close();
    await server.stop();
  }
});
