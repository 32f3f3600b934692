// A plain model of a memory's history: a list of changes, each standing or undone, which is read from its start
// whenever the state is wanted.

export interface Origin {
  collection: string;
  notes: string[];
  author: string;
  date: number;
}

export interface Row extends Origin {
  source: string;
  target: string;
  isBinned: boolean;
}

export interface TermRow {
  status: 'approved' | 'forbidden';
  note?: string;
}

export type Effect =
  /** With `merges`, an example that is there already gains from it. */
  | { kind: 'bring'; example: number; origin: Origin; merges: boolean }
  | { kind: 'edit'; example: number; before: Row; after: Row }
  | { kind: 'term'; term: string; action: 'import' | 'add' | 'delete'; given: TermRow }
  | { kind: 'term'; term: string; action: 'edit'; given: TermRow; set: Partial<TermRow> }
  | { kind: 'mark'; mark: string; isSet: boolean };

export interface Change {
  id: number;
  isImport: boolean;
  effects: Effect[];
  isUndone: boolean;
  isFinal: boolean;
  /** By the model's clock: when it was made, and when it was last made, undone or redone. */
  madeAt: number;
  steppedAt: number;
}

const SIDES = ['source', 'target'] as const;

export const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];

function edited(row: Row, before: Row, after: Row, undoneTexts: Row[]): Row {
  const result = { ...row };
  for (const field of ['source', 'target', 'collection', 'author', 'date', 'isBinned'] as const) {
    if (before[field] !== after[field]) Object.assign(result, { [field]: after[field] });
  }
  const sides = SIDES.filter((side) => before[side] !== after[side]);
  const other = sides[0] === 'source' ? 'target' : 'source';
  if (sides.length === 1 && undoneTexts.some((text) => text[other] === before[other])) result[other] = before[other];
  const kept = row.notes.filter((note) => after.notes.includes(note) || !before.notes.includes(note));
  result.notes = union(
    kept,
    after.notes.filter((note) => !before.notes.includes(note)),
  );
  return result;
}

export class Model {
  readonly changes: Change[] = [];
  /** Each example as it was first stored, until it is erased. */
  readonly texts = new Map<number, Pick<Row, 'source' | 'target'>>();
  lastExample = 0;
  private clock = 0;

  record(id: number, effects: Effect[], { isImport = false, isFinal = false } = {}): void {
    const now = ++this.clock;
    this.changes.push({ id, effects, isImport, isFinal, isUndone: false, madeAt: now, steppedAt: now });
  }

  toggle(change: Change): void {
    change.isUndone = !change.isUndone;
    change.steppedAt = ++this.clock;
  }

  toUndo(): Change | undefined {
    return this.byLastStep().find(({ isUndone }) => !isUndone);
  }

  toRedo(): Change | undefined {
    const newest = this.changes.at(-1)?.madeAt ?? 0;
    return this.byLastStep().find(({ isUndone, steppedAt }) => isUndone && steppedAt > newest);
  }

  /** The first that stands of those that brought an example or, if none does, the last to be undone. */
  bringer(example: number): { origin: Origin; change: Change } {
    const all = this.changes.flatMap((change) =>
      change.effects.flatMap((each) => (each.kind === 'bring' && each.example === example ? { ...each, change } : [])),
    );
    return all.find(({ change }) => !change.isUndone) ?? all.sort((a, b) => b.change.steppedAt - a.change.steppedAt)[0];
  }

  examples(): Map<number, Row> {
    return new Map([...this.texts].map(([id, text]) => [id, this.example(id, text)]));
  }

  terms(): Map<string, TermRow> {
    const terms = new Map<string, TermRow>();
    for (const effect of this.standing()) {
      if (effect.kind !== 'term') continue;
      const { term, given } = effect;
      const old = terms.get(term);
      if (effect.action === 'delete') terms.delete(term);
      else if (!old) terms.set(term, given);
      else if (effect.action === 'edit') terms.set(term, { ...old, ...effect.set });
      else {
        const status = effect.action === 'add' && given.status === 'forbidden' ? 'forbidden' : old.status;
        const note = union(...[old, given].map((each) => each.note?.split('\n') ?? [])).join('\n');
        terms.set(term, { status, note: note || undefined });
      }
    }
    return terms;
  }

  marks(): Set<string> {
    const marks = new Set<string>();
    for (const effect of this.standing())
      if (effect.kind === 'mark') marks[effect.isSet ? 'add' : 'delete'](effect.mark);
    return marks;
  }

  /** Gives whether anything was erased. */
  emptyBin(): boolean {
    const [examples, terms] = [this.examples(), this.terms()];
    const isErased = (effect: Effect): boolean =>
      effect.kind === 'term'
        ? !terms.has(effect.term)
        : effect.kind !== 'mark' && !!examples.get(effect.example)?.isBinned;
    const losers = this.changes.filter(({ effects }) => effects.some(isErased));
    for (const change of losers) {
      change.effects = change.effects.filter((effect) => !isErased(effect));
      change.isFinal ||= change.effects.length === 0 || (change.isImport && change.isUndone);
    }
    for (const [id, { isBinned }] of examples) if (isBinned) this.texts.delete(id);
    return losers.length > 0;
  }

  private example(id: number, text: Pick<Row, 'source' | 'target'>): Row {
    const first = this.bringer(id);
    let row: Row = { ...text, ...first.origin, isBinned: false };
    const undoneTexts: Row[] = [];
    for (const change of this.changes) {
      for (const effect of change.effects) {
        if (!('example' in effect) || effect.example !== id) continue;
        if (effect.kind === 'edit') {
          const { before, after } = effect;
          if (!change.isUndone) row = edited(row, before, after, undoneTexts);
          else if (SIDES.every((side) => before[side] !== after[side])) undoneTexts.push(after);
        } else if (effect.merges && !change.isUndone && change !== first.change) {
          const { notes, author, date } = effect.origin;
          row = { ...row, notes: union(row.notes, notes), ...(date < row.date && { author, date }) };
        }
      }
    }
    return { ...row, isBinned: row.isBinned || first.change.isUndone };
  }

  private standing(): Effect[] {
    return this.changes.flatMap(({ isUndone, effects }) => (isUndone ? [] : effects));
  }

  private byLastStep(): Change[] {
    return this.changes.toSorted((a, b) => b.steppedAt - a.steppedAt);
  }
}
