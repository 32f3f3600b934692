import type { UnopenedMemory } from '../backups.ts';
import type { Collection } from '../memory.ts';
import type { Reference } from '../references.ts';
import type { Activity, MemorySummary, ModelState } from '../workspace.ts';

/** The open memory, and all about it that changes in the background. */
export interface MemoryStatus extends MemorySummary {
  /** The value for the `Exempla-Memory` header. */
  key: string;
  collections: Collection[];
  references: Reference[];
  models: ModelState;
  /** Those of the other direction, once that has been asked for. */
  reverseModels?: ModelState;
  /** The activities, under their documented name. */
  jobs: Activity[];
  unopened?: UnopenedMemory;
}
