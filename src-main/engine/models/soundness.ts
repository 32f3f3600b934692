import { type Alignments, bitextOf, linkSource, linkTarget } from '../alignment/bitext.ts';
import { buildDictionary, Dictionary, type DictionaryData, NULL_WORD } from '../alignment/dictionary.ts';
import { sharedArray, withRoom } from '../base/arrays.ts';
import { type BaseData, ExampleBase } from '../corpus/example-base.ts';
import { negationsOf } from '../corpus/negations.ts';

// These were chosen on pairs of `legal` and `software` whose targets were swapped, against the pairs as they stand.
/** The log odds that an example is sound before it is looked at, and what they gain if the user wrote it. */
const PRIOR = 4;
const HANDWORK = 4;
/** What they lose if a negation stands on one side only, and the words do not settle the matter. */
const LOST_NEGATION = 4;
/** Under 1, since words are not independent, and each link counts on both sides. */
const EVIDENCE_WEIGHT = 0.6;
/** How often a sound example translates a well-known word as some other example does. */
const AS_ELSEWHERE = 0.9;
/** A word is half as well known as it can be once the other examples have it this often. */
const HALF_KNOWN = 3;
/** A link explains its words if the other examples give it this share of the rarer word's links. */
const LEAST_SHARE = 0.02;
/** The least and the greatest chance that a wrong target explains a word by accident. */
const [RARE, COMMON] = [0.05, 0.8];
/** An example that weighs less teaches nothing. */
const LEAST_WEIGHT = 0.15;
const STEPS = 254;
/** The evidence on a trained example is kept in a byte, in this many steps to a unit of log odds. */
const EVIDENCE_STEPS = 8;

/**
 * Weighs each example by how well its two sides explain each other. A word speaks for the pair if it is linked as in
 * other examples, and against it if it is well known and is not. A word that no other example has says nothing, so a
 * pair of rare words keeps its weight. The audit asks the same more thoroughly, but only when it is run.
 */
export class Soundness {
  /** For each example, one more than its weight in steps, or 0 if it has not been weighed. */
  private steps: Uint8Array;

  /** What the words of each example say of it, and the dictionary of those examples that teach. */
  static train(data: BaseData, alignments: Alignments): { soundness: Int8Array; dictionary: DictionaryData } {
    const [base, bitext] = [new ExampleBase(data), bitextOf(data)];
    const whole = buildDictionary(bitext, alignments);
    const evidence = sharedArray(Int8Array, base.count);
    const soundness = new Soundness(base, alignments, new Dictionary(whole), evidence);
    for (let example = 0; example < base.count; example++)
      evidence[example] = Math.min(Math.max(Math.round(EVIDENCE_STEPS * soundness.evidenceOn(example)), -127), 127);
    const teaches = (example: number): boolean => soundness.teaches(example);
    const isWhole = data.ids.every((_, example) => teaches(example));
    return { soundness: evidence, dictionary: isWhole ? whole : buildDictionary(bitext, alignments, teaches) };
  }

  /** `evidence` is on the trained examples. A later one is read when it is first asked about. */
  constructor(
    private readonly base: ExampleBase,
    private readonly alignments: Alignments,
    private readonly dictionary: Dictionary,
    private readonly evidence: Int8Array,
  ) {
    this.steps = new Uint8Array(base.count);
  }

  /** Whether translations may be put together from the example. One that does not teach is still a match. */
  teaches(example: number): boolean {
    if (!this.base.isLive(example)) return false;
    // With no evidence against it, not even a lost negation brings an example down so far.
    return (example < this.evidence.length && this.evidence[example] >= 0) || this.weightOf(example) >= LEAST_WEIGHT;
  }

  /** The chance that the example's target translates its source. */
  weightOf(example: number): number {
    if (example >= this.steps.length) this.steps = withRoom(this.steps, example + 1);
    this.steps[example] ||= 1 + Math.round(STEPS / (1 + Math.exp(-this.logOddsOf(example))));
    return (this.steps[example] - 1) / STEPS;
  }

  private logOddsOf(example: number): number {
    const { base } = this;
    if (base.corrections.has(example)) return Infinity;
    const evidence =
      example < this.evidence.length ? this.evidence[example] / EVIDENCE_STEPS : this.evidenceOn(example);
    const logOdds = PRIOR + (base.handwork.has(example) ? HANDWORK : 0) + evidence;
    return logOdds < 2 * PRIOR && negationsOf(base).isOneSided(example) ? logOdds - LOST_NEGATION : logOdds;
  }

  /** What its words add to an example's log odds. */
  private evidenceOn(example: number): number {
    const { base, alignments, dictionary } = this;
    const words = { source: base.source.sentence(example), target: base.target.sentence(example) };
    // A trained example is in the dictionary, and may not vouch for itself.
    const own = Number(example < base.frozenCount);
    const explained = { source: new Uint8Array(words.source.length), target: new Uint8Array(words.target.length) };
    for (let at = alignments.starts[example]; at < alignments.starts[example + 1]; at++) {
      const [i, j] = [linkSource(alignments.links[at]), linkTarget(alignments.links[at])];
      const [source, target] = [words.source[i], words.target[j]];
      const rarer = Math.min(dictionary.countOf('source', source), dictionary.countOf('target', target));
      if (
        dictionary.linksBetween(source, target) - own >= Math.max(1, LEAST_SHARE * rarer) ||
        base.source.vocabulary.words[source] === base.target.vocabulary.words[target]
      )
        explained.source[i] = explained.target[j] = 1;
    }
    let evidence = 0;
    for (const side of ['source', 'target'] as const) {
      words[side].forEach((word, at) => {
        const seen = Math.max(0, dictionary.countOf(side, word) - own);
        const ifWrong = Math.min(RARE + (2 * seen) / base.frozenCount, COMMON);
        const unlinked = side === 'source' ? dictionary.forward(word, NULL_WORD) : dictionary.reverse(NULL_WORD, word);
        const ifSound = (AS_ELSEWHERE * (1 - unlinked) * seen) / (seen + HALF_KNOWN);
        if (ifSound > ifWrong)
          evidence += Math.log(explained[side][at] ? ifSound / ifWrong : (1 - ifSound) / (1 - ifWrong));
        else if (seen === 0) evidence += explained[side][at];
      });
    }
    return EVIDENCE_WEIGHT * evidence;
  }
}
