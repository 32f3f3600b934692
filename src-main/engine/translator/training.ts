import { Aligner } from '../alignment/aligner.ts';
import { AlignmentsBuilder } from '../alignment/bitext.ts';
import { ExampleLinks } from '../alignment/example-links.ts';
import type { Runner } from '../base/runner.ts';
import { ExampleBase } from '../corpus/example-base.ts';
import { buildIndex, type IndexData } from '../corpus/indexing.ts';
import { Negations } from '../corpus/negations.ts';
import { heldOutForTuning, type TuningCase } from '../decoding/tuning/held-out.ts';
import { GeneralDictionary } from '../models/general-dictionary.ts';
import { alignExample, type LinkData, type LinkOptions, WordLinks } from '../models/links.ts';
import { estimateModels, type ModelData } from '../models/models.ts';
import { Paradigms } from '../models/paradigms.ts';
import { trainAlternations } from '../models/seams/alternations.ts';
import type { DecoderName, TunedWeights } from './systems.ts';
import { tuneEngines } from './tuning.ts';

export interface TrainedModels extends ModelData {
  /** The weights that training tuned, for the host to keep. They count once they are given to `Engine.setWeights`. */
  weights?: TunedWeights;
}

export interface TrainingOptions extends LinkOptions {
  /** Lines of target-language text for the language models. */
  extraText?: readonly string[];
  /** A spelling dictionary of the target language. */
  spelling?: { language: string; isWellSpelt(word: string): boolean };
  /** Models that were trained on the same index with the same options, and need not be trained again. */
  kept?: Partial<ModelData>;
  /**
   * Tunes these engines on `cases` or, without any, on examples that are held out of the index and of every model
   * meanwhile. A memory too small to spare any keeps the default weights.
   */
  tune?: { engines: readonly DecoderName[]; cases?: readonly TuningCase[] };
}

/** Aligns the indexed examples and estimates all that `ebmt`, `smt` and `best` need. */
export async function trainModels(index: IndexData, options: TrainingOptions, runner: Runner): Promise<TrainedModels> {
  const { entries = [], spelling, languages } = options;
  const base = new ExampleBase(index.base);
  if (languages) [base.source.language, base.target.language] = [languages.source, languages.target];
  const trained = await trainOnExamples(index, base, options, runner);
  const spelt = spelling && Paradigms.speltForms(base.target.vocabulary.words, spelling.language, spelling.isWellSpelt);
  return {
    ...trained,
    general: GeneralDictionary.train(entries),
    spelt,
    negations: Negations.train(base),
    alternations: trainAlternations(base, new ExampleLinks(trained.alignments)),
  };
}

async function trainOnExamples(
  index: IndexData,
  base: ExampleBase,
  options: TrainingOptions,
  runner: Runner,
): Promise<TrainedModels> {
  const { tune, extraText = [] } = options;
  const heldOut = tune && !tune.cases ? heldOutForTuning(base) : undefined;
  if (!tune || !heldOut) {
    const models = await trainUntuned(index, options, runner);
    return tune?.cases
      ? { ...models, weights: await tuneEngines({ index, models }, tune.engines, tune.cases, runner) }
      : models;
  }

  const { links, weights } = await tuneOnHeldOut(base, heldOut, tune.engines, options, runner);
  return { ...(await estimateModels(index.base, links, extraText, runner)), weights };
}

/** Gives the links of all examples. The trial's index and models are let go before the lasting ones are estimated. */
async function tuneOnHeldOut(
  base: ExampleBase,
  { hidden, cases }: NonNullable<ReturnType<typeof heldOutForTuning>>,
  engines: readonly DecoderName[],
  options: TrainingOptions,
  runner: Runner,
): Promise<{ links: LinkData; weights: TunedWeights }> {
  const kept = buildIndex(examplesOf(base, hidden));
  const trial = await trainUntuned(kept, { ...options, kept: undefined }, runner);
  const weights = await tuneEngines({ index: kept, models: trial }, engines, cases, runner);
  const aligner = new Aligner(trial.aligner);
  const keptLinks = new ExampleLinks(trial.alignments);
  const links = new AlignmentsBuilder();
  for (let example = 0, next = 0; example < base.count; example++) {
    links.add(hidden.has(example) ? alignExample(base, example, aligner) : keptLinks.of(next++));
  }
  return { links: { aligner: trial.aligner, alignments: links.build() }, weights };
}

async function trainUntuned(index: IndexData, options: TrainingOptions, runner: Runner): Promise<ModelData> {
  const { kept, extraText = [] } = options;
  const { aligner, alignments } = kept ?? {};
  const links = aligner && alignments ? { aligner, alignments } : await WordLinks.train(index, options, runner);
  return estimateModels(index.base, links, extraText, runner, kept);
}

function* examplesOf(base: ExampleBase, except: ReadonlySet<number>): Generator<ReturnType<ExampleBase['example']>> {
  for (let index = 0; index < base.count; index++) if (!except.has(index)) yield base.example(index);
}
