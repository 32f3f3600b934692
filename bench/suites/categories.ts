import { bitextOf } from '../../src-main/engine/alignment/bitext.ts';
import { positions } from '../../src-main/engine/base/arrays.ts';
import { seededRandom, shuffle } from '../../src-main/engine/base/random.ts';
import { inlineRunner } from '../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../src-main/engine/corpus/indexing.ts';
import type { OptionPool } from '../../src-main/engine/decoding/option-pool.ts';
import { phraseDecoder, type System } from '../../src-main/engine/methods/phrase-based/decoder.ts';
import { bleu } from '../../src-main/engine/metrics/bleu.ts';
import { pairedBootstrap } from '../../src-main/engine/metrics/bootstrap.ts';
import { type Statistics, totalScore } from '../../src-main/engine/metrics/metric.ts';
import { induceCategories } from '../../src-main/engine/models/categories/induction.ts';
import { Engine } from '../../src-main/engine/translator/engine.ts';
import { DECODERS, SYSTEMS, type TunedWeights } from '../../src-main/engine/translator/systems.ts';
import { trainModels } from '../../src-main/engine/translator/training.ts';
import { type TrainedMemory, tuneEngines } from '../../src-main/engine/translator/tuning.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { without } from '../ablations.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const PAIRS = 2000;
const SEED = 1;

interface Outcome {
  byDefault: Statistics[];
  tuned: Statistics[];
  /** In percent. */
  coverage: number;
  milliseconds: number;
}

export default async function* (): AsyncIterable<Figure> {
  const pairs = shuffle(pairsOf('train', '.gz'), seededRandom(SEED)).slice(0, PAIRS);
  const index = buildIndex(
    pairs.map(([en, fr], at) => ({ id: at + 1, collection: 1, source: plainSegment(en), target: plainSegment(fr) })),
  );
  const memory = { index, models: await trainModels(index, {}, inlineRunner()) };
  const { result, cpu } = await timed(() => induceCategories(bitextOf(index.base), memory.models.alignments));
  yield {
    name: 'Induction',
    measured: `${result.count} categories, ${result.categories.length} members, ${cpu.toFixed(1)} s`,
  };

  const plain = await measure(without(SYSTEMS.ebmt, ['categories']), memory);
  const full = await measure(SYSTEMS.ebmt, memory);
  yield gain('BLEU, each tuned on dev', full.tuned, plain.tuned);
  yield gain('BLEU, default weights', full.byDefault, plain.byDefault);
  yield {
    name: 'Words in multi-word matches',
    measured: `${plain.coverage.toFixed(1)}% to ${full.coverage.toFixed(1)}%`,
    target: '+5',
    met: full.coverage - plain.coverage >= 5,
  };
  yield {
    name: 'CPU for a segment',
    measured: `${plain.milliseconds.toFixed(1)} to ${full.milliseconds.toFixed(1)} ms`,
  };
}

function pairsOf(part: string, suffix = ''): [string, string][] {
  const targets = dataLines(`tatoeba/${part}.fr${suffix}`);
  return dataLines(`tatoeba/${part}.en${suffix}`).map((source, line) => [source, targets[line]]);
}

/** Puts the system in the place of `ebmt` for a while, so that the tuner and the engine treat both sides alike. */
async function measure(system: System, memory: TrainedMemory): Promise<Outcome> {
  const { ebmt } = DECODERS;
  const engine = new Engine(memory.index, memory.models);
  const test = pairsOf('test');
  const translate = (weights: TunedWeights): Statistics[] => {
    engine.setWeights(weights);
    return test.map(([source, reference]) =>
      bleu.prepare([reference])(engine.translate(plainSegment(source), 'ebmt').target.text),
    );
  };
  const words = { all: 0, covered: 0 };
  try {
    DECODERS.ebmt = phraseDecoder({ ...system, sources: [...system.sources, (pool) => countCovered(pool, words)] });
    const byDefault = translate({});
    DECODERS.ebmt = phraseDecoder(system);
    const cases = pairsOf('dev').map(([source, reference]) => ({ source: plainSegment(source), reference }));
    const weights = await tuneEngines(memory, ['ebmt'], cases, inlineRunner());
    const { result: tuned, cpu } = await timed(() => translate(weights));
    return { byDefault, tuned, coverage: (100 * words.covered) / words.all, milliseconds: (1000 * cpu) / test.length };
  } finally {
    DECODERS.ebmt = ebmt;
  }
}

/** Counts the words that a fragment, a gapped fragment or a template matches together with another word. */
function countCovered({ input, table }: OptionPool, words: { all: number; covered: number }): void {
  const isWord = (position: number): boolean => input.tokens[position].kind !== 'punctuation';
  const covered = new Set<number>();
  for (const start of positions(0, input.length)) {
    for (const end of positions(start + 1, table.reach(start) + 1)) {
      for (const { kind, ownSources } of table.at(start, end)) {
        const matched = (kind === 'template' ? positions(start, end) : ownSources).filter(isWord);
        if (kind !== 'repair' && matched.length > 1) for (const position of matched) covered.add(position);
      }
    }
  }
  words.all += positions(0, input.length).filter(isWord).length;
  words.covered += covered.size;
}

function gain(name: string, full: Statistics[], without: Statistics[]): Figure {
  const { value, p } = pairedBootstrap(bleu, full, without);
  const [before, after] = [without, full].map((statistics) => totalScore(bleu, statistics).toFixed(2));
  return { name, measured: `${before} to ${after} (p = ${p.toFixed(3)})`, target: '+1', met: value >= 1 };
}
