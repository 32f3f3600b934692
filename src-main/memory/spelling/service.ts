import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import { getWasmModule, Hunspell } from 'hunspell-wasm';
import type { Pair } from '../../../src-shared/memory.ts';
import type { Misspelling } from '../../../src-shared/spelling.ts';
import { connect } from '../../background/service-thread.ts';
import { findMisspellings } from '../../engine/proofing/spelling/misspellings.ts';
import { inUtf8 } from '../../formats/hunspell.ts';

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
  const wasm = getWasmModule();
  let loaded: { stamp: string; hunspell: Hunspell } | undefined;

  function load(module: unknown, path: string): Hunspell {
    const stamp = `${path} ${statSync(`${path}.dic`).mtimeMs}`;
    if (loaded?.stamp === stamp) return loaded.hunspell;
    const { aff, dic } = inUtf8(basename(path), { aff: readFileSync(`${path}.aff`), dic: readFileSync(`${path}.dic`) });
    // They go to Emscripten's file system, which takes bytes too. Some UTF-8 dictionaries have raw bytes as flags.
    const hunspell = new Hunspell(module, aff as never, dic as never);
    loaded?.hunspell.dispose();
    loaded = { stamp, hunspell };
    return hunspell;
  }

  connect<object, SpellingService>(port, {
    async check(path, pairs) {
      const hunspell = load(await wasm, path);
      const verdicts = new Map<string, boolean>();
      const knows = (word: string): boolean => {
        const verdict = verdicts.get(word) ?? hunspell.testSpelling(word);
        verdicts.set(word, verdict);
        return verdict;
      };
      return pairs.map(({ source, target }) => findMisspellings(target, source, knows));
    },
    async suggest(path, word, likely) {
      const hunspell = load(await wasm, path);
      const first = likely.filter((other) => hunspell.testSpelling(other)).slice(0, MOST_SUGGESTIONS / 2);
      return [...new Set([...first, ...hunspell.getSpellingSuggestions(word)])].slice(0, MOST_SUGGESTIONS);
    },
  });
}
