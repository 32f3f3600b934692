import type { Connection } from './connection.ts';
import { BY_IDS } from './example-rows.ts';

/** An example with what it is filtered and sorted by. The flags are 0 or 1. */
export interface ListedRow {
  id: number;
  collection: number;
  import: number | null;
  source: string;
  target: string;
  createdAt: number | null;
  createdBy: string | null;
  changedAt: number | null;
  changedBy: string | null;
  isDeleted: number;
  isQuarantined: number;
  hasTags: number;
  hasNotes: number;
}

/** What a search can read of an example. */
const SEARCHED = {
  source: 'source',
  target: 'target',
  notes: `coalesce((SELECT group_concat(atom, char(10)) FROM json_tree(details)
    WHERE type = 'text' AND fullkey NOT LIKE '$.contexts%'), '')`,
};

export type SearchedField = keyof typeof SEARCHED;

/** The changes that can move an example between the quarantine and the bin without touching its row. */
const MAY_SHIFT_QUARANTINE = `SELECT 1 FROM changes WHERE revision > @revision AND (original IS NOT NULL
  OR deleted_collection IS NOT NULL OR EXISTS (SELECT 1 FROM mark_history WHERE change = changes.id AND list = 'discarded'))`;

/** What an index of the examples reads, those in the bin included. */
export class Listing {
  constructor(private readonly db: Connection) {}

  ids(): number[] {
    return this.db.column<number>('SELECT id FROM stored_examples').sort((a, b) => a - b);
  }

  /** The examples of a collection that are not in the bin. */
  idsIn(collection: number): number[] {
    return this.db.column('SELECT id FROM visible_examples WHERE collection = ?', collection);
  }

  /** A page of the examples that are not in the bin, in id order. */
  visibleIds(offset: number, limit: number): number[] {
    return this.db.column('SELECT id FROM visible_examples ORDER BY id LIMIT ? OFFSET ?', limit, offset);
  }

  /** The examples that have come, gone or changed in any way since a revision, in ascending order. */
  idsChangedSince(revision: number): number[] {
    const sql = `SELECT id FROM examples WHERE revision > @revision
      UNION ALL SELECT example FROM history WHERE revision > @revision
      UNION ALL SELECT id FROM purged WHERE purged_in > @revision
      UNION ALL SELECT id FROM examples WHERE import IN (SELECT id FROM imports WHERE revision > @revision)
      UNION ALL SELECT example FROM quarantines WHERE EXISTS (${MAY_SHIFT_QUARANTINE})`;
    return [...new Set(this.db.column<number>(sql, { revision }))].sort((a, b) => a - b);
  }

  /** Those of the ids that there are, in the order given. */
  rows(ids: Iterable<number>): ListedRow[] {
    const sql = `SELECT stored.id, collection, import, source, target, created_at AS createdAt, created_by AS createdBy,
      changed_at AS changedAt, changed_by AS changedBy, deleted_at IS NOT NULL AS isDeleted,
      deleted_at IS NOT NULL AND EXISTS (SELECT 1 FROM quarantined WHERE quarantined.id = stored.id) AS isQuarantined,
      coalesce(source_tags, target_tags) IS NOT NULL AS hasTags, json_type(details, '$.notes') IS NOT NULL AS hasNotes
      ${BY_IDS}`;
    return this.db.all(sql, JSON.stringify([...ids]));
  }

  /** The id and the given fields of those of the ids that there are, in the order given. */
  texts(ids: Iterable<number>, fields: SearchedField[]): [id: number, ...texts: string[]][] {
    const sql = `SELECT stored.id, ${fields.map((field) => SEARCHED[field])} ${BY_IDS}`;
    return this.db.tuples(sql, JSON.stringify([...ids]));
  }
}
