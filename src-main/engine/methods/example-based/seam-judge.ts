import { PairNumbers } from '../../base/pair-numbers.ts';
import { mix } from '../../base/random.ts';
import { END } from '../../corpus/sentences.ts';
import type { Input } from '../../decoding/input.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import type { Alternation } from '../../models/seams/alternations.ts';
import { givesWay, needsSequel, shareGovernor } from '../../models/seams/seams.ts';

/** The input position of a word that translates none. */
export const NOWHERE = -1;

/**
 * The factor for an attested form among rare words, where it must outweigh all the n-grams of an example with another
 * form.
 */
const SCANT_EMPHASIS = 3;

/** The evidence on two words side by side. */
export interface Verdict {
  /** Whether no example has them so. */
  unattested: boolean;
  /** The log of how much more often chance would have put them together than the examples do (*de le*). */
  avoided: number;
  /**
   * The log of how much rarer than by chance the first is before the second's initial letter (*le arbre*). At most 0.
   */
  letterFit: number;
  /** How surely another form of one of them is attested in its place (*la table*, for *le table*). */
  otherForm: number;
  /** How well their forms suit each other by analogy with like words. */
  analogy: number;
}

/** Judges the seams in translations of one input. */
export class SeamJudge {
  private readonly alternations: (Alternation | undefined)[];
  private readonly isScant: boolean;
  private readonly emphasis: number;
  /** Numbers the seams that have been judged. */
  private readonly seams = new PairNumbers();
  private readonly verdicts: Verdict[] = [];

  constructor(private readonly input: Input) {
    this.isScant = input.familiarity.isScant;
    this.alternations = Array.from(input.words, (word) => input.models.seams.alternationOf(word, this.isScant));
    this.emphasis = this.isScant ? SCANT_EMPHASIS : 1;
  }

  /**
   * The input position that counts for a word's seam with the next word, or `NOWHERE` if no verdict depends on it. Among
   * rare words it is the last of the word's sources: for *du*, from *of the*, the article.
   */
  sourceToward({ sources }: TargetWord): number {
    if (this.isScant) return sources.at(-1) ?? NOWHERE;
    return sources.length > 0 && this.alternations[sources[0]] ? sources[0] : NOWHERE;
  }

  pairCount(first: number, second: number): number {
    const { ngrams, recent } = this.input.models.words;
    return ngrams.pairCount(first, second) + recent.pairCount(first, second);
  }

  /** `firstSource` comes from `sourceToward`. */
  judge(first: number, firstSource: number, second: TargetWord): Verdict {
    if (second.text !== undefined) return this.weigh(first, firstSource, second);
    const places = this.input.length + 1;
    const left = first * places + firstSource + 1;
    const right = second.word * places + (second.sources.length > 0 ? second.sources[0] + 1 : 0);
    const seam = this.seams.add(left, mix(right)) - 1;
    if (seam === this.verdicts.length) this.verdicts.push(this.weigh(first, firstSource, second));
    return this.verdicts[seam];
  }

  private weigh(first: number, firstSource: number, { word, text, sources }: TargetWord): Verdict {
    const { words, seams, base } = this.input.models;
    const seen = this.pairCount(first, word);
    const expected =
      (words.ngrams.count(first) * words.ngrams.count(word)) / (base.target.starts[base.frozenCount] + 1);
    const avoided = Math.max(Math.log((expected + 1) / (seen + 1)), 0);
    const verdict = { unattested: seen === 0, avoided, letterFit: 0, otherForm: 0, analogy: 0 };
    if (seen > 0) return verdict;

    const source = sources.length > 0 ? sources[0] : NOWHERE;
    verdict.letterFit = seams.letterMisfit(first, text?.toLowerCase() ?? base.target.vocabulary.words[word]);
    this.weighForm(firstSource, first, 'after', word, verdict);
    this.weighForm(source, word, 'before', first, verdict);
    if (this.isScant && first > END) verdict.otherForm += this.precedentsAgainst(first, firstSource, word, source);
    return verdict;
  }

  /**
   * Adds the evidence that another form of `word` belongs beside `governor`. The word translates the input's at
   * `position`.
   */
  private weighForm(
    position: number,
    word: number,
    side: Alternation['governor'],
    governor: number,
    verdict: Verdict,
  ): void {
    const { models } = this.input;
    const alternation = position === NOWHERE ? undefined : this.alternations[position];
    if (alternation?.governor !== side || !alternation.forms.includes(word) || governor <= END) return;
    let attested = 0;
    for (const form of alternation.forms) {
      if (this.isScant && shareGovernor(models.seams, word, form, side)) continue;
      attested += side === 'after' ? this.pairCount(form, governor) : this.pairCount(governor, form);
    }
    verdict.otherForm += (this.emphasis * attested) / (attested + 0.5);
    verdict.analogy += models.analogy.fit(alternation, word, governor);
  }

  private precedentsAgainst(first: number, firstSource: number, word: number, source: number): number {
    const { models, words } = this.input;
    const inOrder = firstSource !== NOWHERE && source === firstSource + 1;
    const governed = this.alternations[source]?.governor === 'after';
    const replaced = inOrder && governed && givesWay(models.seams, words[firstSource], words[source], word);
    const behindGovernor = governed && firstSource === source + 1;
    return (replaced || behindGovernor ? this.emphasis : 0) + (needsSequel(models.seams, first) ? 1 : 0);
  }
}
