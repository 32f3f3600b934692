import type { ExampleBase } from '../../corpus/example-base.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';
import { type Alternation, trainedSample } from './alternations.ts';

/** Only words that make up this share of the text are clues: articles, prepositions and the like. */
const LEAST_CLUE_SHARE = 1 / 1000;
const GOVERNOR_SAMPLE = 30;

/** The words that have been seen on one side of any clue, numbered from 0. A word's number is called its place. */
interface Company {
  partners: Partners;
  /** For each place, the clues that its word has been seen beside. */
  clues: number[][];
  /** For each place, room for a count. All are 0 between uses. */
  totals: Int32Array;
}

/**
 * Which form of a word suits a neighbour that it has never been seen with. If *température* has been seen after *la*,
 * and the words seen after *la* take *une* and not *un*, then so will *température*.
 */
export class Analogy {
  private readonly byClue = new Map<Alternation, Float64Array>();
  private readonly companies: Partial<Record<Alternation['governor'], Company>> = {};
  private clueNumbers?: Map<number, number>;
  /** The clues beside each governor, negated for the side before it. They hold while the targets number `countedAt`. */
  private readonly cluesBeside = new Map<number, number[]>();
  private countedAt = 0;

  constructor(
    private readonly base: ExampleBase,
    private readonly language: NgramModel,
  ) {}

  /** The log of how much likelier one of the forms is beside this governor than at large. */
  fit(alternation: Alternation, form: number, governor: number): number {
    let byClue = this.byClue.get(alternation);
    if (!byClue) {
      byClue = this.fitsByClue(alternation);
      this.byClue.set(alternation, byClue);
    }
    const { forms } = alternation;
    const at = forms.indexOf(form);
    const clues = this.cluesOf(governor, alternation.governor === 'after' ? -1 : 1);
    let sum = 0;
    for (const clue of clues) sum += byClue[clue * forms.length + at] / Math.sqrt(clues.length);
    return sum;
  }

  private cluesOf(governor: number, toward: 1 | -1): number[] {
    const { target } = this.base;
    if (this.countedAt !== target.count) this.cluesBeside.clear();
    this.countedAt = target.count;
    let clues = this.cluesBeside.get(governor * toward);
    if (clues) return clues;
    clues = [];
    for (const position of target.suffixes.sample(target.suffixes.find([governor]), GOVERNOR_SAMPLE)) {
      const clue = this.clues().get(target.words[position + toward] ?? 0);
      if (clue !== undefined && !clues.includes(clue)) clues.push(clue);
    }
    this.cluesBeside.set(governor * toward, clues);
    return clues;
  }

  /**
   * As `fit`, for each clue: averaged over the words that have been seen beside that clue. It has a row for each clue.
   */
  private fitsByClue({ forms, shares, governor }: Alternation): Float64Array {
    const { partners, clues, totals } = this.companyOn(governor);
    const fits = new Float64Array(this.clues().size * forms.length);
    for (const form of forms) partners.each(form, (place, count) => (totals[place] += count));
    forms.forEach((form, at) => {
      partners.each(form, (place, count) => {
        for (const clue of clues[place]) fits[clue * forms.length + at] += count / totals[place];
      });
    });
    for (const form of forms) partners.each(form, (place) => (totals[place] = 0));
    for (let row = 0; row < fits.length; row += forms.length) {
      let total = 0;
      for (let at = 0; at < forms.length; at++) total += fits[row + at] + 2 * shares[at];
      for (let at = 0; at < forms.length; at++)
        fits[row + at] = Math.log(0.1 + (0.9 * (fits[row + at] + 2 * shares[at])) / total / shares[at]);
    }
    return fits;
  }

  private companyOn(side: Alternation['governor']): Company {
    if (this.companies[side]) return this.companies[side];
    const { base, language } = this;
    const { target } = base;
    const step = side === 'after' ? 1 : -1;
    const cluesByWord = new Map<number, number[]>();
    for (const [word, clue] of this.clues()) {
      for (const at of trainedSample(target, word)) {
        const seen = target.words[at + step] ?? 0;
        const clues = cluesByWord.get(seen);
        if (!clues) cluesByWord.set(seen, [clue]);
        else if (clues[clues.length - 1] !== clue) clues.push(clue);
      }
    }
    this.companies[side] = {
      partners: new Partners(language, [...cluesByWord.keys()], side),
      clues: [...cluesByWord.values()],
      totals: new Int32Array(cluesByWord.size),
    };
    return this.companies[side];
  }

  /** Numbers the words that are clues. */
  private clues(): Map<number, number> {
    if (this.clueNumbers) return this.clueNumbers;
    const { base, language } = this;
    const least = LEAST_CLUE_SHARE * base.target.starts[base.frozenCount];
    const words = [...base.target.vocabulary.words.keys()].filter((word) => language.count(word) >= least);
    this.clueNumbers = new Map(words.map((word, number) => [word, number]));
    return this.clueNumbers;
  }
}

/**
 * How often each word has had each of a few thousand chosen words on one side of it. A word's counts lie together, so
 * reading them all takes a fraction of the time that looking up each pair would.
 */
export class Partners {
  private readonly starts: Int32Array;
  private readonly places: Int32Array;
  private readonly counts: Int32Array;

  constructor(language: NgramModel, chosen: readonly number[], side: Alternation['governor']) {
    const { vocabularySize } = language;
    const placeOf = new Int32Array(vocabularySize).fill(-1);
    for (const [place, word] of chosen.entries()) placeOf[word] = place;
    const eachPair = (visit: (word: number, place: number, count: number) => void): void =>
      language.eachPair((first, second, count) => {
        const place = placeOf[side === 'after' ? second : first];
        if (place >= 0) visit(side === 'after' ? first : second, place, count);
      });

    const starts = new Int32Array(vocabularySize + 1);
    eachPair((word) => starts[word]++);
    for (let word = 1; word <= vocabularySize; word++) starts[word] += starts[word - 1];
    this.starts = starts;
    this.places = new Int32Array(starts[vocabularySize]);
    this.counts = new Int32Array(starts[vocabularySize]);
    eachPair((word, place, count) => {
      this.places[--starts[word]] = place;
      this.counts[starts[word]] = count;
    });
  }

  /** Visits the chosen words seen beside this one, each by its place among them. */
  each(word: number, visit: (place: number, count: number) => void): void {
    for (let at = this.starts[word]; at < this.starts[word + 1]; at++) visit(this.places[at], this.counts[at]);
  }
}
