import { sentenceAt, sentenceCount } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { packLink } from '../bitext.ts';
import type { AlignmentMethod } from '../method.ts';
import { PairCounts, type PairCountsData } from '../pair-counts.ts';
import { ScoredLinksBuilder } from '../scored-links.ts';

interface Parameters {
  stems: string[][];
  pairs: PairCountsData;
  totals: Float64Array[];
  jumps: Float64Array[];
}

const REACH = 8;
const NULL_RATE = 0.1;
const SMOOTHING = 1e-5;
const LONGEST = 200;
const SCHEDULE = ['1', '1', '1', 'hmm', 'hmm', 'hmm'];

const stem = (word: string): string => word.slice(0, 5);
const bucket = (jump: number): number => Math.max(-REACH, Math.min(REACH, jump)) + REACH;

/** Posteriors by generated word, then by given word. Without `jumps` this is Model 1. */
function posteriors(emit: Float64Array[], jumps?: Float64Array, counts?: Float64Array): [Float64Array[], number] {
  const size = emit[0].length;
  const empty = NULL_RATE * 1e-3;
  let logLikelihood = 0;
  if (!jumps) {
    const rows = emit.map((row) => {
      const sum = row.reduce((total, value) => total + value, empty);
      logLikelihood += Math.log(sum / size);
      return row.map((value) => value / sum);
    });
    return [rows, logLikelihood];
  }
  const move = Float64Array.from({ length: 2 * size + 1 }, (_, at) => jumps[bucket(at - size)]);
  const masses = [new Float64Array(size + 1).fill(1, 0, 1)];
  const scales: number[] = [];
  const linked = emit.map((row, j) => {
    const mass = masses[j];
    const here = new Float64Array(size);
    for (let from = 0; from <= size; from++) {
      if (mass[from] > 1e-5) for (let i = 0; i < size; i++) here[i] += mass[from] * move[size + i + 1 - from] * row[i];
    }
    const scale = here.reduce((total, value) => total + value, empty);
    masses.push(mass.map((value, at) => (value * empty + (at > 0 ? here[at - 1] : 0)) / scale));
    scales.push(scale);
    logLikelihood += Math.log(scale);
    return here;
  });
  let after = new Float64Array(size + 1).fill(1);
  for (let j = emit.length - 1; j >= 0; j--) {
    const before = new Float64Array(size + 1);
    for (let from = 0; from <= size; from++) {
      if (masses[j][from] <= 1e-5) continue;
      before[from] = (empty * after[from]) / scales[j];
      for (let i = 0; i < size; i++) {
        const step = (move[size + i + 1 - from] * emit[j][i] * after[i + 1]) / scales[j];
        before[from] += step;
        if (counts) counts[bucket(i + 1 - from)] += step * masses[j][from];
      }
    }
    for (let i = 0; i < size; i++) linked[j][i] *= after[i + 1] / scales[j];
    after = before;
  }
  return [linked, logLikelihood];
}

function scorePair(
  { pairs, totals, jumps }: Parameters,
  sides: number[][],
  visit: (i: number, j: number, forward: number, reverse: number) => void,
  jumpCounts: Float64Array[] = [],
): number[] {
  const [source, target] = sides.map((side) => side.slice(0, LONGEST));
  if (source.length === 0 || target.length === 0) return [0, 0];
  const table = new PairCounts(pairs);
  const toTarget = target.map(() => new Float64Array(source.length));
  const toSource = source.map(() => new Float64Array(target.length));
  for (let i = 0; i < source.length; i++) {
    for (let j = 0; j < target.length; j++) {
      const count = table.get(source[i], target[j]) + SMOOTHING;
      toTarget[j][i] = count / (totals[0][source[i]] + 0.01);
      toSource[i][j] = count / (totals[1][target[j]] + 0.01);
    }
  }
  const [forward, forwardLog] = posteriors(toTarget, jumps[0], jumpCounts[0]);
  const [reverse, reverseLog] = posteriors(toSource, jumps[1], jumpCounts[1]);
  for (let i = 0; i < source.length; i++)
    for (let j = 0; j < target.length; j++) visit(i, j, forward[j][i], reverse[i][j]);
  return [forwardLog, reverseLog];
}

function scoreInto(scored: ScoredLinksBuilder, parameters: Parameters, sides: number[][]): void {
  scorePair(parameters, sides, (i, j, forward, reverse) => {
    if (forward + reverse > 0.1) scored.add(packLink(i, j), forward, reverse);
  });
  scored.endPair();
}

/** Model 1 and then an HMM in each direction, on stems, trained to agree (Liang, Taskar and Klein 2006). */
export const best: AlignmentMethod<Parameters> = {
  async train(bitext, _options, job) {
    const stems = [new Vocabulary(), new Vocabulary()];
    const stemOf = [bitext.sourceWords, bitext.targetWords].map((words, side) =>
      words.map((word) => stems[side].add(stem(word))),
    );
    const sentences = [bitext.source, bitext.target];
    const pairAt = (pair: number): number[][] =>
      sentences.map((all, side) => Array.from(sentenceAt(all, pair), (word) => stemOf[side][word]));
    const count = sentenceCount(bitext.source);
    let parameters: Parameters = {
      stems: stems.map(({ words }) => words),
      pairs: new PairCounts().freeze(),
      totals: stems.map(({ size }) => new Float64Array(size)),
      jumps: [],
    };
    for (const [round, model] of SCHEDULE.entries()) {
      const pairs = new PairCounts();
      const totals = stems.map(({ size }) => new Float64Array(size));
      const jumpCounts = stems.map(() => new Float64Array(2 * REACH + 1).fill(1));
      const logs = [0, 0];
      for (let pair = 0; pair < count; pair++) {
        const sides = pairAt(pair);
        const tally = (i: number, j: number, forward: number, reverse: number): void => {
          const agreed = forward * reverse;
          if (agreed < 1e-4) return;
          pairs.add(sides[0][i], sides[1][j], agreed);
          totals[0][sides[0][i]] += agreed;
          totals[1][sides[1][j]] += agreed;
        };
        for (const [side, log] of scorePair(parameters, sides, tally, jumpCounts).entries()) logs[side] += log;
      }
      const jumps = jumpCounts.map((counts) => {
        const sum = counts.reduce((total, value) => total + value);
        return counts.map((value, at) => value / sum / (model === 'hmm' && at % (2 * REACH) === 0 ? REACH : 1));
      });
      const next = SCHEDULE[round + 1] ?? 'hmm';
      parameters = { ...parameters, pairs: pairs.freeze(), totals, jumps: next === 'hmm' ? jumps : [] };
      for (const [side, direction] of (['forward', 'reverse'] as const).entries()) {
        const perplexity = Math.exp(-logs[side] / Math.max(1, sentences[1 - side].words.length - count));
        const iteration = { model, direction, number: round + 1 - SCHEDULE.indexOf(model), perplexity };
        job.report({ stage: 'Aligning words', done: round + 1, total: SCHEDULE.length, iteration });
      }
    }
    const scored = new ScoredLinksBuilder();
    for (let pair = 0; pair < count; pair++) scoreInto(scored, parameters, pairAt(pair));
    return { parameters, scored: scored.build() };
  },

  scorer(parameters) {
    const stems = parameters.stems.map((words) => new Vocabulary(words));
    return (...words) => {
      const scored = new ScoredLinksBuilder();
      const sides = words.map((side, at) => side.map((word) => Math.max(0, stems[at].find(stem(word)))));
      scoreInto(scored, parameters, sides);
      return scored.build();
    };
  },
};
