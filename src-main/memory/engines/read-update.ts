import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing, termsFacing } from '../../../src-shared/view.ts';
import type { Part } from '../../store/connection.ts';
import type { Memory } from '../../store/memory.ts';
import { exampleFacing, rulingFacing } from '../models/facing.ts';
import { ScorerFiles } from '../models/scorer-files.ts';
import { storedWeights } from '../models/settings.ts';
import { isWithinReach, type Snapshot } from '../models/snapshot.ts';
import type { EngineSeed, Update } from './update.ts';

/** Of a change too large to follow, an update adds this many examples: enough for what was confirmed beside it. */
const LATEST = 100;

/** It always removes all that has been edited or deleted. */
export function updateSince(memory: Memory, direction: Direction, revision: number): Update {
  const latest = isWithinReach(memory, revision) ? undefined : LATEST;
  return readUpdate(memory, direction, revision, (part) => memory.revisionOf(part) > revision, latest);
}

/** The seed of an engine for the memory as it stands. */
export function seedOf(memory: Memory, { direction, revision, index, models }: Snapshot): EngineSeed {
  return { index, models: models?.data, update: readUpdate(memory, direction, revision, () => true) };
}

function readUpdate(
  memory: Memory,
  direction: Direction,
  since: number,
  wanted: (part: Part) => boolean,
  latest?: number,
): Update {
  return memory.read(() => {
    const { revision, removed, added } = memory.examples.changesSince(since, latest);
    const handwork = memory.handwork.of(added.map(({ id }) => id));
    return {
      revision,
      removed,
      added: added.map((example) =>
        exampleFacing(direction, example, memory.links.get(example.id), handwork.get(example.id)),
      ),
      collections: wanted('collections') ? memory.collections.all() : undefined,
      terms: wanted('terms') ? termsFacing(direction, memory.terms.all()) : undefined,
      languages: facing(direction, memory.languages),
      rulings: wanted('categories')
        ? memory.categoryRulings.all().map((ruling) => rulingFacing(direction, ruling))
        : undefined,
      weights: wanted('settings') ? storedWeights(memory, direction) : undefined,
      scorer: wanted('settings') ? (new ScorerFiles(memory, direction).inUse() ?? null) : undefined,
    };
  });
}
