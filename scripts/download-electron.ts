// Runs Electron's installer. Of a network's fault it would print only "fetch failed", so the cause is put in its place.
import { createRequire } from 'node:module';

const plainFetch = fetch;
globalThis.fetch = (address, options) =>
  plainFetch(address, options).catch((error: Error) => {
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`${message || code}, for ${address}`);
  });

createRequire(import.meta.url)('electron/install.js');
