import type { Selection } from '../../../src-shared/browsing.ts';
import type { ChangeReport, ChangeRequest } from '../../../src-shared/bulk-change.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { Activities } from '../../background/activities.ts';
import type { Memory } from '../../store/memory.ts';
import { FinderThread } from './finder-thread.ts';
import { CHANGING, carryOut, type Order } from './orders.ts';

/** A change to more examples than this runs as an activity. So few hold the host's thread for some tens of milliseconds. */
const MAX_IN_FOREGROUND = 500;

/** How many selections wait for their export. */
const KEPT_SELECTIONS = 5;

/** Finding the examples of an open memory, and changing many at once. A change returns when it is on disk. */
export class Curation {
  readonly finder: FinderThread;
  private readonly selections = new Map<number, Int32Array>();
  /** No two memories share a selection's id. */
  private static lastSelection = 0;

  constructor(
    private readonly store: Memory,
    private readonly activities: Activities,
  ) {
    this.finder = new FinderThread(store.place);
  }

  async change(request: ChangeRequest, author?: string): Promise<ChangeReport> {
    const { title } = request;
    if ('edits' in request) return this.run({ kind: 'edits', ...request, author }, request.edits.length, 'Editing');
    const { selection, operation } = request;
    const ids = await (operation.kind === 'replace'
      ? this.finder.ask('affectedBy', selection, operation)
      : this.resolve(selection));
    // A regular expression never runs on the host's thread.
    const size = operation.kind === 'replace' && operation.regex && ids.length > 0 ? Infinity : ids.length;
    return this.run({ kind: 'operation', title, ids, operation, author }, size, 'Changing examples');
  }

  async undo(change: number, author?: string): Promise<ChangeReport> {
    return this.run({ kind: 'undo', change, author }, this.store.bulkChanges.standing(change).changed, 'Undoing');
  }

  async undoImport(id: number, author?: string): Promise<ChangeReport> {
    const { added = 0, merged = 0 } = this.store.imports.all().find((each) => each.id === id)?.report ?? {};
    return this.run({ kind: 'undoImport', import: id, author }, added + merged, 'Undoing the import');
  }

  /** Its examples go to the bin. */
  deleteCollection(collection: number, author?: string): Promise<ChangeReport> {
    const size = this.store.examples.count(collection);
    return this.run({ kind: 'deleteCollection', collection, author }, size, 'Deleting the collection');
  }

  emptyBin(): Promise<ChangeReport> {
    return this.run({ kind: 'emptyBin' }, this.store.bin.count(), 'Emptying the bin');
  }

  /** Keeps the ids of a selection for a while, since a download's address has no room for them. */
  async keep(selection: Selection): Promise<{ id: number; examples: number }> {
    const ids = await this.resolve(selection);
    const id = ++Curation.lastSelection;
    this.selections.set(id, ids);
    for (const old of [...this.selections.keys()].slice(0, -KEPT_SELECTIONS)) this.selections.delete(old);
    return { id, examples: ids.length };
  }

  kept(id: number): Int32Array {
    const ids = this.selections.get(id);
    if (!ids) throw new UserError(`There is no selection ${id} any more. Export it again.`);
    return ids;
  }

  private async resolve(selection: Selection): Promise<Int32Array> {
    return 'ids' in selection ? Int32Array.from(new Set(selection.ids)) : this.finder.ask('resolve', selection);
  }

  private async run(order: Order, size: number, title: string): Promise<ChangeReport> {
    if (size <= MAX_IN_FOREGROUND) return carryOut(order, this.store);
    const left = order.kind === 'emptyBin' ? 'The rest is still in the bin.' : 'Nothing was changed.';
    return this.activities.complete({ work: CHANGING, title, input: order }, `It was cancelled. ${left}`);
  }
}
