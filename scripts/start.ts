// Opens the desktop app or, where that cannot be done, serves the same app on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { downloadElectron, ELECTRON_FLAGS, findElectron, hasDisplay, sandboxRemedy } from './electron.ts';

/** An app that fails sooner than this never got as far as its window. */
const STARTUP_MS = 10_000;

const args = process.argv.slice(2);

/** How much of a program's standard error is kept, in characters. */
const KEPT_ERRORS = 10_000;

/** Runs a program to its end, passing on the signals that stop this one. With `watched`, it gives its last errors too. */
async function run(
  program: string,
  programArgs: string[],
  watched = false,
): Promise<{ code: number; stopped: boolean; stderr: string }> {
  const child = spawn(program, programArgs, { stdio: ['inherit', 'inherit', watched ? 'pipe' : 'inherit'] });
  let stderr = '';
  child.stderr?.on('data', (bytes) => {
    process.stderr.write(bytes);
    stderr = `${stderr}${bytes}`.slice(-KEPT_ERRORS);
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'close');
  return { code: code ?? 1, stopped: child.killed, stderr };
}

/** Returns the reason if the desktop app cannot be opened. */
async function openDesktop(): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';
  const fault = findElectron() ? undefined : downloadElectron();
  const electron = findElectron();
  if (!electron) return `Electron could not be downloaded (${fault})`;
  const started = Date.now();
  const { code, stopped, stderr } = await run(electron, ['.', ...ELECTRON_FLAGS, ...args], true);
  if (code !== 0 && !stopped && Date.now() - started < STARTUP_MS) {
    const remedy = sandboxRemedy(stderr, electron);
    if (remedy) console.error(`\n${remedy}\n`);
    return 'Electron could not start';
  }
  process.exitCode = code;
  return undefined;
}

const obstacle = await openDesktop();
if (obstacle) {
  console.error(`${obstacle}, so Exempla is served on loopback: open this address in a browser.`);
  process.exitCode = (await run(process.execPath, ['out/main/cli.js', 'serve', ...args])).code;
}
