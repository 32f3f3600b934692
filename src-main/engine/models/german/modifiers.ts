import { Ballot } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { FEMININE, FEMININE_ENDING } from '../../text/agreement/declension.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import type { StemIndex } from '../../text/word-forms.ts';
import type { NounCases } from './cases.ts';
import { type GermanWords, SAMPLE, SHORTEST_PART } from './words.ts';

/** The forms that German nouns take at the start of a compound, by the compounds of the examples. */
export class Modifiers {
  constructor(
    private readonly base: ExampleBase,
    private readonly stems: StemIndex,
    private readonly words: GermanWords,
    private readonly cases: NounCases,
  ) {}

  /** How the noun is written before `next` in a compound, as *Liste* is in *Listenfeld*. It may end in a hyphen. */
  of(noun: string, next: string): string {
    const seen = shapesOf(noun).find((shape) => this.words.exists(shape + next));
    const { suffixes, vocabulary } = this.base.target;
    const hyphenated = (...after: string[]): number =>
      suffixes.find([noun, JOINING_HYPHEN, ...after].map((key) => vocabulary.find(key))).count;
    if (seen || hyphenated(next) > 0) return seen ?? `${noun}-`;
    return this.words.remembered(`modifier ${noun}`, () => {
      const ballot = new Ballot<string>();
      const [last = noun] = [noun, ...this.words.lastPartsOf(noun)].filter((part) => this.seenOf(part).length > 0);
      for (const shape of this.seenOf(last)) ballot.vote(noun.slice(0, -last.length) + shape, 1);
      // Each compound counts once, however often it is written.
      const places = suffixes.sample(suffixes.find([vocabulary.find(noun), vocabulary.find(JOINING_HYPHEN)]), SAMPLE);
      ballot.vote(`${noun}-`, new Set(places.map((place) => this.base.target.words[place + 2])).size);
      const isWeak =
        noun.endsWith('e') && this.cases.gendersOf(noun).includes(FEMININE) && !/(ie|ee|age|gabe|nahme)$/.test(noun);
      ballot.vote(noun + (FEMININE_ENDING.test(noun) ? 's' : isWeak ? 'n' : ''), 0.5);
      return ballot.winner() ?? noun;
    });
  }

  /** Its shape in each of the examples' compounds that start with it. */
  private seenOf(noun: string): string[] {
    return this.words.remembered(`modifiers ${noun}`, () => {
      const shapes = shapesOf(noun);
      return this.stems.startingLike(noun).flatMap((word) => {
        const restOf = (shape: string): string => (word.startsWith(shape) ? word.slice(shape.length) : '');
        return shapes.find((shape) => restOf(shape).length > SHORTEST_PART && this.words.exists(restOf(shape))) ?? [];
      });
    });
  }
}

/** What a noun may look like at the start of a compound. */
export function shapesOf(noun: string): string[] {
  return /...e$/.test(noun)
    ? [`${noun}n`, noun, noun.slice(0, -1)]
    : ['', 's', 'es', 'en', 'e'].map((joint) => noun + joint);
}
