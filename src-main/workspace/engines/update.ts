import type { Collection, Term } from '../../../src-shared/memory.ts';
import type { ExampleText } from '../../engine/corpus/example-base.ts';
import { Engine } from '../../engine/engine.ts';
import type { IndexData } from '../../engine/index.ts';
import type { TunedWeights } from '../../engine/smt/systems.ts';
import type { ModelData } from '../../engine/training.ts';
import type { Part } from '../../store/connection.ts';
import type { Memory } from '../../store/memory.ts';
import { storedWeights } from '../models/settings.ts';
import type { Snapshot } from '../models/snapshot.ts';

/** What an engine must be told to reach `revision`. What is absent has not changed. */
export interface Update {
  revision: number;
  removed: number[];
  added: ExampleText[];
  collections?: Collection[];
  terms?: Term[];
  weights?: TunedWeights;
}

/** All that it takes to make an engine, on any thread. */
export interface EngineSeed {
  index: IndexData;
  models?: ModelData;
  update: Update;
}

export function updateSince(memory: Memory, revision: number): Update {
  return readUpdate(memory, revision, (part) => memory.revisionOf(part) > revision);
}

/** The seed of an engine for the memory as it stands. */
export function seedOf(memory: Memory, { revision, index, models }: Snapshot): EngineSeed {
  return { index, models: models?.data, update: readUpdate(memory, revision, () => true) };
}

export function createEngine({ index, models, update }: EngineSeed): Engine {
  const engine = new Engine(index, models);
  applyUpdate(engine, update);
  return engine;
}

export function applyUpdate(engine: Engine, { removed, added, collections, terms, weights }: Update): void {
  if (collections) engine.setCollections(collections);
  if (terms) engine.setTerms(terms);
  if (weights) engine.setWeights(weights);
  for (const id of removed) engine.remove(id);
  for (const example of added) engine.add(example);
}

function readUpdate(memory: Memory, since: number, wanted: (part: Part) => boolean): Update {
  return memory.read(() => {
    const { revision, removed, added } = memory.examples.changesSince(since);
    return {
      revision,
      removed,
      added: added.map((example) => ({ ...example, links: memory.links.get(example.id) })),
      collections: wanted('collections') ? memory.collections.all() : undefined,
      terms: wanted('terms') ? memory.terms.all() : undefined,
      weights: wanted('settings') ? storedWeights(memory) : undefined,
    };
  });
}
