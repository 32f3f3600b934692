import { expect } from '@playwright/test';
import { holdPort } from '../support/server.ts';
import { expectAccessible, test } from './app.ts';

test('other tools are served once the user turns that on', async ({ app }) => {
  const { port, release } = await holdPort();
  await app.getByRole('button', { name: /^Memory:/ }).click();
  await app.getByRole('menuitem', { name: 'Serve other tools' }).click();
  await app.getByLabel('Port').fill(String(port));
  await app.keyboard.press('Enter');
  await expect(app.getByRole('alert')).toContainText(`Port ${port} is in use`);

  await release();
  await app.keyboard.press('Enter');
  const address = await app.getByLabel('Address', { exact: true }).inputValue();
  const key = await app.getByLabel('API key').inputValue();
  await expectAccessible(app);
  const url = `${address}/translate?q=Do not sit on the open door.&langpair=en|fr&key=${key}`;
  // Requests are refused until the models are trained.
  await expect
    .poll(async () => (await (await fetch(url)).json()).responseData)
    .toEqual({ translatedText: 'Ne vous asseyez pas sur la porte ouverte.' });

  await app.getByRole('button', { name: 'Turn off' }).click();
  await expect(app.getByLabel('Port')).toHaveValue(String(port));
  await expect(fetch(`${address}/languages`)).rejects.toThrow();
});
