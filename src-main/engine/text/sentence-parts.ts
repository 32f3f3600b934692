import type { Token } from './tokens.ts';

/** The search's cost grows faster than its input, so a longer segment is translated in parts of at most this many tokens. */
export const LONGEST_PART = 100;

/** Cuts a long segment's tokens at the strongest punctuation that leaves a part of fair length. */
export function partsOf(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  for (let start = 0; start < tokens.length; ) {
    let end = tokens.length;
    if (end - start > LONGEST_PART) {
      end = start + LONGEST_PART;
      for (let cut = end - 1; cut > start + LONGEST_PART / 5; cut--)
        if (strength(tokens, cut) > strength(tokens, end)) end = cut;
    }
    parts.push(tokens.slice(start, end));
    start = end;
  }
  return parts;
}

function strength(tokens: readonly Token[], cut: number): number {
  const { key } = tokens[cut - 1];
  if (/^[。！？]$/.test(key)) return 4;
  if (tokens[cut].space === '') return 0;
  return /^[.!?።]$/.test(key) ? 4 : /^[;:]$/.test(key) ? 3 : key === ',' ? 2 : 1;
}
