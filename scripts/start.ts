// Opens the desktop app or, where that cannot be done, serves the same app on loopback.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { ELECTRON_FLAGS, ELECTRON_INSTALLER, findElectron, hasDisplay } from './electron.ts';

const DOWNLOAD_TIMEOUT_MS = 300_000;
/** An app that fails sooner than this never got as far as its window. */
const STARTUP_MS = 10_000;

const args = process.argv.slice(2);

/** Runs a program to its end, passing on the signals that stop this one. */
async function run(program: string, programArgs: string[]): Promise<{ code: number; stopped: boolean }> {
  const child = spawn(program, programArgs, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  return { code: code ?? 1, stopped: child.killed };
}

function downloadElectron(): string | undefined {
  if (process.stderr.isTTY) process.stderr.write('Downloading Electron…');
  spawnSync(process.execPath, [ELECTRON_INSTALLER], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return findElectron();
}

/** Returns the reason if the desktop app cannot be opened. */
async function openDesktop(): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';
  const electron = findElectron() ?? downloadElectron();
  if (!electron) return 'Electron could not be downloaded';
  const started = Date.now();
  const { code, stopped } = await run(electron, ['.', ...ELECTRON_FLAGS, ...args]);
  if (code !== 0 && !stopped && Date.now() - started < STARTUP_MS) return 'Electron could not start';
  process.exitCode = code;
  return undefined;
}

const obstacle = await openDesktop();
if (obstacle) {
  console.error(`${obstacle}, so Exempla is served on loopback: open this address in a browser.`);
  process.exitCode = (await run(process.execPath, ['out/main/cli.js', 'serve', ...args])).code;
}
