import lunr from 'lunr';
import { fold } from '../../../../src-shared/fold.ts';
import type { LanguagePair, Term } from '../../../../src-shared/memory.ts';
import { UNSPACED } from '../../../../src-shared/scripts.ts';
import type { FoundTerms, TermQuery } from '../../../../src-shared/terms.ts';
import { stemmerFor } from '../../text/stemmers.ts';

const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}]){1,60}`, 'gu');
const LEAST_TYPO_LENGTH = 4;
const MOST_QUERY_WORDS = 12;
/** New words get a small index of their own, until there are this many. */
const MOST_ADDED = 2000;

/** What a word of a term is worth, by how it answers to a word of the query. In a note or a detail it is worth much less. */
const WORTH = { same: 8, form: 5, begun: 4, typo: 1 };
const IN_NOTE = 0.1;

interface Entry {
  term: Term;
  words: string[];
  noteWords: string[];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().normalize('NFC').match(WORD) ?? [];
}

/**
 * Finds terms by stem, by prefix or despite a typo. lunr indexes the terms' words rather than the terms: it cannot change an
 * index, and an edit seldom brings a new word.
 */
export class TermLookup {
  private entries = new Map<number, Entry>();
  private sorted: Entry[] = [];
  private readonly vocabulary = new Set<string>();
  private added: string[] = [];
  private indexes: lunr.Index[] = [];
  private readonly stemmers: ((word: string) => string)[];
  private readonly collator: Intl.Collator;

  constructor({ source, target }: LanguagePair) {
    this.stemmers = [source, target].flatMap((language) => stemmerFor(language) ?? []);
    this.collator = new Intl.Collator(source, { numeric: true });
  }

  setTerms(terms: Term[]): void {
    const current = new Map<number, Entry>();
    const changed: Entry[] = [];
    for (const term of terms) {
      let entry = this.entries.get(term.id);
      if (!entry || JSON.stringify(entry.term) !== JSON.stringify(term)) {
        const remarks = [term.note, ...(term.details ?? []).map(([, value]) => value)];
        entry = { term, words: wordsOf(`${term.source} ${term.target}`), noteWords: wordsOf(remarks.join(' ')) };
        changed.push(entry);
      }
      current.set(term.id, entry);
    }
    this.entries = current;
    const { compare } = this.collator;
    this.sorted = [...this.sorted.filter((entry) => current.get(entry.term.id) === entry), ...changed].sort(
      ({ term: a }, { term: b }) =>
        compare(a.source, b.source) || a.status.localeCompare(b.status) || compare(a.target, b.target),
    );
    for (const word of changed.flatMap(({ words, noteWords }) => [...words, ...noteWords])) {
      if (this.vocabulary.has(word)) continue;
      this.vocabulary.add(word);
      this.added.push(word);
      this.indexes.length = Math.min(this.indexes.length, 1);
    }
  }

  /** The terms that have every word of the query, best first. Without a query, all in alphabetical order. */
  find({ query, status, offset, limit }: TermQuery): FoundTerms {
    let found = status ? this.sorted.filter(({ term }) => term.status === status) : this.sorted;
    const words = wordsOf(query).slice(0, MOST_QUERY_WORDS);
    if (words.length > 0) found = this.rank(found, words);
    else if (query.trim()) found = found.filter(({ term }) => `${term.source}\n${term.target}`.includes(query.trim()));
    const terms = found.slice(offset, offset + limit).map(({ term }) => term);
    return { stored: this.sorted.length, total: found.length, terms };
  }

  private rank(entries: Entry[], query: string[]): Entry[] {
    const answers = query.map((word) => this.answersTo(word));
    const scored: { entry: Entry; score: number }[] = [];
    for (const entry of entries) {
      let score = 1 / entry.words.length;
      for (const worths of answers) {
        let best = 0;
        for (const word of entry.words) best = Math.max(best, worths.get(word) ?? 0);
        for (const word of entry.noteWords) best = Math.max(best, IN_NOTE * (worths.get(word) ?? 0));
        score = best && score + best;
        if (score === 0) break;
      }
      if (score > 0) scored.push({ entry, score });
    }
    return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
  }

  /** The words of the terms that answer to a word, with their worth. A typo is assumed only if nothing else does. */
  private answersTo(word: string): Map<string, number> {
    const worths = new Map<string, number>();
    const seek = (worth: number, sought: string[], options: object): void => {
      for (const index of this.currentIndexes()) {
        for (const { ref } of index.query((query) => query.term(sought, options))) worths.set(ref, worth);
      }
    };
    const plain = fold(word);
    seek(WORTH.begun, [plain], { fields: ['word'], wildcard: lunr.Query.wildcard.TRAILING });
    seek(WORTH.form, this.stemsOf(word), { fields: ['stems'] });
    seek(WORTH.same, [plain], { fields: ['word'] });
    if (worths.size === 0 && word.length >= LEAST_TYPO_LENGTH) {
      seek(WORTH.typo, [plain], { fields: ['word'], editDistance: 1 });
    }
    return worths;
  }

  private currentIndexes(): lunr.Index[] {
    if (this.indexes.length === 0 || this.added.length > MOST_ADDED) {
      this.indexes = [this.indexOf(this.vocabulary)];
      this.added = [];
    }
    if (this.added.length > 0) this.indexes[1] ??= this.indexOf(this.added);
    return this.indexes;
  }

  /** It has no pipeline, since lunr's own would strip all but English letters. */
  private indexOf(words: Iterable<string>): lunr.Index {
    const builder = new lunr.Builder();
    builder.field('word');
    builder.field('stems');
    for (const word of words) builder.add({ id: word, word: [fold(word)], stems: this.stemsOf(word) });
    return builder.build();
  }

  private stemsOf(word: string): string[] {
    return [...new Set(this.stemmers.map((stem) => stem(word)))];
  }
}
