import { availableParallelism } from 'node:os';
import { withThreads } from '../src-main/background/pool.ts';
import { buildIndex } from '../src-main/engine/corpus/indexing.ts';
import type { TuningCase } from '../src-main/engine/decoding/tuning/held-out.ts';
import { Engine } from '../src-main/engine/translator/engine.ts';
import type { DecoderName } from '../src-main/engine/translator/systems.ts';
import { trainModels } from '../src-main/engine/translator/training.ts';
import { plainSegment } from '../src-shared/segment.ts';
import { dataLines } from './data.ts';

/** A part of a data set, such as `casesOf('legal', 'dev')`. */
export function casesOf(set: string, part: 'train' | 'dev' | 'test', language = 'fr'): TuningCase[] {
  const [sources, references] = ['en', language].map((side) =>
    dataLines(`${set}/${part}.${side}${part === 'train' ? '.gz' : ''}`),
  );
  return sources.map((source, at) => ({ source: plainSegment(source), reference: references[at] }));
}

/** Trains on examples that get the ids 1, 2, 3 …, tunes on `dev`, and gives a maker of fresh engines. */
export async function trainedOn(
  examples: TuningCase[],
  engines: DecoderName[],
  dev: TuningCase[],
  language = 'fr',
): Promise<() => Engine> {
  const index = buildIndex(
    examples.map(({ source, reference }, at) => ({
      id: at + 1,
      collection: 1,
      source,
      target: plainSegment(reference),
    })),
  );
  const languages = { source: 'en', target: language };
  const models = await withThreads(availableParallelism(), (runner) =>
    trainModels(index, { languages, tune: { engines, cases: dev } }, runner),
  );
  return () => {
    const engine = new Engine(index, models);
    engine.setLanguages(languages);
    engine.setWeights(models.weights ?? {});
    return engine;
  };
}
