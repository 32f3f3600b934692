import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Hunspell } from 'hunspell-wasm';
import { inUtf8 } from '../../formats/hunspell.ts';

/** `path` is a dictionary's, without its extension. The caller disposes of the result. */
export async function openHunspell(path: string): Promise<Hunspell> {
  const { aff, dic } = inUtf8(basename(path), { aff: readFileSync(`${path}.aff`), dic: readFileSync(`${path}.dic`) });
  const library = await import('hunspell-wasm');
  // They go to Emscripten's file system, which takes bytes too. Some UTF-8 dictionaries have raw bytes as flags.
  return new library.Hunspell(await library.getWasmModule(), aff as never, dic as never);
}
