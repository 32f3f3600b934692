import { readFileSync, writeFileSync } from 'node:fs';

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
