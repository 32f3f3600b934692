import type { Models } from '../models.ts';
import { type Alternation, tally, trainedSample } from './seams.ts';

/** Only words that make up this share of the text are clues: articles, prepositions and the like. */
const LEAST_CLUE_SHARE = 1 / 1000;
const GOVERNOR_SAMPLE = 30;

/**
 * Which form of a word suits a neighbour that it has never been seen with. If *température* has been seen after *la*,
 * and the words seen after *la* take *une* and not *un*, then so will *température*.
 */
export class Analogy {
  private readonly byClue = new Map<Alternation, Map<number, number[]>>();
  private readonly beside = new Map<number, Int32Array>();

  constructor(private readonly models: Models) {}

  /** For each form, the log of how much likelier it is beside this governor than at large. */
  fits(alternation: Alternation, governor: number): number[] {
    const { base, language } = this.models;
    const { target } = base;
    const toward = alternation.governor === 'after' ? -1 : 1;
    const least = LEAST_CLUE_SHARE * target.starts[base.frozenCount];
    const beside = target.suffixes
      .sample(target.suffixes.find([governor]), GOVERNOR_SAMPLE)
      .map((position) => target.words[position + toward] ?? 0);
    const clues = [...tally(beside).keys()].filter((clue) => language.count(clue) >= least);
    const fits = alternation.forms.map(() => 0);
    for (const clue of clues)
      for (const [at, fit] of this.fitsByClue(alternation, clue).entries()) fits[at] += fit / Math.sqrt(clues.length);
    return fits;
  }

  /** The same, for the governors that have been seen beside the clue. */
  private fitsByClue(alternation: Alternation, clue: number): number[] {
    const known = this.byClue.get(alternation) ?? new Map<number, number[]>();
    this.byClue.set(alternation, known);
    let fits = known.get(clue);
    if (fits) return fits;
    const { language } = this.models;
    const { forms, shares, governor } = alternation;
    const after = governor === 'after';
    const votes = shares.map((share) => 2 * share);
    const counts = new Int32Array(forms.length);
    for (const other of this.wordsBeside(clue, after ? 1 : -1)) {
      let total = 0;
      for (let at = 0; at < forms.length; at++) {
        counts[at] = after ? language.pairCount(forms[at], other) : language.pairCount(other, forms[at]);
        total += counts[at];
      }
      for (let at = 0; total > 0 && at < forms.length; at++) votes[at] += counts[at] / total;
    }
    const total = votes.reduce((sum, vote) => sum + vote, 0);
    fits = votes.map((vote, at) => Math.log(0.1 + (0.9 * vote) / total / shares[at]));
    known.set(clue, fits);
    return fits;
  }

  private wordsBeside(clue: number, step: 1 | -1): Int32Array {
    const { target } = this.models.base;
    let words = this.beside.get(step * (clue + 1));
    if (!words) {
      words = Int32Array.from(new Set(trainedSample(target, clue).map((at) => target.words[at + step] ?? 0)));
      this.beside.set(step * (clue + 1), words);
    }
    return words;
  }
}
