import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cliPath } from '../../test/support/cli.ts';
import { peakHeap } from './heap.ts';

/** Answers every message with the process's usage, and prints the same at the end. */
const PROBE = `import { isMainThread } from 'node:worker_threads';
  const usage = () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    return { cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS * 1024 / 1e6, resident: process.memoryUsage.rss() / 1e6 };
  };
  if (isMainThread) {
    process.on('message', () => process.send(usage())).on('exit', () => console.error(JSON.stringify(usage())));
    process.channel.unref();
  }`;

/** Seconds over all threads, and megabytes. */
export interface Usage {
  cpu: number;
  peak: number;
  resident: number;
}

export interface Cost extends Usage {
  wall: number;
  heap: number;
}

export interface Watched {
  /** Waits until it has printed this. */
  printed(pattern: RegExp): Promise<string>;
  usage(): Promise<Usage>;
  ended: Promise<Cost>;
  stop(): Promise<Cost>;
}

/** Runs the command line in a process of its own, and follows its time and memory. */
export function watch(...args: string[]): Watched {
  return watchBuild(cliPath, args);
}

/** The same for any build's command line. */
export function watchBuild(cli: string, args: string[]): Watched {
  const start = performance.now();
  const execArgv = ['--trace-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];
  const child = fork(cli, args, { execArgv, silent: true });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name]?.on('data', (chunk) => (output[name] += chunk));
  const ended = once(child, 'close').then(([code, signal]): Cost => {
    if (code !== 0) throw new Error(`exempla ${args[0]} ended with ${code ?? signal}: ${output.stderr.slice(-2000)}`);
    const usage: Usage = JSON.parse(output.stderr.slice(output.stderr.lastIndexOf('{')));
    return { ...usage, wall: (performance.now() - start) / 1e3, heap: peakHeap(output.stdout) };
  });
  return {
    ended,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = (): void => {
          const found = pattern.exec(output.stdout);
          if (!found) return;
          child.stdout?.off('data', look);
          resolve(found[0]);
        };
        child.stdout?.on('data', look);
        ended.catch(reject);
      }),
    async usage(): Promise<Usage> {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    stop(): Promise<Cost> {
      child.kill();
      return ended;
    },
  };
}
