import { type FaultKind, isCopying, type QuarantineChoice } from '../../../src-shared/audit.ts';
import type { Selection } from '../../../src-shared/browsing.ts';
import type { ChangeReport, ChangeRequest, StepReport, Way } from '../../../src-shared/bulk-change.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { Example, Pair } from '../../../src-shared/memory.ts';
import type { Activities } from '../../background/activities.ts';
import type { Addition, ExampleChange } from '../../store/examples.ts';
import type { Memory } from '../../store/memory.ts';
import { FinderThread } from './finder-thread.ts';
import { CHANGING, carryOut, type Order } from './orders.ts';

/** A change to more examples than this runs as an activity. So few hold the host's thread for some tens of milliseconds. */
const MAX_IN_FOREGROUND = 500;

/** Emptying the bin looks through all examples, about so many in the time that it takes to change one. */
const SCANNED_FOR_ONE = 20;

/** How many selections wait for their export. */
const KEPT_SELECTIONS = 5;

/** Finding the examples of an open memory, and changing them. A change enters the history, and returns when it is on disk. */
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

  add(pair: Pair, options: Addition): Example {
    return this.record('Add an example', () => this.store.examples.add(pair, options));
  }

  edit(id: number, change: ExampleChange, author?: string): Example {
    return this.record(`Edit example ${id}`, () => this.store.examples.edit(id, change, author));
  }

  delete(id: number, author?: string): void {
    this.record(`Delete example ${id}`, () => this.store.examples.delete(id, author));
  }

  restore(id: number, author?: string): Example {
    return this.record(`Restore example ${id}`, () => this.store.examples.restore(id, author));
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

  /** Undoes or redoes a change: by default the one whose turn it is, as for Ctrl+Z. */
  async step(way: Way, change?: number, author?: string): Promise<StepReport> {
    const { changes } = this.store;
    const id = change ?? (way === 'undo' ? changes.toUndo() : changes.toRedo())?.id;
    if (id === undefined) throw new UserError('empty', `There is nothing to ${way}.`);
    const title = way === 'undo' ? 'Undoing' : 'Redoing';
    return (await this.run(
      { kind: way, change: id, author },
      changes.sizeOf(changes.toStep(id, way)),
      title,
    )) as StepReport;
  }

  /** Settles a conflict, or a set of duplicates, in favour of one example. */
  async keepOnly(finding: number, example: number, author?: string): Promise<ChangeReport> {
    const { kind, rivals } = this.store.read(() => this.store.findings.rivalsOf(finding, example));
    const sets = [{ rivals: rivals.map(({ id }) => id), heir: isCopying(kind) ? example : undefined }];
    const title = `Audit: keep only example ${example}`;
    return this.run({ kind: 'keepOnly', title, sets, author }, rivals.length, 'Deleting');
  }

  /** Settles a kind's open findings: copies are deleted, and other examples get their repairs. */
  async fixAll(kind: FaultKind, author?: string): Promise<ChangeReport> {
    const findings = this.store.read(() => this.store.findings.open(kind));
    if (!isCopying(kind)) {
      const edits = findings.flatMap(({ repair, examples: [{ id }] }) => (repair ? { id, ...repair } : []));
      return this.change({ title: `Audit: repair “${kind}”`, edits }, author);
    }
    const sets = findings.map(({ examples: [heir, ...copies] }) => ({
      heir: heir.id,
      rivals: copies.map(({ id }) => id),
    }));
    const size = sets.reduce((sum, { rivals }) => sum + rivals.length, 0);
    return this.run({ kind: 'keepOnly', title: 'Audit: delete duplicates', sets, author }, size, 'Deleting the copies');
  }

  /** Sets aside the examples of these open findings. */
  quarantine(choice: QuarantineChoice, author?: string): Promise<ChangeReport> {
    const examples = this.store.findings
      .toQuarantine(choice)
      .map(({ example, kind }): [number, FaultKind] => [example, kind]);
    return this.run({ kind: 'quarantine', examples, author }, examples.length, 'Quarantining');
  }

  /** Takes examples out of the quarantine, by default all. Those that are released by name have been found sound. */
  async release(to: 'memory' | 'bin', wanted?: number[], author?: string): Promise<ChangeReport> {
    const named = wanted && new Set(wanted);
    const examples = this.store.quarantine.all().filter(([id]) => named?.has(id) ?? true);
    if (to === 'bin') return this.store.quarantine.discard(examples.map(([id]) => id));
    return this.run({ kind: 'release', examples, areSound: !!named, author }, examples.length, 'Releasing');
  }

  /** Its examples go to the bin. */
  deleteCollection(collection: number, author?: string): Promise<ChangeReport> {
    const size = this.store.examples.count(collection);
    return this.run({ kind: 'deleteCollection', collection, author }, size, 'Deleting the collection');
  }

  emptyBin(): Promise<ChangeReport> {
    return this.run(
      { kind: 'emptyBin' },
      this.store.bin.count() + this.store.examples.count() / SCANNED_FOR_ONE,
      'Emptying the bin',
    );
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
    if (!ids) throw new UserError('not-found', `There is no selection ${id} any more. Export it again.`, { id });
    return ids;
  }

  private record<T>(title: string, work: () => T): T {
    return this.store.changes.record({ title, changed: 1 }, work);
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
