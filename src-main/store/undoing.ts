import type { StepReport, Way } from '../../src-shared/bulk-change.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { BulkChanges, ChangePlan, OnProgress } from './bulk-changes.ts';
import type { Changes, StoredChange } from './changes.ts';
import type { Collections } from './collections.ts';
import type { Connection } from './connection.ts';
import { difference } from './history.ts';
import { replayMarks } from './marks.ts';
import { Replay } from './replay.ts';
import { replayTerms } from './term-history.ts';

/** An import's example may have passed to another import since, which one of the steps then tells. */
const TOUCHED = `SELECT example FROM history WHERE revision IN (SELECT revision FROM changes WHERE id = @id OR original = @id)
  UNION SELECT example FROM additions WHERE revision = @revision
  UNION SELECT example FROM merges WHERE import = @import
  UNION SELECT id FROM examples WHERE import = @import
  ORDER BY 1`;

/** Whether an example that the present step takes out of the bin has a copy that one of their imports would not have made. */
const DOUBLED = `SELECT 1 FROM history CROSS JOIN examples AS own ON own.id = example
  CROSS JOIN visible_examples AS copy ON copy.fingerprint = own.fingerprint AND copy.import <> own.import
  WHERE history.revision = @revision AND before ->> 'deletedAt' IS NOT NULL AND (copy.collection = own.collection
    OR (SELECT merges_anywhere FROM imports WHERE id = max(own.import, copy.import))
    AND (SELECT min(enabled) FROM collections WHERE id IN (own.collection, copy.collection)))
  AND NOT EXISTS (SELECT 1 FROM history AS edit WHERE edit.example IN (own.id, copy.id)
    AND coalesce(edit.before -> 'source', edit.before -> 'target') IS NOT NULL)
  AND EXISTS (SELECT 1 FROM changes AS change JOIN changes AS step ON step.original = change.id
    WHERE change.import = min(own.import, copy.import)
    AND step.revision < (SELECT revision FROM imports WHERE id = max(own.import, copy.import)))`;

/** Whether the present step bins an example that an import under way has taken for one of its own pairs. */
const COUNTED_ON = `SELECT 1 FROM imports CROSS JOIN merges ON merges.import = imports.id CROSS JOIN examples ON examples.id = example
  WHERE state = 'running' AND examples.revision = @revision AND deleted_at IS NOT NULL`;

const OWN_COLLECTIONS = `SELECT id FROM collections WHERE id IN (SELECT collection FROM imports WHERE id = @import
  UNION SELECT value FROM imports, json_each(made) WHERE imports.id = @import)`;

/** Undoes and redoes changes in any order. The memory is then as if those that are undone had never been made. */
export class Undoing {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly collections: Collections,
    private readonly bulkChanges: BulkChanges,
  ) {}

  step(id: number, way: Way, author?: string, onProgress?: OnProgress): StepReport {
    const change = this.changes.toStep(id, way);
    const replay = new Replay(this.db, change, this.homes(change));
    const vacated = new Set<number>();
    let terms = { changed: 0, changedSince: 0 };
    const plan: ChangePlan = {
      title: change.title,
      author,
      ids: this.db.column(TOUCHED, change),
      transform: (examples) =>
        replay.of(examples).map((example, n) => {
          vacated.add(examples[n].collection);
          if (Object.keys(difference(examples[n], example)).length > 0) return example;
          // It is no news that a pair which something else brought too stays as it is.
          return change.import === null ? undefined : examples[n];
        }),
      step: (write) =>
        this.changes.step(this.changes.toStep(id, way), (step, revision) => {
          write(revision);
          return step;
        }),
      finish: () => {
        this.requireNoClash(change);
        terms = replayTerms(this.db, change.id);
        replayMarks(this.db, change.id);
        this.settleCollections(change, vacated);
      },
    };
    const report = this.bulkChanges.apply(plan, onProgress);
    return {
      ...report,
      changedSince: report.changedSince + terms.changedSince,
      title: change.title,
      undone: !change.undone,
      terms: terms.changed,
      erased: change.erased,
    };
  }

  /** Looks at what the step has written, in its transaction. */
  private requireNoClash({ title, undone: isRedone, import: imported }: StoredChange): void {
    const revision = this.db.revision();
    if (this.db.get(COUNTED_ON, { revision })) {
      throw new UserError('busy', 'An import that is under way has some of the same pairs. Try again once it is done.');
    }
    if (imported !== null && isRedone && this.db.get(DOUBLED, { revision })) {
      throw new UserError(
        'conflict',
        `"${title}" cannot be redone, since another import has brought the same pairs. Undo that one first, or import the files again.`,
        { name: title },
      );
    }
  }

  /**
   * An import names its collection, so one that has been deleted gives way to another of that name. Of several that
   * are deleted, the one of the change's own import comes back, with its settings.
   */
  private homes(change: StoredChange): (named: number) => number {
    const [byId, byName] = [new Map<number, number>(), new Map<string, number>()];
    const homeOf = (named: number): number => {
      const known = byId.get(named);
      if (known) return known;
      const sql = 'SELECT coalesce(former_name, name) FROM collections WHERE id = ?';
      const [name] = this.db.column<string>(sql, named);
      const home = this.collections.named(name)?.id ?? byName.get(name.toLowerCase()) ?? named;
      byName.set(name.toLowerCase(), home);
      byId.set(named, home);
      return home;
    };
    for (const id of this.db.column<number>(OWN_COLLECTIONS, change)) homeOf(id);
    return homeOf;
  }

  /** A collection that the change deleted follows it. One that was made for an import goes with its last example. */
  private settleCollections(change: StoredChange, vacated: Set<number>): void {
    const { deletedCollection, undone: isRedone } = change;
    if (deletedCollection !== null) {
      if (isRedone) this.collections.deleteIfUnused(deletedCollection);
      else this.collections.reveal(deletedCollection);
    }
    if (change.import === null) return;
    vacated.add(this.db.number('SELECT collection FROM imports WHERE id = ?', change.import));
    const made = `SELECT value FROM imports, json_each(made) WHERE imports.id = ?`;
    if (!isRedone) for (const id of this.db.column<number>(made, change.import)) vacated.add(id);
    for (const id of this.db.column<number>('SELECT id FROM collections WHERE made_by_import AND NOT hidden')) {
      if (vacated.has(id)) this.collections.deleteIfUnused(id);
    }
  }
}
