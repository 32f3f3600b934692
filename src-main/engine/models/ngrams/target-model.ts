import type { NgramModel } from '../../lm/ngram-model.ts';
import type { WordScorer } from '../../lm/recent-ngrams.ts';

/** A word of a translation, before its case and spacing are chosen. */
export interface TargetWord {
  /** Its id in the target vocabulary, or `UNKNOWN`. */
  readonly word: number;
  /** The input positions of the words that it translates, in rising order. */
  readonly sources: readonly number[];
  /** Its spelling, when that comes from the input or a term and not from the examples. */
  readonly text?: string;
  /** A term's word brings its key, which the vocabulary may lack, and the space before it within the term. */
  readonly key?: string;
  readonly space?: string;
  /** Set where `text` is a dictionary's bare form, which may yet be inflected. */
  readonly isBare?: boolean;
  /** Set where the examples have another form here. `because` is the word that it agrees with, if a rule chose the form. */
  readonly inflected?: { was: string; because?: string };
  /** Set where it makes one word with the next: its form there, as *listen* is in *Listenfeld*. It may end in a hyphen. */
  readonly modifier?: string;
}

/** Every word has all fields, since the search's code is compiled again whenever it meets another layout. */
export function targetWord(word: number, sources: readonly number[], more?: Partial<TargetWord>): TargetWord {
  return {
    word,
    sources,
    text: more?.text,
    key: more?.key,
    space: more?.space,
    isBare: more?.isBare,
    inflected: more?.inflected,
    modifier: more?.modifier,
  };
}

/** An n-gram model of the target language. Each reads a word as a token of its own kind, such as its class or its ending. */
export interface TargetModel {
  readonly ngrams: NgramModel;
  /** `input` holds the ids of the words that are being translated. */
  tokenOf(word: TargetWord, input: Int32Array): number;
  /** Scores tokens as the memory stands, until it next changes. Absent where `ngrams` does that. */
  scorer?(): WordScorer;
}

export function scorerOf(model: TargetModel): WordScorer {
  return model.scorer?.() ?? model.ngrams;
}
