import type { Runner } from '../base/runner.ts';
import { type Sentences, SentencesBuilder, sentenceAt, sentenceCount } from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { AGREEMENT, type AlignerOptions, type TrainedAligner, trainAligner } from './aligner.ts';
import { AlignmentsBuilder, type Bitext } from './bitext.ts';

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

export function spacedBitext(source: SpacedText, target: SpacedText): Bitext {
  return {
    source: source.build(),
    target: target.build(),
    sourceWords: source.vocabulary.words,
    targetWords: target.vocabulary.words,
  };
}

/** The first copy of each pair, and for every pair the place of its first copy among those. */
function distinctPairs({ source, target }: Bitext): { firsts: number[]; places: Int32Array } {
  const sides = [source, target];
  const areSame = (pair: number, other: number): boolean =>
    sides.every((side) => {
      const [words, others] = [sentenceAt(side, pair), sentenceAt(side, other)];
      return words.length === others.length && words.every((word, at) => word === others[at]);
    });
  const known = new Map<number, number>();
  const firsts: number[] = [];
  const places = Int32Array.from({ length: sentenceCount(source) }, (_, pair) => {
    let key = 0;
    for (const side of sides)
      for (const word of sentenceAt(side, pair)) key = (Math.imul(key, 0x2c9277b5) + word) & 0x3fffffff;
    let place = known.get(key);
    while (place !== undefined && !areSame(pair, firsts[place])) place = known.get(++key);
    place ??= firsts.push(pair) - 1;
    known.set(key, place);
    return place;
  });
  return { firsts, places };
}

/**
 * Aligns raw text, which unlike a memory may repeat its pairs. The agreement aligner learns from each once, since a
 * pair's copies would vouch for its links when its own counts are left out. `scored` then has the distinct pairs alone.
 */
export async function alignText(
  bitext: Bitext,
  options: Omit<AlignerOptions, 'corrections'>,
  runner: Runner,
): Promise<TrainedAligner> {
  if ((options.model ?? AGREEMENT) !== AGREEMENT) return trainAligner(bitext, options, runner);
  const { firsts, places } = distinctPairs(bitext);
  const distinct = (side: Sentences): Sentences => {
    const builder = new SentencesBuilder();
    for (const pair of firsts) builder.add(sentenceAt(side, pair));
    return builder.build();
  };
  const trained = await trainAligner(
    { ...bitext, source: distinct(bitext.source), target: distinct(bitext.target) },
    options,
    runner,
  );
  const { links, starts } = trained.alignments;
  const all = new AlignmentsBuilder();
  for (const place of places) all.add(links.subarray(starts[place], starts[place + 1]));
  return { ...trained, alignments: all.build() };
}
