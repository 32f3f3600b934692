import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { tradosPackage, unzip } from '../support/packages.ts';
import { expectAccessible, test } from './app.ts';

test('a Trados package is opened in the chosen language and returned, and a PDF is refused', async ({
  app,
  folder,
}) => {
  const dialog = app.getByRole('dialog');
  const choose = async (name: string, bytes: Uint8Array) => {
    const choosing = app.waitForEvent('filechooser');
    await app.getByRole('button', { name: 'New job' }).click();
    await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  };
  await app.getByRole('link', { name: 'Translate', exact: true }).click();
  await choose('scan.txt', Buffer.from('%PDF-1.7\n%\xe2\xe3', 'latin1'));
  await expect(dialog.getByRole('alert')).toContainText('is a PDF file');
  await expect(dialog.getByLabel('Encoding')).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await choose('Taps.sdlppx', tradosPackage({ targets: ['fr-FR', 'fr-CA'] }));
  await dialog.getByLabel('Target language').selectOption('fr-CA');
  await expect(dialog).toContainText('Note for fr-CA.');
  await dialog.getByRole('button', { name: 'Create' }).click();
  await app.getByTitle('Instructions and other files').getByRole('button').click();
  await expect(dialog).toContainText('A Trados termbase cannot be read');
  await expectAccessible(app);
  const saved = (name: string) => readFileSync(join(folder, name));
  await dialog.getByRole('button', { name: 'Save en-US/Guide.pdf' }).click();
  await expect(() => expect(`${saved('Guide.pdf')}`).toContain('guide')).toPass();
  await app.keyboard.press('Escape');

  await app.getByRole('button', { name: 'Export translation' }).click();
  await dialog.getByRole('button', { name: 'Export anyway' }).click();
  await expect(() => expect(unzip(saved('Taps.fr.sdlrpx'))['Taps.sdlproj']).toContain('ReturnPackage')).toPass();
});

test('a package that is dropped on any screen makes a job, and a refusal unfolds no idle options', async ({ app }) => {
  await app.getByRole('link', { name: 'Evaluate', exact: true }).click();
  const form = app.getByRole('form', { name: 'Evaluation' });
  const drop = async (name: string, bytes: Uint8Array) => {
    const dataTransfer = await app.evaluateHandle(
      ([name, bytes]: [string, number[]]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await form.dispatchEvent('dragenter', { dataTransfer });
    await expect(app.getByText('Drop to use as the test set')).toBeVisible();
    await form.dispatchEvent('drop', { dataTransfer });
  };
  await drop('scan.tmx', Buffer.from('%PDF-1.7\n'));
  await form.getByRole('button', { name: 'Run evaluation' }).click();
  await expect(form.getByRole('alert')).toContainText('scan.tmx');
  await expect(form.getByLabel('Encoding')).toBeHidden();

  await drop('Taps.sdlppx', tradosPackage());
  await expect(app.getByRole('dialog', { name: 'New job' })).toContainText('Note for fr-FR.');
});
