import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Importing the package would start its download, so its folder is read instead.
const PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** The script that downloads Electron's binary. */
export const ELECTRON_INSTALLER: string = join(PACKAGE, 'install.js');

/** Chromium will not start its sandbox as root. */
export const ELECTRON_FLAGS: string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Electron's binary, if it has been downloaded. */
export function findElectron(): string | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const binary = join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The binary to run the browser tests in, where it is present and can open a window. */
export function usableElectron(): string | undefined {
  return hasDisplay() ? findElectron() : undefined;
}
