import type { Fault } from '../../../../src-shared/audit.ts';
import { sum } from '../../base/arrays.ts';
import type { Runner } from '../../base/runner.ts';
import { logistic, wordEvidence, worstEnd } from '../evidence.ts';
import { LengthModel } from '../lengths.ts';
import { type Lesson, Lexicon, lessonOf, linkWords } from '../lexicon.ts';
import { TranslationOdds } from '../translation-odds.ts';
import { type Both, both, MAX_WORDS, SOURCE, TARGET, type Wordbook, type Words } from '../wordbook.ts';

/** The examples to judge. */
export interface PairList {
  count: number;
  words(pair: number): Both<Words>;
  /** In characters. */
  lengths(pair: number): Both<number>;
  /** False for a pair that the lexicon must not learn from: a copy of another, or one with a known fault. */
  teaches(pair: number): boolean;
}

/** The aligner is trained on at most this many words, spread evenly. Other pairs are judged as new text. */
const TRAINING_WORDS = 3_000_000;
/**
 * The factor for the words' log evidence. It is under 1, as words are not independent and each link counts on both
 * sides.
 */
const EVIDENCE_WEIGHT = 0.4;
/** The log odds of a pair's being misaligned before it is looked at. */
const PRIOR = -2;
const LEAST_SCORE = 0.25;
/** A partial pair is this many standard deviations from the expected length, or more. */
const PARTIAL_DEVIATION = 3;
/** The evidence that the shorter side of a partial pair has for it. */
const PARTIAL_EVIDENCE = 3;

function trainingSample(pairs: PairList): number[] {
  const all = Array.from({ length: pairs.count }, (_, pair) => pair).filter((pair) => pairs.teaches(pair));
  const words = sum(all.map((pair) => sum(pairs.words(pair).map(({ length }) => length))));
  const share = Math.min(1, TRAINING_WORDS / words);
  return all.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

/**
 * Finds pairs whose words do not explain each other. Each is judged by a lexicon without its own links, since its rare
 * words would otherwise vouch for it.
 */
export async function checkAlignments(book: Wordbook, pairs: PairList, runner: Runner): Promise<Map<number, Fault>> {
  const faults = new Map<number, Fault>();
  const sample = trainingSample(pairs);
  if (sample.length === 0) return faults;
  const taught = sample.map((pair) => pairs.words(pair));
  const links = await linkWords(book, taught, runner);
  const lesson = (at: number): Lesson => lessonOf(book, taught[at], links.of(at));
  const lexicon = new Lexicon();
  for (const at of sample.keys()) lexicon.learn(lesson(at));
  const texts = both((side) => taught.map((words) => words[side]));
  const odds = new TranslationOdds(book, lexicon, texts);
  const lengths = LengthModel.fit(sample.map((pair) => pairs.lengths(pair)));

  for (let pair = 0, next = 0; pair < pairs.count; pair++) {
    if (pair % 1000 === 0) runner.report({ stage: 'Judging examples', done: pair, total: pairs.count });
    if (!pairs.teaches(pair)) continue;
    const own = sample[next] === pair ? lesson(next++) : undefined;
    const words = pairs.words(pair);
    const [source, target] = both((side) => odds.read(side, words[side], own));
    const evidence = wordEvidence(source, target, odds.clues(source, target, own));
    const fault = faultOf(evidence, lengths.deviation(...pairs.lengths(pair)));
    if (fault) faults.set(pair, fault);
  }
  return faults;
}

function faultOf(evidence: Both<Float32Array>, deviation: number): Fault | undefined {
  const totals = evidence.map(sum);
  const [longer, shorter] = deviation > 0 ? [TARGET, SOURCE] : [SOURCE, TARGET];
  const whole = evidence[longer].length < MAX_WORDS;
  if (Math.abs(deviation) >= PARTIAL_DEVIATION && totals[shorter] >= PARTIAL_EVIDENCE) {
    const score = 0.9 * logistic(Math.abs(deviation) - 5 - (whole ? worstEnd(evidence[longer]) : 0) / 3);
    const reason = `Part of the ${longer === SOURCE ? 'source is missing from the target' : 'target is not in the source'}.`;
    return score >= LEAST_SCORE ? { kind: 'partial', score, reason } : undefined;
  }
  const logOdds = PRIOR - EVIDENCE_WEIGHT * sum(totals) + Math.log1p(Math.max(0, deviation ** 2 - 9) / 4);
  // It nears 1 slowly, so that the surest findings keep their order when they are rounded.
  const score = 0.5 + (0.5 * logOdds) / (2 + Math.abs(logOdds));
  if (score < LEAST_SCORE) return undefined;
  return { kind: 'misaligned', score, reason: 'The target does not seem to translate the source.' };
}
