import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';

const PAGE_SIZE = 4096;

/** Writes over every page of a closed memory that holds the text, as a failing disk might. */
export function spoil(path: string, text: string) {
  const bytes = readFileSync(path);
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text)) {
    const page = at - (at % PAGE_SIZE);
    bytes.fill(0xff, page, page + PAGE_SIZE);
  }
  writeFileSync(path, bytes);
}

/** The user who owns nothing. */
const NOBODY = 65_534;

/** Runs `work` while a folder is read-only. Root may write anywhere, so it gives up its rights meanwhile. */
export async function whileReadOnly<T>(folder: string, work: () => T) {
  const isRoot = process.geteuid() === 0;
  chmodSync(folder, 0o555);
  if (isRoot) process.seteuid(NOBODY);
  try {
    return await work();
  } finally {
    if (isRoot) process.seteuid(0);
    chmodSync(folder, 0o700);
  }
}

export const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

/** Makes every write of a process fail that goes past so many bytes of its file, as on a disk that has filled up. */
export function limitFiles(pid: number, bytes: number | 'unlimited') {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
