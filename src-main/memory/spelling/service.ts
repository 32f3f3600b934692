import { statSync } from 'node:fs';
import type { MessagePort } from 'node:worker_threads';
import type { Hunspell } from 'hunspell-wasm';
import type { Pair } from '../../../src-shared/memory.ts';
import type { Misspelling } from '../../../src-shared/spelling.ts';
import { connect } from '../../background/service-thread.ts';
import { findMisspellings } from '../../engine/proofing/spelling/misspellings.ts';
import { openHunspell } from './hunspell.ts';

/** `path` is a dictionary's, without its extension. */
export interface SpellingService {
  /** For each pair, the misspelt words of its target. */
  check(path: string, pairs: Pair[]): Promise<Misspelling[][]>;
  /** Those of the `likely` words that are well spelt come first. */
  suggest(path: string, word: string, likely: string[]): Promise<string[]>;
}

const MOST_SUGGESTIONS = 8;

/** Holds one dictionary at a time. */
export function serveSpelling(port: MessagePort): void {
  let loaded: { stamp: string; hunspell: Promise<Hunspell> } | undefined;

  function load(path: string): Promise<Hunspell> {
    const stamp = `${path} ${statSync(`${path}.dic`).mtimeMs}`;
    if (loaded?.stamp !== stamp) {
      // Those who asked for the earlier one have had their turn before this runs.
      loaded?.hunspell.then((earlier) => earlier.dispose()).catch(() => {});
      loaded = { stamp, hunspell: openHunspell(path) };
    }
    return loaded.hunspell;
  }

  connect<object, SpellingService>(port, {
    async check(path, pairs) {
      const hunspell = await load(path);
      const verdicts = new Map<string, boolean>();
      const knows = (word: string): boolean => {
        const verdict = verdicts.get(word) ?? hunspell.testSpelling(word);
        verdicts.set(word, verdict);
        return verdict;
      };
      return pairs.map(({ source, target }) => findMisspellings(target, source, knows));
    },
    async suggest(path, word, likely) {
      const hunspell = await load(path);
      const first = likely.filter((other) => hunspell.testSpelling(other)).slice(0, MOST_SUGGESTIONS / 2);
      return [...new Set([...first, ...hunspell.getSpellingSuggestions(word)])].slice(0, MOST_SUGGESTIONS);
    },
  });
}
