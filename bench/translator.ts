import type { Page } from '@playwright/test';
import { dataLines } from './data.ts';
import { percentile95 } from './quality.ts';
import { type Figure, timed } from './suite.ts';
import { wordFile } from './word-file.ts';

const SEGMENTS = 40;
/** A quick typist's pause between keys, in milliseconds. */
const KEY_PAUSE = 100;
const TYPED = 'Le fichier est ouvert';

/**
 * Runs in the page. `waits` gets the time from each letter's key press to the end of the frame that shows it, and `keys`
 * the same without the wait for the screen's next refresh. `moves` gets the time from Ctrl+Enter until the next segment's
 * suggestions are drawn, and `updates` until they have been made anew with what was just confirmed.
 */
const STOPWATCH = `{
  window.times = { keys: [], waits: [], moves: [], updates: [] };
  const afterPaint = (then) => scheduler.postTask(then, { priority: 'user-blocking' });
  const segment = () => document.activeElement.getAttribute('aria-label');
  let left, handled;
  // The window hears last. A posted task would not do, since Chromium holds those back until the frame after an input.
  for (const type of ['beforeinput', 'input']) addEventListener(type, () => { handled = performance.now(); });
  addEventListener('keydown', (event) => {
    const start = event.timeStamp;
    if (event.key.length === 1) {
      left = segment();
      handled = Infinity;
      requestAnimationFrame(() => {
        const frame = performance.now();
        const idle = Math.max(0, frame - handled);
        afterPaint(() => {
          const whole = performance.now() - start;
          times.waits.push(whole);
          times.keys.push(whole - idle);
        });
      });
    } else if (event.key === 'Enter') {
      const watch = (list, selector) => {
        const look = () => {
          const isThere = segment() !== left && document.querySelector('[aria-label="Suggestions"]' + selector);
          if (isThere) afterPaint(() => list.push(performance.now() - start));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      };
      watch(times.moves, '[data-segment]');
      watch(times.updates, '[aria-busy="false"]');
    }
  }, true);
}`;

function figure(name: string, milliseconds: number[], target?: number): Figure {
  const [median, slow] = [milliseconds.toSorted((a, b) => a - b)[milliseconds.length >> 1], percentile95(milliseconds)];
  return {
    name: `${name}, median and 95th percentile of ${milliseconds.length}`,
    measured: `${median.toFixed(1)} ms, ${slow.toFixed(1)} ms`,
    ...(target && { target: `${target} ms`, met: slow <= target }),
  };
}

async function chooseManual(page: Page): Promise<void> {
  const buffer = Buffer.from(wordFile(dataLines('software/test.en')));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'New job' }).click(),
  ]);
  await chooser.setFiles({ name: 'Manual.docx', mimeType: 'application/zip', buffer });
}

async function opening(page: Page, name: string, open: () => Promise<unknown>): Promise<Figure> {
  const { wall } = await timed(async () => {
    await open();
    await page.waitForFunction("document.querySelector('.ProseMirror')");
  });
  return { name, measured: `${wall.toFixed(2)} s`, target: '2 s', met: wall <= 2 };
}

/** Opens a long DOCX on the Translate screen in each way. `startAfresh` deletes the job, and loads the app again. */
export async function* openings(page: Page, startAfresh: () => Promise<void>): AsyncIterable<Figure> {
  const create = (): Promise<void> => page.getByRole('button', { name: 'Create' }).click();
  await chooseManual(page);
  yield await opening(page, 'Create is pressed at once, and the job is shown', create);
  yield await opening(page, 'The app starts again on that job', () => page.reload({ waitUntil: 'commit' }));
  await startAfresh();
  await chooseManual(page);
  const { wall } = await timed(() =>
    page.waitForFunction("document.querySelector('[aria-label=Files]')?.textContent.includes('words')"),
  );
  yield { name: 'The dialog shows the word count', measured: `${wall.toFixed(2)} s` };
  yield await opening(page, 'Create is pressed then, and the job is shown', create);
}

/** Types and confirms the first segments of the job on screen. */
export async function* translating(page: Page): AsyncIterable<Figure> {
  await page.getByRole('textbox', { name: /^Target of segment/ }).focus();
  await page.evaluate(STOPWATCH);
  for (let done = 1; done <= SEGMENTS; done++) {
    await page.keyboard.type(TYPED, { delay: KEY_PAUSE });
    await page.keyboard.press('ControlOrMeta+Enter');
    await page.waitForFunction(`times.updates.length === ${done}`);
  }
  const { keys, waits, moves, updates } = await page.evaluate<Record<string, number[]>>('times');
  yield figure('A keystroke is painted', keys, 16);
  yield figure('The same with the wait for the screen', waits);
  yield figure('The next segment shows its suggestions', moves, 100);
  yield figure('They have learned from the confirmation', updates);
}
