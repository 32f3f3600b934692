// Retakes the pictures in docs/images on a fresh copy of the sample memory.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { Workspace } from '../src-main/library.ts';
import { startServer } from '../src-main/server/server.ts';
import { launchOptions } from './chromium.ts';

const SENTENCE = 'Unplug the oven before replacing the door seal.';

const TABLE = [
  'en\tfr',
  'Empty the crumb tray.\tVidez le tiroir ramasse-miettes.',
  'Do not cover the toaster.\tNe couvrez pas le grille-pain.',
  'Press the lever down.\tAbaissez le levier.',
  'Press the lever down.\tAbaissez le levier.',
  'Browning control\t',
  'Let the toaster cool down.\tLaissez refroidir le grille-pain aprÃ¨s usage.',
  'Wait 30 seconds between two uses.\tAttendez 45 secondes entre deux utilisations.',
  'Keep the power cord away from hot surfaces.\tLe voyant rouge clignote pendant le programme.',
  'Do not cover the toaster.\tNe pas couvrir le grille-pain.',
];

/** By segment of the sample document. The others take their first suggestion. */
const TYPED: Record<number, string> = {
  1: 'Votre nouveau lave-linge séchant',
  3: 'Lisez attentivement ces instructions avant d’installer l’appareil.',
};

const LEAFLETS = [
  [
    'Before first use. Rinse the kettle with clean water. Fill it up to the MAX mark. Boil the water and pour it away.',
    'Use only the base supplied. Never immerse the base in water. The lid must be closed, or the kettle will not switch off.',
    'Descale the kettle every 3 months. Keep these instructions.',
  ],
  [
    'Avant la première utilisation. Rincez la bouilloire à l’eau claire, puis remplissez-la jusqu’au repère MAX. Faites bouillir l’eau et jetez-la.',
    'Utilisez uniquement le socle fourni. Ne plongez jamais le socle dans l’eau. Le couvercle doit être fermé. Sinon, la bouilloire ne s’arrêtera pas.',
    'Détartrez la bouilloire tous les 3 mois. Garantie valable en France métropolitaine. Conservez cette notice.',
  ],
];

const LEAFLET = [
  '## Installation',
  '- Place the washing machine on a **flat, dry** surface.',
  '- Check that the **drain hose** is not blocked.',
  '- Plug the appliance into an earthed socket.',
];

function textFile(name: string, lines: string[]): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) };
}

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
  async terms(page) {
    await page.getByRole('link', { name: 'Terms' }).click();
    await page.getByRole('table', { name: 'Terms' }).getByRole('row').nth(3).click();
    await page.getByRole('region', { name: 'Uses in the memory' }).getByRole('listitem').first().waitFor();
  },
  async examples(page) {
    await page.getByRole('link', { name: 'Examples' }).click();
    await page.getByRole('searchbox').fill('door seal');
    await page.getByRole('grid').locator('mark').first().click();
  },
  async align(page) {
    await page.getByRole('tab', { name: 'Align documents' }).click();
    for (const [at, language] of ['English', 'French'].entries()) {
      const file = textFile(`Kettle, ${language}.txt`, LEAFLETS[at]);
      await page
        .getByRole('group', { name: `In ${language}` })
        .locator('input')
        .setInputFiles(file);
    }
    await page.getByRole('button', { name: 'Align', exact: true }).click();
    await page.getByRole('radio', { name: /^All/ }).click();
  },
  async translate(page) {
    await page.getByRole('link', { name: 'Translate', exact: true }).click();
    await page.getByRole('button', { name: 'Try the sample document' }).click();
    const suggestions = page.locator('[aria-label="Suggestions"][aria-busy="false"]');
    for (const number of [1, 2, 3, 4, 5, 6]) {
      await page.getByRole('textbox', { name: `Target of segment ${number}` }).waitFor();
      await suggestions.getByRole('listitem').first().waitFor();
      if (number === 6) break;
      await (TYPED[number] ? page.keyboard.insertText(TYPED[number]) : page.keyboard.press('ControlOrMeta+1'));
      await page.keyboard.press('ControlOrMeta+Enter');
    }
    await suggestions.getByRole('option', { name: 'lave-linge' }).first().click();
    await page.getByRole('list', { name: 'Examples' }).getByRole('listitem').first().waitFor();
  },
  async analysis(page) {
    await page.getByRole('button', { name: 'Analyse' }).click();
    await page.getByRole('row', { name: /^Total/ }).waitFor();
  },
  async import(page) {
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Compare' }).click();
    await page.locator('input[type="file"]').last().setInputFiles(textFile('Toaster.tsv', TABLE));
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await page.getByRole('button', { name: 'Done' }).waitFor();
  },
  async audit(page) {
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('link', { name: 'Examples' }).click();
    await page.getByRole('tab', { name: 'Audit' }).click();
    await page.getByRole('button', { name: 'Audit', exact: true }).click();
    await page.getByRole('grid', { name: 'Findings' }).waitFor();
  },
  async preview(page) {
    await page.getByRole('link', { name: 'Translate', exact: true }).click();
    await page.getByRole('button', { name: 'All jobs' }).click();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'New job' }).click();
    await (await chooser).setFiles(textFile('Installation.md', LEAFLET));
    await page.getByRole('button', { name: 'Create' }).click();
    for (const number of [1, 2, 3]) {
      await page.getByRole('textbox', { name: `Target of segment ${number}` }).waitFor();
      await page.locator('[aria-label="Suggestions"][aria-busy="false"]').waitFor();
      await page.keyboard.press('ControlOrMeta+1');
      if (number < 3) await page.keyboard.press('ControlOrMeta+Enter');
    }
    await page.keyboard.press('ControlOrMeta+Shift+D');
    await page.frameLocator('iframe').locator('[aria-current]').waitFor();
  },
};

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const browser = await chromium.launch(launchOptions());
try {
  await (await workspace.openSample()).models.settled();
  const page = await browser.newPage({ viewport: { width: 1360, height: 720 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(30_000);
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
