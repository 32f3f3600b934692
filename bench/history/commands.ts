// Random things to do to a memory. Each is done to the store and to the model, and the two must then be alike.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { Activities } from '../../src-main/background/activities.ts';
import { Repeats } from '../../src-main/engine/curation/audit/repeats.ts';
import { Curation } from '../../src-main/memory/examples/curation.ts';
import { carryOut } from '../../src-main/memory/examples/orders.ts';
import { Memory } from '../../src-main/store/memory.ts';
import type { Operation, Way } from '../../src-shared/bulk-change.ts';
import type { Pair } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { type Change, type Effect, Model, type Origin, type Row, type TermRow, union } from './model.ts';

interface Real {
  memory: Memory;
  curation: Curation;
}

type Command = fc.AsyncCommand<Model, Real>;
type Given = Pick<Row, 'source' | 'target' | 'notes' | 'author' | 'date'>;

/** So few that imports overlap, and edits make duplicates and conflicts. */
const source = fc.constantFrom('red car', 'red bus', 'blue car');
const target = fc.constantFrom('auto red', 'auto blue');
const note = fc.constantFrom('n1', 'n2', 'n3');
const author = fc.constantFrom('first', 'second', 'third');
const given = fc.record({ source, target, notes: fc.uniqueArray(note, { maxLength: 2 }), author, date: fc.nat(5) });
const term = fc.constantFrom('tap', 'valve');
const termRow = fc.record<TermRow>({
  status: fc.constantFrom('approved', 'forbidden'),
  note: fc.option(note, { nil: undefined }),
});
/** Chooses among whatever there is by then. */
const choice = fc.nat(50);
const pick = <T>(items: T[], n: number): T | undefined => items.at(-1 - (n % Math.max(1, items.length)));

function pairOf({ source, target, notes, author, date }: Given): Pair {
  const metadata = { notes, createdBy: author, createdAt: date };
  return { source: plainSegment(source), target: plainSegment(target), metadata };
}

const originOf = ({ notes, author, date }: Given, collection: string): Origin => ({ collection, notes, author, date });
const visible = (model: Model): [number, Row][] => [...model.examples()].filter(([, row]) => !row.isBinned);
const isPair = (a: Given, b: Given): boolean => a.source === b.source && a.target === b.target;
const latest = ({ memory }: Real): number => memory.changes.list()[0].id;

/** Of an example in the bin, only that it is there. */
function stateOf({ memory }: Real): unknown {
  const examples = memory.examples.stored(memory.listing.ids()).map(({ id, metadata, deletedAt, ...example }) => {
    if (deletedAt !== undefined) return [id];
    const { notes = [], createdBy: author, createdAt: date } = metadata;
    const [source, target] = [example.source.text, example.target.text];
    const collection = memory.collections.get(example.collection).name;
    return [id, { source, target, collection, notes: notes.toSorted(), author, date }];
  });
  return {
    examples,
    count: memory.examples.count(),
    terms: Object.fromEntries(memory.terms.all().map(({ source, status, note }) => [source, { status, note }])),
    rejected: memory.terms
      .rejected()
      .map(({ source }) => `rejected ${source}`)
      .sort(),
    kept: memory.findings.queue(undefined, 0).kept,
    changes: memory.changes.list().map(({ id, undone, final }) => [id, undone, final]),
  };
}

function expectedOf(model: Model): unknown {
  const marks = [...model.marks()].sort();
  return {
    examples: [...model.examples()].map(([id, { isBinned, ...row }]) =>
      isBinned ? [id] : [id, { ...row, notes: row.notes.toSorted() }],
    ),
    count: visible(model).length,
    terms: Object.fromEntries([...model.terms()].map(([name, { status, note }]) => [name, { status, note }])),
    rejected: marks.filter((mark) => mark.startsWith('rejected')),
    kept: marks.filter((mark) => mark.startsWith('kept')).length,
    changes: model.changes.map(({ id, isUndone, isFinal }) => [id, isUndone, isFinal]).reverse(),
  };
}

/** Whether Ctrl+Z is pressed straight after, which must give back the state before, and then Ctrl+Y. */
const takesBack = fc.nat(3).map((n) => n === 0);

let steps = 0;

function command<Input>(
  name: string,
  input: fc.Arbitrary<Input>,
  run: (input: Input, model: Model, real: Real) => unknown,
): fc.Arbitrary<Command> {
  return fc.tuple(input, takesBack).map(([value, isTakenBack]) => ({
    check: () => true,
    toString: () => `${name} ${JSON.stringify(value)}${isTakenBack ? ' and back' : ''}`,
    async run(model, real): Promise<void> {
      const whole = (): unknown => [[...real.memory.examples.all()], real.memory.terms.all()];
      const [before, count] = [whole(), model.changes.length];
      await run(value, model, real);
      assert.deepEqual(stateOf(real), expectedOf(model));
      steps++;
      if (!isTakenBack || model.changes.length === count || model.toUndo()?.isFinal) return;
      const after = whole();
      await step('undo', undefined, model, real);
      assert.deepEqual(whole(), before);
      if (await step('redo', undefined, model, real)) assert.deepEqual(whole(), after);
    },
  }));
}

/** Gives whether the step was taken. */
async function step(way: Way, chosen: Change | undefined, model: Model, real: Real): Promise<boolean> {
  const change = chosen ?? (way === 'undo' ? model.toUndo() : model.toRedo());
  const stepping = real.curation.step(way, chosen?.id);
  if (!change || change.isFinal) {
    await assert.rejects(stepping, change ? /bin was emptied/ : /nothing to/);
    return false;
  }
  const before = visible(model);
  const refusal = await stepping.then(
    () => undefined,
    (error: Error) => error,
  );
  if (!refusal) model.toggle(change);
  else {
    // Only the redoing of an import may be refused, and only if one of its pairs is there by other means.
    assert.match(refusal.message, /another import has brought the same pairs/);
    const own = change.effects.flatMap((each) => (each.kind === 'bring' && model.texts.get(each.example)) || []);
    assert(change.isImport && before.some(([, row]) => own.some((text) => isPair({ ...row, ...text }, row))));
  }
  return !refusal;
}

/** Enters what a rewrite does to some examples as a change, if it does anything. */
function rewrite(model: Model, real: Real, ids: number[], change: (row: Row, id: number) => Partial<Row>): void {
  const effects = [...model.examples()].flatMap(([example, before]): Effect[] => {
    const after = ids.includes(example) ? { ...before, ...change(before, example) } : before;
    if (JSON.stringify(after) === JSON.stringify(before)) return [];
    const edit: Effect = { kind: 'edit', example, before, after };
    const { origin, change: bringer } = model.bringer(example);
    return bringer.isUndone ? [{ kind: 'bring', example, origin, merges: false }, edit] : [edit];
  });
  if (effects.length > 0) model.record(latest(real), effects);
}

const importing = command(
  'import',
  fc.record({
    pairs: fc.uniqueArray(given, { maxLength: 4, comparator: isPair }),
    terms: fc.uniqueArray(fc.tuple(term, termRow), { maxLength: 2, selector: ([name]) => name }),
    collection: fc.constantFrom('a', 'b', 'Main'),
    mergeWith: fc.constantFrom('memory' as const, 'memory' as const, 'collection' as const),
  }),
  ({ pairs, terms, collection, mergeWith }, model, real) => {
    const pending = real.memory.beginImport({ name: 'file', collection, mergeWith });
    const present = visible(model);
    const effects = pairs.map((pair): Effect => {
      pending.add(pairOf(pair));
      const copies = present.filter(([, row]) => isPair(row, pair));
      const copy =
        copies.find(([, row]) => row.collection === collection) ?? (mergeWith === 'memory' ? copies.at(0) : undefined);
      if (!copy) model.texts.set(++model.lastExample, { source: pair.source, target: pair.target });
      return {
        kind: 'bring',
        example: copy?.[0] ?? model.lastExample,
        origin: originOf(pair, collection),
        merges: true,
      };
    });
    for (const [name, row] of terms) {
      pending.addTerm({ source: name, target: name, ...row });
      effects.push({ kind: 'term', term: name, action: 'import', given: row });
    }
    pending.commit();
    model.record(latest(real), effects, { isImport: true });
  },
);

const adding = command('add', given, (pair, model, real) => {
  const twin = visible(model).find(([, row]) => isPair(row, pair) && row.collection === 'Main');
  real.curation.add(pairOf(pair), {});
  if (!twin) model.texts.set(++model.lastExample, { source: pair.source, target: pair.target });
  const [example, before] = twin ?? [model.lastExample];
  const effects: Effect[] = [{ kind: 'bring', example, origin: originOf(pair, 'Main'), merges: false }];
  if (before) {
    const earlier = pair.date < before.date && { author: pair.author, date: pair.date };
    effects.push({
      kind: 'edit',
      example,
      before,
      after: { ...before, notes: union(before.notes, pair.notes), ...earlier },
    });
  }
  model.record(latest(real), effects);
});

const editing = command('edit', fc.tuple(choice, source, target), ([n, source, target], model, real) => {
  const [id, row] = pick(visible(model), n) ?? [];
  if (!id || (row?.source === source && row.target === target)) return;
  real.curation.edit(id, { source: plainSegment(source), target: plainSegment(target) });
  rewrite(model, real, [id], () => ({ source, target }));
});

const deletingOrRestoring = command('delete or restore', choice, (n, model, real) => {
  const [id, row] = pick([...model.examples()], n) ?? [];
  if (!id || !row || (row.isBinned && !isHomeThere(real, id))) return;
  real.curation[row.isBinned ? 'restore' : 'delete'](id);
  rewrite(model, real, [id], () => ({ isBinned: !row.isBinned }));
});

/** The model knows collections by name alone, and one that comes back beside its namesake gets a number. */
function isHomeThere({ memory }: Real, id: number): boolean {
  const [example] = memory.examples.stored([id]);
  return (
    memory.collections.all().some((each) => each.id === example.collection) || memory.collections.all().length === 1
  );
}

const OPERATIONS: [Operation, (row: Row) => Partial<Row>][] = [
  [{ kind: 'delete' }, () => ({ isBinned: true })],
  [{ kind: 'swap' }, ({ source, target }) => ({ source: target, target: source })],
  [{ kind: 'move', collection: 1 }, () => ({ collection: 'Main' })],
  [
    { kind: 'metadata', addNote: 'n1', createdBy: 'third' },
    ({ notes }) => ({ notes: union(notes, ['n1']), author: 'third' }),
  ],
  [{ kind: 'metadata', clearNotes: true }, () => ({ notes: [] })],
  [
    { kind: 'replace', find: 'red', replace: 'blue' },
    ({ source, target }) => ({ source: source.replace('red', 'blue'), target: target.replace('red', 'blue') }),
  ],
  [
    { kind: 'replace', find: 'car', replace: 'bus', within: 'source' },
    ({ source }) => ({ source: source.replace('car', 'bus') }),
  ],
];

const changingMany = command(
  'change',
  fc.tuple(fc.nat(OPERATIONS.length - 1), fc.nat(255)),
  ([n, mask], model, real) => {
    const [operation, change] = OPERATIONS[n];
    const ids = visible(model).flatMap(([id]) => ((mask >> (id % 8)) & 1 ? [] : id));
    carryOut({ kind: 'operation', ids: Int32Array.from(ids), operation }, real.memory);
    rewrite(model, real, ids, change);
  },
);

const auditing = command(
  'audit',
  fc.tuple(fc.constantFrom('keep only', 'keep only', 'delete all copies', 'keep'), choice),
  async ([decision, n], model, real) => {
    const { memory, curation } = real;
    const repeats = new Repeats();
    for (const example of memory.examples.texts()) repeats.add(example);
    memory.findings.replace(memory.findings.printed([...repeats.findings(() => false)], memory.revision), 0);
    const open = memory.findings.open(decision === 'delete all copies' ? 'duplicate' : undefined);
    const finding = pick(open, n);
    if (!finding) return;
    const rows = new Map(visible(model));
    const rowOf = (id: number): Row => rows.get(id) as Row;
    if (decision === 'keep') {
      memory.findings.setKept(finding.id, true);
      const texts = union(finding.examples.map(({ id }) => `${rowOf(id).source}/${rowOf(id).target}`)).sort();
      model.record(latest(real), [{ kind: 'mark', mark: `kept ${finding.kind} ${texts}`, isSet: true }]);
      return;
    }
    const isAll = decision === 'delete all copies';
    const keepers = isAll
      ? open.map(({ examples }) => examples[0].id)
      : [finding.examples[n % finding.examples.length].id];
    await (isAll ? curation.fixAll('duplicate') : curation.keepOnly(finding.id, keepers[0]));
    const isRival = (row: Row, kept: Row): boolean =>
      row.source === kept.source && (row.target === kept.target) === (finding.kind === 'duplicate');
    rewrite(model, real, [...rows.keys()], (row, id) => {
      if (!keepers.includes(id)) return { isBinned: keepers.some((kept) => isRival(row, rowOf(kept))) };
      const copies = [...rows.values()].filter((other) => finding.kind === 'duplicate' && isPair(other, row));
      return { notes: union(row.notes, ...copies.map(({ notes }) => notes)) };
    });
  },
);

const changingTerm = command(
  'term',
  fc.tuple(fc.constantFrom('add' as const, 'edit' as const, 'delete' as const, 'reject' as const), term, termRow),
  ([action, name, row], model, real) => {
    const { terms } = real.memory;
    const [old, id] = [model.terms().get(name), terms.all().find(({ source }) => source === name)?.id ?? 0];
    const effect = { kind: 'term', term: name, given: row } as const;
    if (action === 'reject') {
      const isSet = !model.marks().has(`rejected ${name}`);
      terms.setRejected({ source: name, target: name }, isSet);
      model.record(latest(real), [{ kind: 'mark', mark: `rejected ${name}`, isSet }]);
    } else if (action === 'add') {
      if (old?.status === 'forbidden' && row.status === 'approved') return;
      terms.add({ source: name, target: name, ...row });
      model.record(latest(real), [{ ...effect, action }]);
    } else if (old && action === 'delete') {
      terms.delete(id);
      model.record(latest(real), [{ ...effect, action }]);
    } else if (old && (old.status !== row.status || old.note !== row.note)) {
      terms.edit(id, row);
      const set = {
        ...(old.status !== row.status && { status: row.status }),
        ...(old.note !== row.note && { note: row.note }),
      };
      model.record(latest(real), [{ ...effect, action: 'edit', set }]);
    }
  },
);

const emptying = command('empty the bin', fc.constant(null), async (_, model, real) => {
  await real.curation.emptyBin();
  if (model.emptyBin()) model.record(latest(real), [], { isFinal: true });
});

const pressing = command('press', fc.constantFrom<Way>('undo', 'undo', 'redo'), (way, model, real) =>
  step(way, undefined, model, real),
);

const stepping = command('undo or redo', choice, (n, model, real) => {
  const change = pick(model.changes, n);
  return change && step(change.isUndone ? 'redo' : 'undo', change, model, real);
});

const COMMANDS = [
  ...[importing, importing, adding, editing, deletingOrRestoring, changingMany, changingMany, auditing, changingTerm],
  ...[emptying, pressing, pressing, stepping, stepping, stepping],
];

/** Throws the shortest sequence after which the store and the model differ. Gives the number of steps compared. */
export async function checkHistory(seed: number, numRuns: number, maxCommands: number): Promise<number> {
  steps = 0;
  const property = fc.asyncProperty(fc.commands(COMMANDS, { maxCommands, size: 'max' }), async (commands) => {
    const folder = mkdtempSync(join(tmpdir(), 'exempla-history-'));
    const memory = Memory.create(join(folder, 'm.exempla'), { source: 'en', target: 'fr' });
    try {
      const curation = new Curation(memory, new Activities(memory));
      await fc.asyncModelRun(() => ({ model: new Model(), real: { memory, curation } }), commands);
    } finally {
      memory.close();
      rmSync(folder, { recursive: true });
    }
  });
  await fc.assert(property, { seed, numRuns, includeErrorInReport: true });
  return steps;
}
