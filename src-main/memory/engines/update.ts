import type { CategoryRuling } from '../../../src-shared/categories.ts';
import type { LanguagePair, Term } from '../../../src-shared/memory.ts';
import type { CollectionSettings, ExampleText } from '../../engine/corpus/example-base.ts';
import type { IndexData } from '../../engine/corpus/indexing.ts';
import type { ModelData } from '../../engine/models/models.ts';
import type { ScorerData } from '../../engine/models/scorer.ts';
import { Engine } from '../../engine/translator/engine.ts';
import type { ReferenceIndex } from '../../engine/translator/references.ts';
import type { TunedWeights } from '../../engine/translator/systems.ts';

/** What an engine must be told to reach `revision`. What is absent has not changed. */
export interface Update {
  revision: number;
  removed: number[];
  added: ExampleText[];
  collections?: CollectionSettings[];
  /** All of them, by rank. */
  references?: ReferenceIndex[];
  terms?: Term[];
  /** As the engine faces them. */
  languages: LanguagePair;
  rulings?: CategoryRuling[];
  weights?: TunedWeights;
  /** Null for none. */
  scorer?: ScorerData | null;
}

/** All that it takes to make an engine, on any thread. */
export interface EngineSeed {
  index: IndexData;
  models?: ModelData;
  update: Update;
  /** The collections of the view that it answers for, if that names any. */
  scope?: number[];
}

export function createEngine({ index, models, update, scope }: EngineSeed): Engine {
  const engine = new Engine(index, models);
  applyUpdate(engine, update);
  engine.base.setScope(scope);
  return engine;
}

export function applyUpdate(
  engine: Engine,
  { removed, added, collections, references, terms, languages, rulings, weights, scorer }: Update,
): void {
  engine.setLanguages(languages);
  if (collections) engine.setCollections(collections);
  if (terms) engine.setTerms(terms);
  if (rulings) engine.setCategoryRulings(rulings);
  if (weights) engine.setWeights(weights);
  if (scorer !== undefined) engine.setScorer(scorer ?? undefined);
  for (const id of removed) engine.remove(id);
  for (const example of added) engine.add(example);
  if (references) engine.matcher.setReferences(references);
}
