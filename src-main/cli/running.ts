// How a command runs long work.

import { Presets, SingleBar } from 'cli-progress';
import { type Memory, openMemory, type Progress, type Watching } from '../library.ts';
import { printWarning } from './printing.ts';

/** How often a log that is no terminal gets a line about a running stage, in milliseconds. */
const LOG_INTERVAL = 5000;

interface Display {
  show(progress: Progress): void;
  stop(): void;
}

function terminalBar(): Display {
  const format = '{bar} {percentage}%  {stage}';
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  return {
    show({ stage, done, total }: Progress): void {
      if (!bar.isActive) bar.start(total, done, { stage });
      bar.setTotal(total);
      bar.update(done, { stage });
    },
    stop: () => bar.stop(),
  };
}

function logLines(): Display {
  let last = performance.now();
  return {
    show({ stage, done, total }: Progress): void {
      if (performance.now() - last < LOG_INTERVAL) return;
      last = performance.now();
      console.error(total > 0 ? `${stage}: ${Math.floor((100 * done) / total)}%` : stage);
    },
    stop: () => {},
  };
}

/**
 * Shows the progress of `work` on standard error: a bar on a terminal, and otherwise a line now and then. `clear` takes
 * the bar away until the next report.
 */
export async function withProgress<T>(
  work: (onProgress: Display['show'], clear: () => void) => Promise<T>,
): Promise<T> {
  const display = process.stderr.isTTY ? terminalBar() : logLines();
  try {
    return await work(display.show, display.stop);
  } finally {
    display.stop();
  }
}

/** The same, with a signal that Ctrl+C or a request to end aborts, so that the work can clean up. A second one kills. */
export async function interruptible<T>(work: (watching: Watching) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.once('SIGINT', abort).once('SIGTERM', abort);
  try {
    return await withProgress((onProgress) => work({ onProgress, signal: controller.signal }));
  } finally {
    process.off('SIGINT', abort).off('SIGTERM', abort);
  }
}

/** Opens a memory for the time of `work`, and shows its progress. */
export async function withMemory<T>(
  path: string,
  threads: number,
  work: (memory: Memory, onProgress: Display['show'], clear: () => void) => Promise<T>,
): Promise<T> {
  const memory = await openMemory(path, { threads, foreground: true });
  return withProgress((onProgress, clear) => work(memory, onProgress, clear)).finally(() => memory.close());
}

/** The same, for work that draws on the memory's references. It names those that it must do without. */
export function withReferences<T>(...[path, threads, work]: Parameters<typeof withMemory<T>>): Promise<T> {
  return withMemory(path, threads, async (memory, ...display) => {
    for (const { fault } of await memory.references()) if (fault) printWarning(fault.error);
    return work(memory, ...display);
  });
}
