import type { BinContents } from '../../src-shared/bulk-change.ts';
import type { OnProgress } from './bulk-changes.ts';
import type { Changes } from './changes.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';
import { forgetAsNeighbours } from './neighbours.ts';

/** Examples erased in one transaction. */
const BATCH = 5000;

/** The deleted examples, but for those in quarantine. */
const BINNED = 'deleted_at IS NOT NULL AND id NOT IN (SELECT id FROM quarantined)';

/** Those of a read-only collection stay. */
const ERASABLE = `${BINNED} AND collection IN (SELECT id FROM collections WHERE NOT read_only)`;

/** Takes a batch of ids as a JSON array. */
const CHOSEN = `FROM examples WHERE id IN (SELECT value FROM json_each(@batch)) AND +${ERASABLE}`;

/** Counts, for each change, its examples among the chosen. An import's may have passed to another since. */
const COUNT_LOSSES = `WITH chosen AS (SELECT id, import ${CHOSEN}),
  by_import AS (SELECT id, import FROM chosen
    UNION SELECT example, import FROM merges WHERE example IN (SELECT id FROM chosen)
    UNION SELECT example, before ->> 'import' FROM history WHERE example IN (SELECT id FROM chosen)),
  by_revision AS (SELECT example, revision FROM history WHERE example IN (SELECT id FROM chosen)
    UNION SELECT example, revision FROM additions WHERE example IN (SELECT id FROM chosen)),
  lost AS (SELECT changes.id, count(*) AS examples FROM by_import JOIN changes USING (import) GROUP BY changes.id
    UNION ALL SELECT changes.id, count(*) FROM by_revision JOIN changes USING (revision)
      WHERE original IS NULL AND import IS NULL GROUP BY changes.id)
  UPDATE changes SET erased = erased + lost.examples FROM lost WHERE lost.id = changes.id RETURNING id`;

/**
 * Of the changes that have just lost something, closes those that have nothing left, and an undone import, which could
 * only come back in part. Takes their ids as a JSON array.
 */
const CLOSE = `UPDATE changes SET final = 1 WHERE id IN (SELECT value FROM json_each(?)) AND (undone AND import IS NOT NULL
  OR erased >= changed AND NOT EXISTS (SELECT 1 FROM term_history WHERE change = changes.id))`;

/** The events of terms that are deleted, or undone. */
const OF_GONE_TERMS = 'FROM term_history WHERE term NOT IN (SELECT id FROM terms)';

/** Every version of the deleted examples, and the texts of all others. */
const BINNED_TEXTS = `SELECT source, target FROM examples WHERE ${ERASABLE}
  UNION ALL SELECT before ->> '$.source.text', before ->> '$.target.text' FROM history
  WHERE example IN (SELECT id FROM examples WHERE ${ERASABLE})`;
const OTHER_TEXTS = `SELECT source, target FROM examples WHERE NOT (${ERASABLE})`;

export class Bin {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
  ) {}

  count(): number {
    return this.db.number(`SELECT count(*) FROM examples WHERE ${BINNED}`);
  }

  /** How much emptying would erase. */
  erasable(): BinContents {
    return {
      examples: this.db.number(`SELECT count(*) FROM examples WHERE ${ERASABLE}`),
      terms: this.db.number(`SELECT count(DISTINCT term) ${OF_GONE_TERMS}`),
    };
  }

  /**
   * Erases the deleted examples and terms for good, with all that other rows hold of them, and gives the number of
   * examples. Cut short, it leaves the rest.
   */
  empty(onProgress?: OnProgress): number {
    const ids = this.db.column<number>(`SELECT id FROM examples WHERE ${ERASABLE}`);
    if (ids.length === 0 && !this.db.get(`SELECT 1 ${OF_GONE_TERMS}`)) return 0;
    onProgress?.(0, ids.length);
    if (ids.length > 0) forgetAsNeighbours(this.db, BINNED_TEXTS, OTHER_TEXTS);
    // The entry keeps Ctrl+Z from reaching past it, to a change that the user did not mean.
    const change = this.changes.record({ title: 'Empty the bin', final: true }, (id) => {
      this.eraseTerms();
      return id;
    });
    let erased = 0;
    for (let start = 0; start < ids.length; start += BATCH) {
      if (start > 0) onProgress?.(start, ids.length);
      const batch = JSON.stringify(ids.slice(start, start + BATCH));
      this.db.change('examples', (revision) => {
        erased += this.erase(batch, revision);
        this.db.run('UPDATE changes SET changed = ? WHERE id = ?', erased, change);
      });
    }
    return erased;
  }

  /** Histories, additions and word links go with their examples. */
  private erase(batch: string, revision: number): number {
    const { db } = this;
    db.run(CLOSE, JSON.stringify(db.column(COUNT_LOSSES, { batch })));
    db.run(`UPDATE changes SET title = 'Replace' WHERE erased > 0 AND title LIKE 'Replace “%'`);
    db.run(`DELETE FROM merges WHERE example IN (SELECT id ${CHOSEN})`, { batch });
    db.run(`INSERT INTO purged SELECT id, revision, @revision ${CHOSEN}`, { batch, revision });
    const deleted = db.column<number>(`DELETE ${CHOSEN} RETURNING id`, { batch });
    noteErased(db, 'examples', deleted);
    db.run('DELETE FROM finding_examples WHERE example NOT IN (SELECT id FROM examples)');
    db.run('DELETE FROM findings WHERE (SELECT count(*) FROM finding_examples WHERE finding = findings.id) < quorum');
    return deleted.length;
  }

  private eraseTerms(): void {
    const terms = this.db.column<number>(`SELECT DISTINCT term ${OF_GONE_TERMS}`);
    noteErased(this.db, 'terms', terms);
    const changes = JSON.stringify(this.db.column(`DELETE ${OF_GONE_TERMS} RETURNING change`));
    this.db.run(CLOSE, changes);
    const retitle = `UPDATE changes SET title = 'Change a term' WHERE final AND import IS NULL AND id IN (SELECT value FROM json_each(?))`;
    this.db.run(retitle, changes);
  }
}
