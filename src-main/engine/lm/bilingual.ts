import { type Alignments, linkSource, linkTarget } from '../alignment/bitext.ts';
import { sharedArray, sharedCopy } from '../base/arrays.ts';
import { mix } from '../base/random.ts';
import { END, type Sentences, sentenceCount } from '../corpus/sentences.ts';
import { UNKNOWN } from '../corpus/vocabulary.ts';

const SLOT = 3;

/** Folds one more linked source word into a token's signature, which starts at 0. */
export function withSourceWord(signature: number, word: number): number {
  return mix(signature + word + 1);
}

/**
 * Numbers the tokens of a bilingual language model (Niehues et al. 2011): a target word together with the source words
 * that it translates. An open-addressing table whose slots hold target word, signature and id.
 */
export class BilingualTokens {
  /** One more than the highest id. Known only to the table that did the numbering. */
  size = 1;

  constructor(public slots: Int32Array = new Int32Array(1024 * SLOT)) {}

  find(word: number, signature: number): number {
    return this.slots[this.slotOf(word, signature) + 2] || UNKNOWN;
  }

  add(word: number, signature: number): number {
    const slot = this.slotOf(word, signature);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2];
    this.slots.set([word, signature, this.size], slot);
    if (this.size * 2 * SLOT > this.slots.length) this.grow();
    return this.size++;
  }

  private slotOf(word: number, signature: number): number {
    const { slots } = this;
    const mask = slots.length / SLOT - 1;
    for (let probe = mix(word ^ signature); ; probe++) {
      const slot = (probe & mask) * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === word && slots[slot + 1] === signature)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] !== 0) this.slots.set(old.subarray(slot, slot + SLOT), this.slotOf(old[slot], old[slot + 1]));
    }
  }
}

/** The target sentences rewritten as bilingual tokens, and the table that numbers them. */
export function bilingualText(
  source: Sentences,
  target: Sentences,
  { links, starts }: Alignments,
): { sentences: Sentences; slots: Int32Array; vocabularySize: number } {
  const words = sharedArray(Int32Array, target.words.length);
  for (let pair = 0; pair < sentenceCount(target); pair++) {
    for (let at = starts[pair]; at < starts[pair + 1]; at++) {
      const position = target.starts[pair] + linkTarget(links[at]);
      words[position] = withSourceWord(words[position], source.words[source.starts[pair] + linkSource(links[at])]);
    }
  }
  const tokens = new BilingualTokens();
  target.words.forEach((word, at) => {
    if (word !== END) words[at] = tokens.add(word, words[at]);
  });
  return { sentences: { words, starts: target.starts }, slots: sharedCopy(tokens.slots), vocabularySize: tokens.size };
}
