import { plainSegment } from '../../../src-shared/segment.ts';
import { AGREEMENT, Aligner, type AlignerName, trainAligner } from '../alignment/aligner.ts';
import { AlignmentsBuilder } from '../alignment/bitext.ts';
import { ExampleLinks, settleLinks } from '../alignment/example-links.ts';
import type { Runner } from '../base/runner.ts';
import { ExampleBase } from '../corpus/example-base.ts';
import { buildIndex, type IndexData } from '../corpus/indexing.ts';
import { heldOutForTuning } from '../decoding/tuning/held-out.ts';
import { type TuningCase, tuneEngines } from '../decoding/tuning/tuner.ts';
import { alignExample, type ModelData } from '../models/models.ts';
import { bitextOf, estimateModels } from '../models/training.ts';
import type { TermText } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';
import type { DecoderName } from './systems.ts';

export type { ModelData };

export interface TrainingOptions {
  alignment?: AlignerName;
  terms?: readonly TermText[];
  /** Lines of target-language text for the language models. */
  extraText?: readonly string[];
  /**
   * Tunes these engines on `cases` or, without any, on examples that are held out of the index and of every model
   * meanwhile. A memory too small to spare any keeps the default weights.
   */
  tune?: { engines: readonly DecoderName[]; cases?: readonly TuningCase[] };
}

/** The least probability of a link that translation relies on. Chosen on BLEU, which likes more links than AER does. */
export const LINK_THRESHOLD = 0.4;

/** Aligns the indexed examples and estimates all that `ebmt`, `smt` and `best` need. */
export async function trainModels(index: IndexData, options: TrainingOptions, runner: Runner): Promise<ModelData> {
  const { tune, extraText = [] } = options;
  const base = new ExampleBase(index.base);
  const heldOut = tune && !tune.cases ? heldOutForTuning(base) : undefined;
  if (!tune || !heldOut) {
    const models = await trainUntuned(index, options, runner);
    return tune?.cases
      ? { ...models, weights: await tuneEngines({ index, models }, tune.engines, tune.cases, runner) }
      : models;
  }

  const { aligner, alignments, weights } = await tuneOnHeldOut(base, heldOut, tune.engines, options, runner);
  return { ...(await estimateModels(index.base, aligner, alignments, extraText, runner)), weights };
}

/** Gives the links of all examples. The trial's index and models are let go before the lasting ones are estimated. */
async function tuneOnHeldOut(
  base: ExampleBase,
  { hidden, cases }: NonNullable<ReturnType<typeof heldOutForTuning>>,
  engines: readonly DecoderName[],
  options: TrainingOptions,
  runner: Runner,
): Promise<Pick<ModelData, 'aligner' | 'alignments' | 'weights'>> {
  const kept = buildIndex(examplesOf(base, hidden));
  const trial = await trainUntuned(kept, options, runner);
  const weights = await tuneEngines({ index: kept, models: trial }, engines, cases, runner);
  const aligner = new Aligner(trial.aligner);
  const keptLinks = new ExampleLinks(trial.alignments);
  const links = new AlignmentsBuilder();
  for (let example = 0, next = 0; example < base.count; example++) {
    links.add(hidden.has(example) ? alignExample(base, example, aligner) : keptLinks.of(next++));
  }
  return { aligner: trial.aligner, alignments: links.build(), weights };
}

async function trainUntuned(index: IndexData, options: TrainingOptions, runner: Runner): Promise<ModelData> {
  const { aligner, alignments } = await alignExamples(index, options, runner);
  return estimateModels(index.base, aligner, alignments, options.extraText ?? [], runner);
}

async function alignExamples(
  index: IndexData,
  { alignment, terms = [] }: TrainingOptions,
  runner: Runner,
): Promise<Pick<ModelData, 'aligner' | 'alignments'>> {
  const base = new ExampleBase(index.base);
  const keys = (text: string): string[] => tokenise(plainSegment(text)).map(({ key }) => key);
  const approved = terms.filter(({ status }) => status === 'approved');
  const { model, alignments } = await trainAligner(
    bitextOf(index.base),
    {
      model: alignment,
      threshold: (alignment ?? AGREEMENT) === AGREEMENT ? LINK_THRESHOLD : undefined,
      terms: approved.map(({ source, target }) => ({ source: keys(source), target: keys(target) })),
      corrections: base.corrections,
    },
    runner,
  );
  const given = new ExampleLinks(alignments);
  const settled = new AlignmentsBuilder();
  for (let example = 0; example < base.count; example++) {
    settled.add(base.corrections.has(example) ? given.of(example) : settleLinks(base, example, given.of(example)));
  }
  return { aligner: model, alignments: settled.build() };
}

function* examplesOf(base: ExampleBase, except: ReadonlySet<number>): Generator<ReturnType<ExampleBase['example']>> {
  for (let index = 0; index < base.count; index++) if (!except.has(index)) yield base.example(index);
}
