import type { StoredExample } from '../../src-shared/browsing.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Changes } from './changes.ts';
import { type Collections, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';
import { pairFault } from './example-rows.ts';
import type { Examples } from './examples.ts';
import { Staging } from './staging.ts';

/** Examples read at a time. */
const BATCH = 1000;

/** Told how many examples are worked out. If it throws, nothing is changed. */
export type OnProgress = (done: number, total: number) => void;

export interface ChangePlan {
  title: string;
  author?: string;
  ids: ArrayLike<number>;
  /** What a batch of examples is to become. Undefined stands for one that has changed too much to be touched. */
  transform(examples: StoredExample[]): (StoredExample | undefined)[];
  /** Counts only the examples that go to the bin. */
  countsBinned?: boolean;
  deletedCollection?: number;
  /**
   * For undoing and redoing, which is no new change: enters the step in the history, has `write` store the examples,
   * and gives the step's id. A step leaves out no example, so a read-only collection refuses it.
   */
  step?(write: (revision: number) => void): number;
  /** Runs in the change's transaction. With it, the change is recorded even if it touches no example. */
  finish?(): void;
}

const nothingYet = (): ChangeReport => ({ changed: 0, readOnly: 0, unstorable: 0, changedSince: 0 });

/** Changes to many examples at once. Each is all or nothing, is in the history of every example, and can be undone. */
export class BulkChanges {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly collections: Collections,
    private readonly examples: Examples,
  ) {}

  apply(plan: ChangePlan, onProgress?: OnProgress): ChangeReport {
    const staging = new Staging(this.db);
    try {
      const report = this.stage(plan, staging, onProgress);
      return this.db.write(() => this.commit(plan, staging, this.catchUp(plan, staging, report)));
    } finally {
      staging.clear();
    }
  }

  private stage({ ids, transform, step }: ChangePlan, staging: Staging, onProgress?: OnProgress): ChangeReport {
    const report = nothingYet();
    const locked = new Set(step ? [] : this.collections.all().flatMap(({ id, readOnly }) => (readOnly ? id : [])));
    for (let start = 0; start < ids.length; start += BATCH) {
      onProgress?.(start, ids.length);
      this.db.read(() => {
        const batch = this.examples.stored(Array.prototype.slice.call(ids, start, start + BATCH));
        transform(batch).forEach((example, n) => {
          if (example === batch[n]) return;
          if (!example) report.changedSince++;
          else if (locked.has(batch[n].collection)) report.readOnly++;
          else if (pairFault(example)) report.unstorable++;
          else staging.add(batch[n], example);
        });
      });
    }
    onProgress?.(ids.length, ids.length);
    return report;
  }

  /** What others have changed meanwhile is left out of a new change, and worked out again for a step. */
  private catchUp(plan: ChangePlan, staging: Staging, report: ChangeReport): ChangeReport {
    const stale = staging.stale();
    const dropped = staging.drop(stale);
    if (!plan.step) return { ...report, changedSince: report.changedSince + dropped };
    if (this.changes.hasStepOrImportSince(staging.since)) {
      staging.clear();
      return this.stage(plan, staging);
    }
    if (stale.length === 0) return report;
    const [wanted, size] = [new Set(stale), staging.size];
    this.stage({ ...plan, ids: Array.from(plan.ids).filter((id) => wanted.has(id)) }, staging);
    return { ...report, changedSince: report.changedSince + Math.max(0, dropped - (staging.size - size)) };
  }

  private commit(plan: ChangePlan, staging: Staging, report: ChangeReport): ChangeReport {
    const { title, author, deletedCollection, step, finish } = plan;
    const changed = staging.size;
    if (changed === 0 && !finish) return report;
    const touched = staging.collections();
    for (const collection of this.collections.all()) if (touched.includes(collection.id)) requireWritable(collection);
    const write = (revision: number): void => {
      for (const home of staging.homes()) this.collections.reveal(home);
      if (changed > 0) this.db.change('examples', () => staging.write(revision, author));
      finish?.();
    };
    const change =
      step?.(write) ??
      this.changes.record({ title, changed, deletedCollection }, (id, revision) => {
        write(revision);
        return id;
      });
    return { ...report, change, changed: plan.countsBinned ? staging.binned : changed };
  }
}
