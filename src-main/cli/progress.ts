import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../../src-shared/progress.ts';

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

/** Shows the progress of `work` on standard error: a bar on a terminal, and otherwise a line now and then. */
export async function withProgress<T>(work: (report: (progress: Progress) => void) => T | Promise<T>): Promise<T> {
  const display = process.stderr.isTTY ? terminalBar() : logLines();
  try {
    return await work(display.show);
  } finally {
    display.stop();
  }
}
