import type { Range } from '../../../../src-shared/segment.ts';
import { rangeOf, type Token } from '../tokens.ts';
import { OPPOSITES, type Sense, WORD_LISTS, type WordList } from './word-lists.ts';

/** Tokens, from `start` up to `end`, on which the meaning of a sentence turns. */
export interface Cue extends Range {
  sense: Sense;
  /** Set where the memory shows the sense, and no list has it. A few misaligned examples may be all that is behind it. */
  learned?: true;
}

export function cueAt(sense: Sense, start: number, length: number, learned?: true): Cue {
  return { sense, start, end: start + length, learned };
}

interface Entry {
  sense: Sense;
  words: WordTest[];
}

type WordTest = (key: string) => boolean;

const NO_ENTRIES: readonly Entry[] = [];

function sourceOf(word: string): string {
  return word.replaceAll('*', '.*').replace('#', '⟨number⟩');
}

/** Tests for any of these words of a list. Most are plain words or stems, and a regular expression is slow to compile. */
function testFor(...words: string[]): WordTest {
  const [, stem, ending] = (words.length === 1 && /^([\p{L}']+)(\*?)$/u.exec(words[0])) || [];
  if (stem) return ending ? (key) => key.startsWith(stem) : (key) => key === stem;
  const pattern = new RegExp(`^(?:${words.map(sourceOf).join('|')})$`, 'u');
  return (key) => pattern.test(key);
}

const MOST_CACHED = 200_000;

/** Finds the negations, quantifiers, comparisons and opposites that a language's word list has. */
export class CueReader {
  /** Without a list, that a text has no cue says nothing. */
  readonly hasList: boolean;
  /** Those that the list has words for. */
  readonly senses: ReadonlySet<string>;
  /** Every cue has a word that passes this test, so a text without such a word need not be read. */
  readonly mayBeInCue: WordTest;
  /** The same, for the cues of the sense `negation`, and for those of `negative`. */
  readonly mayBeInNegation: WordTest;
  readonly mayBeInNegative: WordTest;
  private readonly entries: Entry[];
  private readonly opensEntry: WordTest;
  private readonly byFirstWord = new Map<string, readonly Entry[]>();

  constructor(readonly list: WordList = {}) {
    const listed = Object.entries(list)
      .flatMap(([sense, entries]) =>
        entries.split(/\s+/).map((entry) => ({ sense: sense as Sense, words: entry.split('_') })),
      )
      .sort((a, b) => b.words.length - a.words.length);
    this.entries = listed.map(({ sense, words }) => ({ sense, words: words.map((word) => testFor(word)) }));
    this.senses = new Set(Object.keys(list));
    this.hasList = listed.length > 0;
    this.opensEntry = testFor(...listed.map(({ words }) => words[0]));
    const longestOf = ({ words }: { words: string[] }): string => words.toSorted((a, b) => b.length - a.length)[0];
    this.mayBeInCue = testFor(...listed.map(longestOf));
    this.mayBeInNegation = testFor(...listed.filter(({ sense }) => sense === 'negation').map(longestOf));
    this.mayBeInNegative = testFor(...listed.filter(({ sense }) => sense === 'negative').map(longestOf));
  }

  /** The cues among token keys, in order. A word with several senses, such as "never", gives a cue for each. */
  cuesIn(keys: readonly string[]): Cue[] {
    const cues: Cue[] = [];
    for (let start = 0; start < keys.length; start++) {
      const entries = this.entriesFrom(keys[start]);
      if (entries.length === 0) continue;
      const fitting = entries.filter(({ words }) =>
        words.every((word, at) => at === 0 || word(keys[start + at] ?? '')),
      );
      if (fitting.length === 0) continue;
      const { length } = fitting[0].words;
      const senses = new Set(fitting.filter(({ words }) => words.length === length).map(({ sense }) => sense));
      if (senses.has('negation')) senses.delete('negative');
      if (!senses.has('none')) for (const sense of senses) cues.push(cueAt(sense, start, length));
      // "In no case" has a sense of its own, and is a negation still.
      if (!senses.has('never') || length === 1) start += length - 1;
      else if (fitting.some(({ sense }) => sense === 'negation')) cues.push(cueAt('negation', start, 1));
    }
    return cues;
  }

  private entriesFrom(key: string): readonly Entry[] {
    let found = this.byFirstWord.get(key);
    if (!found) {
      if (this.byFirstWord.size > MOST_CACHED) this.byFirstWord.clear();
      found = this.opensEntry(key) ? this.entries.filter(({ words }) => words[0](key)) : NO_ENTRIES;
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
