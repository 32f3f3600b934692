import type { Part } from '../../store/connection.ts';
import type { Memory } from '../../store/memory.ts';
import { storedWeights } from '../models/settings.ts';
import type { Snapshot } from '../models/snapshot.ts';
import type { EngineSeed, Update } from './update.ts';

export function updateSince(memory: Memory, revision: number): Update {
  return readUpdate(memory, revision, (part) => memory.revisionOf(part) > revision);
}

/** The seed of an engine for the memory as it stands. */
export function seedOf(memory: Memory, { revision, index, models }: Snapshot): EngineSeed {
  return { index, models: models?.data, update: readUpdate(memory, revision, () => true) };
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
      rulings: wanted('categories') ? memory.categoryRulings.all() : undefined,
      weights: wanted('settings') ? storedWeights(memory) : undefined,
    };
  });
}
