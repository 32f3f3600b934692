import { expect, type Page } from '@playwright/test';
import { dropFiles } from './app.ts';

export const row = (app: Page, number: number) =>
  app.getByRole('row').filter({ has: app.getByRole('rowheader', { name: `${number}`, exact: true }) });

/** A segment's source, target and status. */
export const cells = (app: Page, number: number) => row(app, number).getByRole('cell');

export const field = (app: Page, number: number) => app.getByRole('textbox', { name: `Target of segment ${number}` });

export const offers = (app: Page) => app.getByRole('region', { name: 'Suggestions' }).getByRole('listitem');

/** Ctrl stands for ⌘ on a Mac. */
export async function press(app: Page, ...keys: string[]) {
  for (const key of keys) await app.keyboard.press(key.replace('Ctrl', 'ControlOrMeta'));
}

/** Waits until the caret is in this segment, and all its suggestions are there. */
export async function arriveAt(app: Page, number: number) {
  await expect(field(app, number)).toBeFocused();
  await expect(app.getByRole('contentinfo')).toContainText('Models ready');
  await expect(app.getByRole('region', { name: 'Suggestions' })).toHaveAttribute('aria-busy', 'false');
}

/** Waits until the server has every change. The toolbar hears of a keystroke only once that is painted. */
export async function saved(app: Page) {
  await app.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await expect(app.locator('[data-saved="true"]')).toBeVisible();
}

export async function runCommand(app: Page, words: string) {
  await press(app, 'F1');
  await app.keyboard.type(words);
  await expect(app.getByRole('menuitem').first()).toContainText(words);
  await expect(app.getByRole('menuitem').first()).toHaveAttribute('data-focused');
  await press(app, 'Enter');
}

export async function startJob(app: Page, files: Record<string, string>) {
  await app.getByRole('link', { name: 'Translate', exact: true }).click();
  await expect(app.getByRole('button', { name: 'New job' })).toBeVisible();
  await dropFiles(app, files);
  await app.getByRole('button', { name: 'Create' }).click();
  await arriveAt(app, 1);
}
