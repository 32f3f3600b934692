import type { Metadata, Provenance } from '../../src-shared/memory.ts';
import type { Memory } from '../store/memory.ts';

/** What is known of an example that an engine cites, be it the memory's own or a reference's. */
export interface Citation {
  provenance: Provenance;
  metadata: Metadata;
  penalties: { collection: number; reference: number };
}

/** Undefined if the example has been deleted meanwhile, or its reference has gone. */
export function citationOf(memory: Memory, id: number): Citation | undefined {
  const { example, lender } = id < 0 ? (memory.references.example(id) ?? {}) : { example: memory.examples.get(id) };
  if (!example) return undefined;
  const { collection, metadata } = example;
  const author = metadata.changedAt === undefined ? metadata.createdBy : metadata.changedBy;
  const home = lender
    ? lender.facts.collections.find((each) => each.id === collection)
    : memory.collections.get(collection);
  return {
    provenance: {
      ...(lender ? { reference: lender.name } : { collection, doubt: memory.findings.doubtOf(id) }),
      author,
      date: metadata.changedAt ?? metadata.createdAt,
    },
    metadata,
    penalties: { collection: home?.penalty ?? 0, reference: lender?.penalty ?? 0 },
  };
}

export function withProvenance<Cited extends { id: number }>(
  { store }: { store: Memory },
  cited: Cited[],
): (Cited & Provenance)[] {
  return cited.map((each) => ({ ...each, ...citationOf(store, each.id)?.provenance }));
}
