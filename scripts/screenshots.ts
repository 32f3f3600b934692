// Retakes the pictures in docs/images on a fresh copy of the sample memory.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { startServer } from '../src-main/server/server.ts';
import { Workspace } from '../src-main/workspace/workspace.ts';
import { launchOptions } from './chromium.ts';

const SENTENCE = 'Unplug the oven before replacing the door seal.';

const TABLE = [
  'en\tfr',
  'Empty the crumb tray.\tVidez le tiroir ramasse-miettes.',
  'Do not cover the toaster.\tNe couvrez pas le grille-pain.',
  'Press the lever down.\tAbaissez le levier.',
  'Press the lever down.\tAbaissez le levier.',
  'Browning control\t',
];

/** Each step starts where the one before it ended. */
const PICTURES: Record<string, (page: Page) => Promise<void>> = {
  async compare(page) {
    await page.getByLabel('English text').fill(SENTENCE);
    await page.getByRole('group', { name: 'Best' }).getByRole('option', { name: 'porte' }).click();
    await page.getByRole('list', { name: 'Examples' }).getByRole('listitem').first().waitFor();
  },
  async alternatives(page) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByRole('tab', { name: 'Alternatives' }).click();
    await page
      .getByRole('button', { name: /^Score/ })
      .nth(1)
      .click();
  },
  async evaluate(page) {
    await page.emulateMedia({ colorScheme: 'light' });
    await page.getByRole('link', { name: 'Evaluate' }).click();
    await page.getByRole('button', { name: 'Run evaluation' }).click();
    await page.locator('.recharts-bar-rectangle').first().waitFor();
  },
  async models(page) {
    await page.getByRole('link', { name: 'Models' }).click();
    await page.getByRole('tab', { name: 'Alignment' }).click();
    await page.getByLabel('Find an example').fill('power cord');
    await page.getByRole('option', { name: 'Do not use the appliance if' }).click();
    await page.getByRole('radiogroup', { name: 'Links to show' }).getByText('Model 1').click();
    await page.getByRole('button', { name: 'Train to compare' }).click();
    await page.getByRole('button', { name: 'Use these links' }).waitFor();
  },
  async import(page) {
    const file = { name: 'Toaster.tsv', mimeType: 'text/plain', buffer: Buffer.from(TABLE.join('\n')) };
    await page.getByRole('link', { name: 'Compare' }).click();
    await page.locator('input[type="file"]').last().setInputFiles(file);
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await page.getByRole('button', { name: 'Done' }).waitFor();
  },
};

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const browser = await chromium.launch(launchOptions());
try {
  await (await workspace.openSample()).models.settled();
  const page = await browser.newPage({ viewport: { width: 1360, height: 720 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(60_000);
  await page.goto(server.address);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  for (const [name, arrange] of Object.entries(PICTURES)) {
    await arrange(page);
    await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  }
} finally {
  await browser.close();
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
}
