import type { ExampleBase } from '../../corpus/example-base.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';
import { type Alternation, trainedSample } from './seams.ts';

/** Only words that make up this share of the text are clues: articles, prepositions and the like. */
const LEAST_CLUE_SHARE = 1 / 1000;
const GOVERNOR_SAMPLE = 30;

/** The words that have been seen on one side of any clue, numbered from 0. A word's number is called its place. */
interface Company {
  size: number;
  partners: Partners;
  /** For each clue, the places of those seen beside it. */
  ofClues: Int32Array[];
}

/**
 * Which form of a word suits a neighbour that it has never been seen with. If *température* has been seen after *la*,
 * and the words seen after *la* take *une* and not *un*, then so will *température*.
 */
export class Analogy {
  private readonly byClue = new Map<Alternation, Float64Array>();
  private readonly companies: Partial<Record<Alternation['governor'], Company>> = {};
  private clueNumbers?: Map<number, number>;

  constructor(
    private readonly base: ExampleBase,
    private readonly language: NgramModel,
  ) {}

  /** For each form, the log of how much likelier it is beside this governor than at large. */
  fits(alternation: Alternation, governor: number): number[] {
    const { target } = this.base;
    const toward = alternation.governor === 'after' ? -1 : 1;
    const beside = target.suffixes
      .sample(target.suffixes.find([governor]), GOVERNOR_SAMPLE)
      .map((position) => target.words[position + toward] ?? 0);
    const clues = [...new Set(beside)].flatMap((word) => this.clues().get(word) ?? []);
    const byClue = this.byClue.get(alternation) ?? this.fitsByClue(alternation);
    this.byClue.set(alternation, byClue);
    const { forms } = alternation;
    return forms.map((_, at) =>
      clues.reduce((sum, clue) => sum + byClue[clue * forms.length + at] / Math.sqrt(clues.length), 0),
    );
  }

  /**
   * As `fits`, for each clue: averaged over the words that have been seen beside that clue. It has a row for each clue.
   */
  private fitsByClue({ forms, shares, governor }: Alternation): Float64Array {
    const { size, partners, ofClues } = this.companyOn(governor);
    const counts = new Int32Array(size * forms.length);
    const totals = new Int32Array(size);
    for (const [at, form] of forms.entries()) {
      partners.each(form, (place, count) => {
        counts[place * forms.length + at] = count;
        totals[place] += count;
      });
    }
    const fits = new Float64Array(ofClues.length * forms.length);
    ofClues.forEach((places, clue) => {
      const votes = shares.map((share) => 2 * share);
      for (const place of places)
        for (let at = 0; totals[place] > 0 && at < forms.length; at++)
          votes[at] += counts[place * forms.length + at] / totals[place];
      const total = votes.reduce((sum, vote) => sum + vote, 0);
      for (let at = 0; at < forms.length; at++)
        fits[clue * forms.length + at] = Math.log(0.1 + (0.9 * votes[at]) / total / shares[at]);
    });
    return fits;
  }

  private companyOn(side: Alternation['governor']): Company {
    if (this.companies[side]) return this.companies[side];
    const { base, language } = this;
    const { target } = base;
    const step = side === 'after' ? 1 : -1;
    const seen = [...this.clues().keys()].map((clue) => [
      ...new Set(trainedSample(target, clue).map((at) => target.words[at + step] ?? 0)),
    ]);
    const words = [...new Set(seen.flat())];
    const places = new Map(words.map((word, place) => [word, place]));
    this.companies[side] = {
      size: words.length,
      partners: new Partners(language, words, side),
      ofClues: seen.map((some) => Int32Array.from(some, (word) => places.get(word) ?? 0)),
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
