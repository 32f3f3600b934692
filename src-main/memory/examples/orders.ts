import type { FaultKind } from '../../../src-shared/audit.ts';
import type { ChangeReport, Operation, TextEdit, Way } from '../../../src-shared/bulk-change.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { OnProgress } from '../../store/bulk-changes.ts';
import type { Memory } from '../../store/memory.ts';
import { outsideBin, type RivalSet, treatmentFor, treatmentForEdits, treatmentForRivals } from './operations.ts';

/** A change to many examples, as plain data that an activity can be given. */
export type Order = { author?: string } & (
  | { kind: 'operation'; title?: string; ids: Int32Array; operation: Operation }
  | { kind: 'edits'; title?: string; edits: TextEdit[] }
  | { kind: 'keepOnly'; title: string; sets: RivalSet[] }
  | { kind: 'quarantine'; examples: [id: number, kind: FaultKind][] }
  | { kind: 'release'; examples: [id: number, kind: FaultKind][]; areSound: boolean }
  | { kind: Way; change: number }
  | { kind: 'deleteCollection'; collection: number }
  | { kind: 'emptyBin' }
);

export function carryOut(order: Order, memory: Memory, onProgress?: OnProgress): ChangeReport {
  const { bulkChanges, collections } = memory;
  const { author } = order;
  switch (order.kind) {
    case 'operation':
    case 'edits': {
      const [ids, { title, transform }] =
        order.kind === 'edits'
          ? [order.edits.map(({ id }) => id), treatmentForEdits(order.edits, author)]
          : [order.ids, treatmentFor(order.operation, memory, author)];
      // In id order, the rows are read as they lie in the file.
      return bulkChanges.apply(
        { title: order.title ?? title, author, ids: Int32Array.from(ids).sort(), transform },
        onProgress,
      );
    }
    case 'keepOnly':
      return bulkChanges.apply({ title: order.title, author, ...treatmentForRivals(order.sets, memory) }, onProgress);
    case 'quarantine': {
      const deletedAt = Date.now();
      const transform = outsideBin((example) => ({ ...example, deletedAt }));
      const ids = Int32Array.from(order.examples, ([id]) => id).sort();
      const finish = ids.length > 0 ? (): void => memory.quarantine.note(deletedAt, order.examples) : undefined;
      return bulkChanges.apply({ title: 'Quarantine', author, ids, transform, finish }, onProgress);
    }
    case 'release': {
      const { transform } = treatmentFor({ kind: 'restore' }, memory);
      const ids = Int32Array.from(order.examples, ([id]) => id).sort();
      const finish = order.areSound && ids.length > 0 ? (): void => memory.findings.keepAll(order.examples) : undefined;
      return bulkChanges.apply({ title: 'Release from the quarantine', author, ids, transform, finish }, onProgress);
    }
    case 'undo':
    case 'redo':
      return memory.undoing.step(order.change, order.kind, author, onProgress);
    case 'deleteCollection': {
      const { id, name } = collections.requireDeletable(order.collection);
      const { transform } = treatmentFor({ kind: 'delete' }, memory);
      const ids = memory.listing.idsIn(id);
      const finish = (): void => collections.delete(id);
      const title = `Delete the collection “${name}”`;
      return bulkChanges.apply({ title, author, ids, transform, deletedCollection: id, finish }, onProgress);
    }
    case 'emptyBin':
      return { changed: memory.bin.empty(onProgress), readOnly: memory.bin.count(), unstorable: 0, changedSince: 0 };
  }
}

export function carryOutInBackground(order: Order, runner: MemoryRunner): Promise<ChangeReport> {
  return runner.withMemory((memory) =>
    carryOut(order, memory, (done, total) =>
      runner.report({ stage: done < total ? 'Preparing' : 'Writing', done, total }),
    ),
  );
}

export const CHANGING = work('change', carryOutInBackground);
