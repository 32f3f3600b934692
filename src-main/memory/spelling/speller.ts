import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import type { SpellingDictionary, SpellingReport } from '../../../src-shared/spelling.ts';
import { LazyThread } from '../../background/lazy-thread.ts';
import type { Uploads } from '../../background/upload.ts';
import { bufferUploads } from '../../background/upload.ts';
import { dictionariesIn, MAX_DICTIONARY_MEGABYTES } from '../../formats/hunspell.ts';
import { replaceFile } from '../../store/files.ts';
import { allDictionaries, bestFor, type FoundDictionary, languageOf } from './dictionaries.ts';
import type { SpellingService } from './service.ts';
import { WordList } from './word-list.ts';

function shown({ path: _, ...dictionary }: FoundDictionary): SpellingDictionary {
  return dictionary;
}

const TOO_LARGE = `A dictionary can have at most ${MAX_DICTIONARY_MEGABYTES} MB. Check the choice of files.`;

/** Spelling, on a thread of its own. `folder` holds the imported dictionaries and the user's words, for all memories. */
export class Speller {
  private readonly thread = new LazyThread<SpellingService>('spelling');
  private readonly chosen = new Map<string, FoundDictionary>();

  constructor(private readonly folder: string) {}

  dictionaries(): SpellingDictionary[] {
    this.chosen.clear();
    return allDictionaries(this.folder).map(shown);
  }

  words(language: string): WordList {
    return new WordList(this.folder, language);
  }

  async check(language: string, pairs: Pair[]): Promise<SpellingReport[]> {
    const dictionary = this.dictionaryFor(language);
    if (!dictionary) return pairs.map(() => ({ misspellings: [] }));
    const found = await this.thread.service.check(dictionary.path, pairs);
    const isOwn = this.words(language).matcher();
    return found.map((all) => ({
      dictionary: shown(dictionary),
      misspellings: all.filter(({ word }) => !isOwn(word)),
    }));
  }

  async suggest(language: string, word: string, likely: string[]): Promise<string[]> {
    const dictionary = this.dictionaryFor(language);
    return dictionary ? this.thread.service.suggest(dictionary.path, word, likely) : [];
  }

  /** A dictionary whose name tells no language is taken to be for `language`. */
  async import(uploads: Uploads, language: string): Promise<SpellingDictionary[]> {
    const names: string[] = [];
    for (const [given, { aff, dic }] of dictionariesIn(
      await bufferUploads(uploads, MAX_DICTIONARY_MEGABYTES, TOO_LARGE),
    )) {
      const name = (languageOf(given) ? given : `${language}-own-${given}`).replace(/[^\w-]/g, '_').slice(0, 100);
      mkdirSync(this.folder, { recursive: true });
      // A dictionary counts only once its .aff is there.
      rmSync(join(this.folder, `${name}.aff`), { force: true });
      await replaceFile(join(this.folder, `${name}.dic`), dic);
      await replaceFile(join(this.folder, `${name}.aff`), aff);
      names.push(name);
    }
    return this.dictionaries().filter(({ name, origin }) => origin === 'imported' && names.includes(name));
  }

  remove(name: string): void {
    const found = allDictionaries(this.folder).find((each) => each.name === name && each.origin === 'imported');
    if (!found)
      throw new UserError('not-found', `There is no imported dictionary "${name}". It may have been removed.`, {
        name,
      });
    for (const extension of ['aff', 'dic']) rmSync(`${found.path}.${extension}`);
    this.chosen.clear();
  }

  close(): Promise<void> {
    return this.thread.stop();
  }

  /** While there is none it is sought again each time, so that one just installed is found. */
  private dictionaryFor(language: string): FoundDictionary | undefined {
    const found = this.chosen.get(language) ?? bestFor(language, allDictionaries(this.folder));
    if (found) this.chosen.set(language, found);
    return found;
  }
}
