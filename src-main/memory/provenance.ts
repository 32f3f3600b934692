import type { Provenance } from '../../src-shared/api/replies.ts';
import type { Example } from '../../src-shared/memory.ts';
import type { OpenMemory } from './open-memory.ts';

export function provenanceOf({ collection, metadata }: Partial<Example> = {}): Provenance {
  const author = metadata?.changedAt === undefined ? metadata?.createdBy : metadata.changedBy;
  return { collection, author, date: metadata?.changedAt ?? metadata?.createdAt };
}

export function withProvenance<Cited extends { id: number }>(
  { store }: OpenMemory,
  cited: Cited[],
): (Cited & Provenance)[] {
  return cited.map((citation) => ({ ...citation, ...provenanceOf(store.examples.get(citation.id)) }));
}
