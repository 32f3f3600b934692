import type { Range } from '../../../../src-shared/segment.ts';
import { rangeOf, type Token } from '../tokens.ts';
import { OPPOSITES, type Sense, WORD_LISTS, type WordList } from './word-lists.ts';

/** Tokens, from `start` up to `end`, on which the meaning of a sentence turns. */
export interface Cue extends Range {
  sense: Sense;
  /** Set where the memory shows the sense, and no list has it. A few misaligned examples may be all that is behind it. */
  learned?: true;
}

interface Entry {
  sense: Sense;
  words: RegExp[];
}

const MOST_CACHED = 200_000;

/** Finds the negations, quantifiers, comparisons and opposites that a language's word list has. */
export class CueReader {
  /** Without a list, that a text has no cue says nothing. */
  readonly hasList: boolean;
  private readonly entries: Entry[];
  private readonly byFirstWord = new Map<string, Entry[]>();

  constructor(list: WordList = {}) {
    const pattern = (word: string): RegExp =>
      new RegExp(`^(?:${word.replaceAll('*', '.*').replace('#', '⟨number⟩')})$`, 'u');
    this.entries = Object.entries(list)
      .flatMap(([sense, entries]) =>
        entries.split(/\s+/).map((entry) => ({ sense: sense as Sense, words: entry.split('_').map(pattern) })),
      )
      .sort((a, b) => b.words.length - a.words.length);
    this.hasList = this.entries.length > 0;
  }

  /** The cues among token keys, in order. A word with several senses, such as "never", gives a cue for each. */
  cuesIn(keys: readonly string[]): Cue[] {
    const cues: Cue[] = [];
    for (let start = 0; start < keys.length; start++) {
      const entries = this.entriesFrom(keys[start]);
      if (entries.length === 0) continue;
      const fitting = entries.filter(({ words }) =>
        words.every((word, at) => at === 0 || word.test(keys[start + at] ?? '')),
      );
      if (fitting.length === 0) continue;
      const { length } = fitting[0].words;
      const senses = new Set(fitting.filter(({ words }) => words.length === length).map(({ sense }) => sense));
      if (senses.has('negation')) senses.delete('negative');
      if (!senses.has('none')) for (const sense of senses) cues.push({ sense, start, end: start + length });
      // "In no case" has a sense of its own, and is a negation still.
      if (!senses.has('never') || length === 1) start += length - 1;
      else if (fitting.some(({ sense }) => sense === 'negation'))
        cues.push({ sense: 'negation', start, end: start + 1 });
    }
    return cues;
  }

  private entriesFrom(key: string): Entry[] {
    let found = this.byFirstWord.get(key);
    if (!found) {
      if (this.byFirstWord.size > MOST_CACHED) this.byFirstWord.clear();
      found = this.entries.filter(({ words }) => words[0].test(key));
      this.byFirstWord.set(key, found);
    }
    return found;
  }
}

const readers = new Map<string, CueReader>();

export function cueReaderFor(language = ''): CueReader {
  const [code] = language.toLowerCase().split(/[-_]/);
  const reader = readers.get(code) ?? new CueReader(WORD_LISTS[code]);
  readers.set(code, reader);
  return reader;
}

export function withSense(cues: readonly Cue[], ...senses: Sense[]): Cue[] {
  return cues.filter(({ sense }) => senses.includes(sense));
}

const POLES = new Set<Sense>(OPPOSITES.flat());

/** Whether the sense has an opposite. */
export function isPole(sense: Sense): boolean {
  return POLES.has(sense);
}

/** Where a cue stands in the text. */
export function rangeOfCue({ start, end }: Cue, tokens: readonly Token[]): Range {
  return { start: tokens[start].start, end: rangeOf(tokens[end - 1]).end };
}
