import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Importing the package would start its download, so its folder is read instead.
const PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

const DOWNLOADER = fileURLToPath(new URL('./download-electron.ts', import.meta.url));
const DOWNLOAD_TIMEOUT_MS = 300_000;

/** Chromium will not start its sandbox as root. */
export const ELECTRON_FLAGS: string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Electron's binary, if it has been downloaded. */
export function findElectron(): string | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const binary = join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

/** Gives the cause, in case it has failed: what the installer printed, less the stack. */
export function downloadElectron(): string {
  if (process.stderr.isTTY) process.stderr.write('Downloading Electron…');
  const { stderr, error } = spawnSync(process.execPath, ['--import', 'tsx', DOWNLOADER], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  if (error) return (error as NodeJS.ErrnoException).code === 'ETIMEDOUT' ? 'it took too long' : error.message;
  const lines = stderr.split('\n').map((line) => line.trim());
  return lines.filter((line) => line && !line.startsWith('at ')).join(' ') || 'its installer gave no reason';
}

/**
 * What to do if Electron's standard error shows that Chromium's sandbox stopped it. Ubuntu 24.04 denies programs the user
 * namespace that the sandbox needs, so it falls back on a helper, which has to belong to root.
 */
export function sandboxRemedy(stderr: string, electron: string): string | undefined {
  if (!/SUID sandbox helper|No usable sandbox/.test(stderr)) return undefined;
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return [
    'This system does not let Electron start its sandbox, as is usual on Ubuntu 24.04.',
    'For the desktop app, run this once after each install, and start again:',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The binary to run the browser tests in, where it is present and can open a window. */
export function usableElectron(): string | undefined {
  return hasDisplay() ? findElectron() : undefined;
}
