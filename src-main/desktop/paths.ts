import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';

/**
 * Where an installer unpacked a file of the app. A server started from there finds its workers, SQLite and Hunspell as
 * plain files, just as it does under Node.
 */
export function outsideArchive(path: string): string {
  return path.replace(/(.*[\\/]app\.asar)(?=[\\/])/, '$1.unpacked');
}

/** The memories that a command line names. A Linux file manager may give them as `file:` addresses. */
export function memoriesIn(args: string[]): string[] {
  return args
    .filter((arg) => !arg.startsWith('-') && extname(arg).toLowerCase() === MEMORY_EXTENSION)
    .map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(arg)));
}
