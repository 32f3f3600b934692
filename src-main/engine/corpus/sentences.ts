import { sharedCopy, withRoom } from '../base/arrays.ts';

/** The word id that closes every sentence. Real words have ids from 1. */
export const END = 0;

/** Sentences of word ids in one array. Sentence `s` starts at `starts[s]`, and its `END` is at `starts[s + 1] - 1`. */
export interface Sentences {
  words: Int32Array;
  /** One entry more than there are sentences. */
  starts: Int32Array;
}

export function sentenceCount(sentences: Sentences): number {
  return sentences.starts.length - 1;
}

/** A view of one sentence's words, without its `END`. */
export function sentenceAt(sentences: Sentences, index: number): Int32Array {
  return sentences.words.subarray(sentences.starts[index], sentences.starts[index + 1] - 1);
}

/** Collects sentences one at a time. */
export class SentencesBuilder {
  private words: Int32Array = new Int32Array(0);
  private starts: Int32Array = new Int32Array(1);
  private count = 0;

  add(sentence: ArrayLike<number>): void {
    const start = this.starts[this.count];
    this.words = withRoom(this.words, start + sentence.length + 1);
    this.words.set(sentence, start);
    this.starts = withRoom(this.starts, this.count + 2);
    this.starts[++this.count] = start + sentence.length + 1;
  }

  /** The sentences so far, in shared memory. */
  build(): Sentences {
    return { words: sharedCopy(this.words, this.starts[this.count]), starts: sharedCopy(this.starts, this.count + 1) };
  }
}

/** Sentences from all over a text, with about `most` words in all. A shorter text is given back. */
export function thinned(text: Sentences, most: number): Sentences {
  if (text.words.length <= most) return text;
  const step = text.words.length / most;
  const builder = new SentencesBuilder();
  for (let at = 0; at < sentenceCount(text); at += step) builder.add(sentenceAt(text, Math.floor(at)));
  return builder.build();
}

export function packSentences(sentences: Iterable<ArrayLike<number>>): Sentences {
  const builder = new SentencesBuilder();
  for (const sentence of sentences) builder.add(sentence);
  return builder.build();
}
