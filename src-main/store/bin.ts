import type { OnProgress } from './bulk-changes.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';

/** Examples erased in one transaction. */
const BATCH = 5000;

/** The deleted examples. Those of a read-only collection stay. */
const ERASABLE = `deleted_at IS NOT NULL AND collection IN (SELECT id FROM collections WHERE NOT read_only)`;

export class Bin {
  constructor(private readonly db: Connection) {}

  count(): number {
    return this.db.number('SELECT count(*) FROM examples WHERE deleted_at IS NOT NULL');
  }

  /** Erases the deleted examples and their histories for good, and gives their number. Cut short, it leaves the rest. */
  empty(onProgress?: OnProgress): number {
    const ids = this.db.column<number>(`SELECT id FROM examples WHERE ${ERASABLE}`);
    const chosen = `FROM examples WHERE id IN (SELECT value FROM json_each(?)) AND +${ERASABLE}`;
    let erased = 0;
    for (let start = 0; start < ids.length; start += BATCH) {
      onProgress?.(start, ids.length);
      const batch = JSON.stringify(ids.slice(start, start + BATCH));
      erased += this.db.change('examples', (revision) => {
        this.db.run(`INSERT INTO purged SELECT id, revision, ? ${chosen}`, revision, batch);
        const deleted = this.db.column<number>(`DELETE ${chosen} RETURNING id`, batch);
        noteErased(this.db, 'examples', deleted);
        return deleted.length;
      });
    }
    return erased;
  }
}
