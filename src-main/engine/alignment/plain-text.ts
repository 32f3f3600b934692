import { type Sentences, SentencesBuilder } from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import type { Bitext } from './bitext.ts';

/** The words of a line that is already tokenised. Only spaces and tabs part them, so no-break spaces shift no index. */
export function spacedWords(line: string): string[] {
  return line.match(/[^ \t\r]+/g) ?? [];
}

/** One side of a bitext, read from tokenised lines and lower-cased. */
export class SpacedText {
  readonly vocabulary = new Vocabulary();
  private readonly sentences = new SentencesBuilder();

  /** Takes the next line and gives its number of words. */
  add(line: string): number {
    const words = spacedWords(line.toLowerCase()).map((word) => this.vocabulary.add(word));
    this.sentences.add(words);
    return words.length;
  }

  build(): Sentences {
    return this.sentences.build();
  }
}

export function bitextOf(source: SpacedText, target: SpacedText): Bitext {
  return {
    source: source.build(),
    target: target.build(),
    sourceWords: source.vocabulary.words,
    targetWords: target.vocabulary.words,
  };
}
