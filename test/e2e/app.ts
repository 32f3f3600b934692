import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { _electron, test as base, expect, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';
import { ELECTRON_FLAGS, usableElectron } from '../../scripts/electron.ts';
import { serve } from '../support/server.ts';
import { lagReplies } from './lag.ts';

async function inElectron(executablePath: string, folder: string) {
  const args = ['.', ...ELECTRON_FLAGS, `--user-data-dir=${join(folder, 'profile')}`];
  const electron = await _electron.launch({ executablePath, args, env: { ...process.env, EXEMPLA_DIR: folder } });
  // A download would otherwise wait in a native dialog.
  await electron.evaluate(({ dialog }, to) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: false,
      filePath: `${to}/${defaultPath.split(/[\\/]/).at(-1)}`,
    });
  }, folder);
  return { page: await electron.firstWindow(), close: () => electron.close() };
}

async function inChromium(browser, folder: string) {
  const server = await serve('--dir', folder);
  const context = await browser.newContext({ viewport: { width: 1360, height: 820 } });
  const page: Page = await context.newPage();
  page.on('download', (download) => download.saveAs(join(folder, download.suggestedFilename())));
  await page.goto(server.address);
  return { page, close: () => context.close().then(server.stop) };
}

/** A refusal by the server, and the sandbox of a preview stopping what Playwright runs in it. */
const HARMLESS = /status of 4\d\d|^Blocked script execution in '.*\/document-frame'/;

/** `app` is a fresh launch, at Compare on the sample memory. It must log no error. Its downloads land in `folder`. */
export const test = base.extend<{ app: Page; folder: string }, { chromium }>({
  chromium: [
    async ({ playwright }, use) => {
      const browser = usableElectron() ? undefined : await playwright.chromium.launch(launchOptions());
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  async app({ chromium, folder }, use) {
    const { page, close } = await (chromium ? inChromium(chromium, folder) : inElectron(usableElectron(), folder));
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !HARMLESS.test(message.text())) errors.push(message.text());
    });
    await lagReplies(page);
    await page.getByRole('link', { name: 'Compare', exact: true }).click();
    await use(page);
    await close();
    expect(errors).toEqual([]);
  },
});

export function tmx(pairs: string[][]): string {
  const variant = (language, text) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`;
  const units = pairs.map(([en, fr]) => `<tu>${variant('en', en)}${variant('fr', fr)}</tu>`);
  return `<tmx version="1.4"><header srclang="en"/><body>\n${units.join('\n')}\n</body></tmx>`;
}

export async function createMemory(app: Page, name: string) {
  await app.getByRole('button', { name: /^Memory:/ }).click();
  await app.getByRole('menuitem', { name: 'New memory' }).click();
  await app.getByRole('dialog').getByLabel('Name').fill(name);
  await app.getByLabel('Source language').fill('en');
  await app.getByLabel('Target language').fill('French');
  await app.getByRole('button', { name: 'Create' }).click();
  await expect(app.getByText('This memory is empty')).toBeVisible();
}

export async function switchTo(app: Page, name: string) {
  await app.getByRole('button', { name: /^Memory:/ }).click();
  await app.getByRole('menu').getByText(name, { exact: true }).click();
  await expect(app.getByRole('button', { name: `Memory: ${name}` })).toBeVisible();
}

export async function dropFiles(app: Page, files: Record<string, string>) {
  const dataTransfer = await app.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(contents)) transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await app.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

/** Drops files on the window, and starts their import. */
export async function importFiles(app: Page, files: Record<string, string>) {
  await dropFiles(app, files);
  await app.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
}

export const PAIRS = [
  ['Open the valve slowly.', 'Ouvrez la vanne lentement.'],
  ['Close the valve.', 'Fermez la vanne.'],
  ['Close the door slowly.', 'Fermez la porte lentement.'],
  ['Open the door.', 'Ouvrez la porte.'],
  ['Clean the hatch.', 'Nettoyez la trappe.'],
  ['Clean the door.', 'Nettoyez la porte.'],
];

export async function memoryOf(app: Page, pairs: string[][]) {
  await createMemory(app, 'Acme');
  await importFiles(app, { 'manual.tmx': tmx(pairs) });
  await expect(app.getByRole('dialog')).toContainText(`${pairs.length} added`);
  await app.getByRole('button', { name: 'Done' }).click();
}

export const type = (app: Page, text: string) => app.getByLabel('English text').fill(text);

export const cell = (app: Page, engine: string, line = 1) =>
  app.getByRole('article', { name: `Line ${line}` }).getByRole('group', { name: engine });

export async function expectAccessible(app: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await app.emulateMedia({ colorScheme });
    // Electron cannot open the blank page that axe otherwise works in.
    const axe = new AxeBuilder({ page: app }).setLegacyMode();
    // React Aria keeps what it has announced for some seconds, which can outlast the button that it names.
    const { violations } = await axe.exclude('[data-live-announcer]').analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
}
