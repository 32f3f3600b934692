import { fold } from '../../../src-shared/fold.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { TermWords } from '../alignment/method.ts';
import { sharedArray } from '../base/arrays.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { tokenise } from '../text/tokens.ts';

/** What an entry counts for in training the aligner, beside an approved term. It only tips words that are rare. */
const WEIGHT = 1 / 30;

/** One translation of a headword, facing the same way as the engine. */
export interface DictionaryEntry {
  dictionary: string;
  source: string;
  target: string;
}

export interface GeneralDictionaryData {
  names: string[];
  /** The entries end to end, in order of their folded keys. Each is that, its source and its target, with tabs between. */
  text: Uint16Array;
  starts: Int32Array;
  /** For each entry, its place in `names`. */
  owners: Int32Array;
}

function keysIn(text: string): string[] {
  return /^[a-z]+$/.test(text) ? [text] : tokenise(plainSegment(text)).map(({ key }) => key);
}

/** The bilingual dictionaries that the user has imported. They supply words that no example has, and bind nothing. */
export class GeneralDictionary {
  /** A headword's translations stay in the order given. */
  static train(entries: readonly DictionaryEntry[]): GeneralDictionaryData | undefined {
    if (entries.length === 0) return undefined;
    const names = [...new Set(entries.map(({ dictionary }) => dictionary))];
    const keys = entries.map(({ source }) => fold(keysIn(source).join(' ')));
    const order = [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : a - b));
    const lineOf = (at: number): string => `${keys[at]}\t${entries[at].source}\t${entries[at].target}`;
    const [starts, owners] = [sharedArray(Int32Array, order.length + 1), sharedArray(Int32Array, order.length)];
    for (const [rank, at] of order.entries()) {
      starts[rank + 1] = starts[rank] + lineOf(at).length;
      owners[rank] = names.indexOf(entries[at].dictionary);
    }
    const text = sharedArray(Uint16Array, starts[order.length]);
    for (const [rank, at] of order.entries()) {
      const line = lineOf(at);
      for (let unit = 0; unit < line.length; unit++) text[starts[rank] + unit] = line.charCodeAt(unit);
    }
    return { names, text, starts, owners };
  }

  /** The entries that can help the aligner: those of one word on either side, both of which the examples have. */
  static hintsFor(entries: readonly DictionaryEntry[], base: ExampleBase): TermWords[] {
    return entries.flatMap((entry) => {
      const [source, target] = [entry.source, entry.target].map((text) => text.toLowerCase());
      const isKnown = base.source.vocabulary.find(source) > 0 && base.target.vocabulary.find(target) > 0;
      return isKnown ? { source: [source], target: [target], weight: WEIGHT } : [];
    });
  }

  constructor(private readonly data: GeneralDictionaryData) {}

  /** The entries whose headword has these token keys, accents aside. */
  entriesOf(keys: readonly string[]): DictionaryEntry[] {
    const { names, owners } = this.data;
    const wanted = fold(keys.join(' '));
    let [low, high] = [0, owners.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.fieldsAt(middle)[0] < wanted) low = middle + 1;
      else high = middle;
    }
    const found: DictionaryEntry[] = [];
    for (; low < owners.length; low++) {
      const [key, source, target] = this.fieldsAt(low);
      if (key !== wanted) break;
      found.push({ dictionary: names[owners[low]], source, target });
    }
    return found;
  }

  private fieldsAt(rank: number): string[] {
    const { text, starts } = this.data;
    return String.fromCharCode(...text.subarray(starts[rank], starts[rank + 1])).split('\t');
  }
}
