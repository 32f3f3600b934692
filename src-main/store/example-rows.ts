import type { StoredExample } from '../../src-shared/browsing.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Example, ExampleText, Metadata, Pair } from '../../src-shared/memory.ts';
import { MAX_SEGMENT_LENGTH, type Segment } from '../../src-shared/segment.ts';

export interface TextRow {
  id: number;
  collection: number;
  source: string;
  target: string;
  source_tags: string | null;
  target_tags: string | null;
}

export interface ExampleRow extends TextRow {
  created_at: number | null;
  created_by: string | null;
  changed_at: number | null;
  changed_by: string | null;
  details: string | null;
}

export interface StoredRow extends ExampleRow {
  import: number | null;
  deleted_at: number | null;
}

type Value = string | number | null;

export const TEXT_COLUMNS = 'id, collection, source, target, source_tags, target_tags';
export const METADATA_COLUMNS = 'created_at, created_by, changed_at, changed_by, details';
export const PAIR_COLUMNS = `fingerprint, source, target, source_tags, target_tags, ${METADATA_COLUMNS}`;

/** Takes ids as a JSON array, and keeps their order. */
export const BY_IDS = 'FROM json_each(?) AS wanted CROSS JOIN stored_examples AS stored ON stored.id = wanted.value';

/** Takes the collection, the import, the revision and then `pairValues`. */
export const INSERT_EXAMPLE = `INSERT INTO examples (collection, import, revision, ${PAIR_COLUMNS})
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

export function textFromRow(row: TextRow): ExampleText {
  return {
    id: row.id,
    collection: row.collection,
    source: { text: row.source, tags: row.source_tags ? JSON.parse(row.source_tags) : [] },
    target: { text: row.target, tags: row.target_tags ? JSON.parse(row.target_tags) : [] },
  };
}

export function exampleFromRow(row: ExampleRow): Example {
  const metadata: Metadata = {};
  if (row.created_at !== null) metadata.createdAt = row.created_at;
  if (row.created_by !== null) metadata.createdBy = row.created_by;
  if (row.changed_at !== null) metadata.changedAt = row.changed_at;
  if (row.changed_by !== null) metadata.changedBy = row.changed_by;
  if (row.details) Object.assign(metadata, JSON.parse(row.details));
  return Object.assign(textFromRow(row), { metadata });
}

export function storedFromRow(row: StoredRow): StoredExample {
  const example: StoredExample = exampleFromRow(row);
  if (row.import !== null) example.import = row.import;
  if (row.deleted_at !== null) example.deletedAt = row.deleted_at;
  return example;
}

/** The values for `METADATA_COLUMNS`. */
export function metadataValues({ createdAt, createdBy, changedAt, changedBy, ...lists }: Metadata): Value[] {
  const details = Object.entries(lists).filter(([, list]) => list?.length);
  const json = details.length > 0 ? JSON.stringify(Object.fromEntries(details)) : null;
  return [createdAt ?? null, createdBy ?? null, changedAt ?? null, changedBy ?? null, json];
}

/** The values for `PAIR_COLUMNS`. */
export function pairValues({ source, target, metadata = {} }: Pair, print: number): Value[] {
  const tags = (segment: Segment): Value => (segment.tags.length > 0 ? JSON.stringify(segment.tags) : null);
  return [print, source.text, target.text, tags(source), tags(target), ...metadataValues(metadata)];
}

/** Equal for pairs with the same texts and with tags in the same places, whichever format wrote the tags. */
export function identity({ source, target }: Pair): string {
  const places = ({ tags }: Segment): string => tags.map(({ kind, at }) => kind[0] + at).join('');
  return `${source.text.length} ${places(source)} ${places(target)} ${source.text}${target.text}`;
}

/** A 47-bit hash of an identity. It is stored, so it can change only with a migration. */
export function fingerprint(identity: string): number {
  let low = 0x811c9dc5;
  let high = 0;
  for (let i = 0; i < identity.length; i++) {
    low = Math.imul(low ^ identity.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x5bd1e995) + 1;
  }
  return (high >>> 17) * 2 ** 32 + (low >>> 0);
}

/** Why a pair cannot be an example, if it cannot. */
export function pairFault({ source, target }: Pair): string | undefined {
  if (!source.text.trim()) return 'the source is empty';
  if (!target.text.trim()) return 'the target is empty';
  if (Math.max(source.text.length, target.text.length) <= MAX_SEGMENT_LENGTH) return undefined;
  return `a segment is longer than ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters`;
}

export function requireStorable(pair: Pair): void {
  const fault = pairFault(pair);
  if (fault) throw new UserError('invalid', `The example cannot be stored: ${fault}.`);
}
