import { facing } from '../../../src-shared/view.ts';
import type { Part } from '../../store/connection.ts';
import type { Memory } from '../../store/memory.ts';
import { exampleFacing, rulingFacing } from '../models/facing.ts';
import { ScorerFiles } from '../models/scorer-files.ts';
import { storedWeights } from '../models/settings.ts';
import { isWithinReach, type Snapshot } from '../models/snapshot.ts';
import { lendingOf, lentCollections } from './lending.ts';
import type { EngineSeed, Update } from './update.ts';

/** Of a change too large to follow, an update adds this many examples: enough for what was confirmed beside it. */
const LATEST = 100;

/** It always removes all that has been edited or deleted. `signature` is what the references had at the last update. */
export function updateSince(memory: Memory, snapshot: Snapshot, revision: number, signature: string): Update {
  const latest = isWithinReach(memory, revision) ? undefined : LATEST;
  const hasChanged = (part: Part | 'references'): boolean =>
    part === 'references' ? memory.references.signature() !== signature : memory.revisionOf(part) > revision;
  return readUpdate(memory, snapshot, revision, hasChanged, latest);
}

/** The seed of an engine for the memory as it stands. */
export function seedOf(memory: Memory, snapshot: Snapshot): EngineSeed {
  const { revision, index, models } = snapshot;
  return { index, models: models?.data, update: readUpdate(memory, snapshot, revision, () => true) };
}

function readUpdate(
  memory: Memory,
  snapshot: Snapshot,
  since: number,
  wanted: (part: Part | 'references') => boolean,
  latest?: number,
): Update {
  const { direction } = snapshot;
  return memory.read(() => {
    const lending = wanted('references') ? lendingOf(memory, snapshot) : undefined;
    const { revision, removed, added } = memory.examples.changesSince(since, latest);
    const handwork = memory.handwork.of(added.map(({ id }) => id));
    return {
      revision,
      removed: removed.concat(lending?.recalled ?? []),
      references: lending?.references,
      added: added.map((example) =>
        exampleFacing(direction, example, memory.links.get(example.id), handwork.get(example.id)),
      ),
      collections:
        lending || wanted('collections')
          ? [...memory.collections.all(), ...lentCollections(memory, snapshot)]
          : undefined,
      terms: lending || wanted('terms') ? memory.bindingTerms(direction) : undefined,
      languages: facing(direction, memory.languages),
      rulings: wanted('categories')
        ? memory.categoryRulings.all().map((ruling) => rulingFacing(direction, ruling))
        : undefined,
      weights: wanted('settings') ? storedWeights(memory, direction) : undefined,
      scorer: wanted('settings') ? (new ScorerFiles(memory, direction).inUse() ?? null) : undefined,
    };
  });
}
