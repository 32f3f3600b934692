import type { Provenance } from '../../src-shared/api/replies.ts';
import type { Example } from '../../src-shared/memory.ts';

export function provenanceOf({ collection, metadata }: Partial<Example> = {}): Provenance {
  const author = metadata?.changedAt === undefined ? metadata?.createdBy : metadata.changedBy;
  return { collection, author, date: metadata?.changedAt ?? metadata?.createdAt };
}
