import type { Metadata } from '../../src-shared/memory.ts';

/** A stock phrase comes back thousands of times in a large file, each time from another document. */
const MAX_MERGED_ENTRIES = 50;

function union<T>(kept: T[] = [], offered: T[] = []): T[] {
  const room = MAX_MERGED_ENTRIES - kept.length;
  if (room <= 0) return kept;
  const known = new Set(kept.map((entry) => JSON.stringify(entry)));
  return [...kept, ...offered.filter((entry) => !known.has(JSON.stringify(entry))).slice(0, room)];
}

/**
 * What two records of one pair know together: the earlier creation, the later change, and the notes, properties and
 * contexts of both. Undefined when `offered` adds nothing.
 */
export function mergeMetadata(kept: Metadata, offered: Metadata = {}): Metadata | undefined {
  const gained: Metadata = {};
  const older = (offered.createdAt ?? Infinity) < (kept.createdAt ?? Infinity);
  const newer = (offered.changedAt ?? -Infinity) > (kept.changedAt ?? -Infinity);
  if (older) gained.createdAt = offered.createdAt;
  if (offered.createdBy && (older || !kept.createdBy)) gained.createdBy = offered.createdBy;
  if (newer) gained.changedAt = offered.changedAt;
  if (offered.changedBy && (newer || !kept.changedBy)) gained.changedBy = offered.changedBy;
  for (const key of ['notes', 'properties', 'contexts'] as const) {
    if (!offered[key]?.length) continue;
    const list = union<unknown>(kept[key], offered[key]);
    if (list.length > (kept[key]?.length ?? 0)) Object.assign(gained, { [key]: list });
  }
  return Object.keys(gained).length > 0 ? { ...kept, ...gained } : undefined;
}
