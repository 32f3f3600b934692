// What a job and its memory should hold after any work in two windows. It is plain lists, with no store and no requests.
import type { SegmentOrigin, SegmentStatus } from '../../src-shared/translation-job.ts';

export const PARAGRAPHS = [['Open it.', 'Wait here.'], ['Open it.'], ['Close it.', 'Open it.'], ['Wait here.']];

/** The only matches that the job is given. */
export const MATCHES: Record<string, string | undefined> = {
  'Open it.': 'Ouvrez le mot.',
  'Close it.': 'Fermez le mot.',
};

interface Translation {
  target: string;
  status: SegmentStatus;
  origin?: SegmentOrigin;
  /** For what was filled in: the row that it repeats, or else any. */
  follows?: number | 'any';
}

export interface Row extends Translation {
  id: number;
  unit: number;
  start: number;
  source: string;
  locked: boolean;
  note?: string;
  /** Each as `source|target`. */
  asides: string[];
}

interface Step {
  before: Row[];
  after: Row[];
  isRecut?: true;
}

const EMPTY: Translation = { target: '', status: 'untranslated', origin: undefined, follows: undefined };

const typed = (target: string): Translation =>
  target ? { ...EMPTY, target, status: 'draft', origin: 'typed' } : EMPTY;
const translationOf = ({ target, status, origin, follows }: Translation): Translation => ({
  target,
  status,
  origin,
  follows,
});
const placeOf = ({ unit, start, source }: Row): string => `${unit} ${start}|${source}`;
const isConfirmed = ({ status }: Row): boolean => status === 'confirmed' || status === 'reviewed';
const isSame = (a: Row, b: Row): boolean => a.id === b.id && placeOf(a) === placeOf(b);
const hasMovedOn = (now: Row, seen: Row): boolean =>
  now.target !== seen.target || (now.status !== seen.status && isConfirmed(now));
const isAsLeft = (now: Row | undefined, left: Row): boolean =>
  now !== undefined && !hasMovedOn(now, left) && now.note === left.note && !now.locked;

/** Rows are never changed in place, so any list of them is a record of its moment. */
class Rows {
  constructor(public all: Row[]) {}

  find(row: Row): Row | undefined {
    return this.all.find((other) => isSame(other, row));
  }

  /** The row with this source at this place, whatever its id. */
  at(row: Row): Row | undefined {
    return this.all.find((other) => placeOf(other) === placeOf(row));
  }

  covering({ unit, start }: Row): Row {
    return this.all.findLast((other) => other.unit === unit && other.start <= start) as Row;
  }

  set(row: Row, change: Partial<Row>): void {
    this.all = this.all.map((other) => (isSame(other, row) ? { ...other, ...change } : other));
  }

  splice(gone: Row[], come: Row[]): void {
    this.all = this.all.toSpliced(
      this.all.findIndex((row) => isSame(row, gone[0])),
      gone.length,
      ...come,
    );
  }
}

export class JobModel extends Rows {
  /** The translation that was last confirmed at each place. */
  private taught = new Map<string, string>();
  /** Every state that a row has been in, the latest last. */
  private states = new Set<Row>();
  private lastId: number;
  /** The document's, in the order of its present version. */
  paragraphs = PARAGRAPHS;

  constructor(firstId: number) {
    let id = firstId;
    const rowsOf = (sentences: string[], unit: number): Row[] =>
      sentences.map((source, n) => {
        const start = n === 0 ? 0 : sentences[0].length + 1;
        return { ...EMPTY, id: id++, unit, start, source, locked: false, note: undefined, asides: [] };
      });
    super(PARAGRAPHS.flatMap(rowsOf));
    this.lastId = id - 1;
  }

  /** The memory holds the last confirmation of each place, and nothing else. */
  get examples(): string[] {
    return [...new Set(Array.from(this.taught, ([place, target]) => `${place.split('|')[1]}|${target}`))].sort();
  }

  override set(row: Row, change: Partial<Row>): void {
    super.set(row, change);
    for (const state of this.all) this.states.add(state);
  }

  /** A split or a join that brings back a source with its old target brings back its origin too. */
  recalled(row: Row): Row {
    const same = this.statesLike(row);
    const { origin, follows } =
      same.findLast((state) => !isConfirmed(state) && state.origin !== 'typed') ?? same.findLast(isConfirmed) ?? row;
    return { ...row, origin, follows };
  }

  /** A window can undo back to a match that gave way, and so was never stored as filled in. */
  restored(row: Row): Row {
    return this.statesLike(row).some(({ origin }) => origin === row.origin) ? row : { ...row, follows: undefined };
  }

  newId(): number {
    return ++this.lastId;
  }

  /** A place that has been confirmed once keeps its example in step with whatever is confirmed there. */
  translate(row: Row, translation: Translation): void {
    this.set(row, translationOf(translation));
    const now = this.find(row) as Row;
    if (isConfirmed(now) && this.taught.has(placeOf(now))) this.taught.set(placeOf(now), now.target);
  }

  /** The later of two texts stands. No text that was typed is lost, or put under another source. */
  type(seen: Row, translation: Translation): void {
    const now = this.at(seen);
    if (now?.target === translation.target && now.target !== seen.target) return;
    if (!now || (now.locked && !seen.locked)) this.setAside(this.covering(seen), seen.source, translation.target);
    else {
      if (now.target !== seen.target && now.follows === undefined) this.setAside(now, now.source, now.target);
      this.translate(now, translation);
    }
  }

  /** An undo, and the match of a visit, give way to whatever has happened since. */
  translateIfAsSeen(seen: Row, translation: Translation): void {
    const now = this.at(seen);
    if (now && !hasMovedOn(now, seen) && (!now.locked || seen.locked)) this.translate(now, translation);
  }

  /** Gives the repetitions that took the translation, as they were. */
  confirm(row: Row, wanted: SegmentStatus): Row[] {
    const repetitions = this.all.filter((other) => other.source === row.source && other !== row);
    const leader = repetitions.find((other) => isConfirmed(other) && !other.follows && other.target === row.target);
    const follows = isConfirmed(row) ? row.follows : row.follows && leader?.id;
    this.taught.set(placeOf(row), row.target);
    this.set(row, { status: row.status === 'reviewed' ? row.status : wanted, follows });

    const isHere = (id?: number | 'any'): boolean => id === row.id || repetitions.some((other) => other.id === id);
    const followers = repetitions.filter((other) => {
      if (other.locked || other.status === 'reviewed') return false;
      if (isConfirmed(other))
        return other.target !== row.target && !!other.follows && (other.follows === row.id || !isHere(other.follows));
      return !other.target || !!other.follows || (other.origin === 'typed' && other.target === row.target);
    });
    for (const other of followers) {
      const from = isHere(follows) && follows !== other.id ? follows : row.id;
      this.translate(other, { target: row.target, status: 'confirmed', origin: 'propagated', follows: from });
    }
    return followers;
  }

  /** Accepts a reviser's text, and gives what undoes that. */
  revise(row: Row, text: string): () => void {
    const taught = this.taught.get(placeOf(row));
    this.set(row, typed(text));
    const followers = this.confirm(this.find(row) as Row, 'reviewed');
    return () => {
      for (const before of [row, ...followers]) this.translate(before, before);
      if (taught === undefined) this.taught.delete(placeOf(row));
      else this.taught.set(placeOf(row), taught);
    };
  }

  /** In another version, the paragraphs have moved on by `turn` places, and the rows have new ids from `firstId`. */
  takeVersion(turn: number, firstId: number): void {
    const { length } = this.paragraphs;
    const moved = (unit: number): number => (unit + turn) % length;
    const order = this.all.toSorted((a, b) => moved(a.unit) - moved(b.unit));
    const ids = new Map<Row['follows'], number>(order.map(({ id }, n) => [id, firstId + n]));
    const renewed = (row: Row): Row => ({
      ...row,
      id: ids.get(row.id) ?? row.id,
      unit: moved(row.unit),
      follows: ids.get(row.follows) ?? row.follows,
    });
    this.paragraphs = this.paragraphs.map((_, unit) => this.paragraphs[(unit + length - turn) % length]);
    this.all = order.map(renewed);
    this.states = new Set(Array.from(this.states, renewed));
    this.taught = new Map(
      Array.from(this.taught, ([place, target]) => [place.replace(/\d+/, (unit) => `${moved(Number(unit))}`), target]),
    );
    this.lastId = firstId + order.length - 1;
  }

  pretranslate(status: SegmentStatus): void {
    for (const row of this.all) {
      const target = MATCHES[row.source];
      if (target && !row.target && !row.locked) this.set(row, { target, status, origin: 'match', follows: 'any' });
    }
  }

  private statesLike(row: Row): Row[] {
    return [...this.states].filter((state) => placeOf(state) === placeOf(row) && state.target === row.target);
  }

  private setAside(home: Row, source: string, target: string): void {
    const aside = `${source}|${target}`;
    if (!target || home.asides.includes(aside)) return;
    this.set(home, { asides: [...home.asides.filter((earlier) => !aside.startsWith(earlier)), aside] });
  }
}

/** A window shows the job as it last saw it, with its own changes. */
export class WindowModel extends Rows {
  private readonly past: Step[] = [];
  private future: Step[] = [];
  /** The rows that it has changed, which a visit does not fill. */
  private readonly touched = new Set<number>();

  constructor(private readonly job: JobModel) {
    super(job.all);
  }

  look(): void {
    this.all = this.job.all;
  }

  type(targets: [Row, string][]): void {
    const after = targets.map(([row, target]) => ({ ...row, ...typed(target) }));
    this.change(after, (seen, row) => seen.target !== row.target && this.job.type(seen, row));
  }

  visit(row: Row): void {
    const target = MATCHES[row.source];
    if (!target || row.target || row.locked || this.touched.has(row.id)) return;
    const offered: Row = { ...row, target, status: 'draft', origin: 'match', follows: 'any' };
    this.change([offered], (seen) => this.job.translateIfAsSeen(seen, offered));
  }

  lock(row: Row): void {
    this.change([{ ...row, locked: !row.locked }], (seen) =>
      this.job.set(this.job.at(seen) ?? seen, { locked: !row.locked }),
    );
  }

  /** A note that the window has not seen is kept above the new one. */
  annotate(row: Row, note: string): void {
    this.change([{ ...row, note }], (seen) => {
      const home = this.job.covering(seen);
      const isSeen = !home.note || (this.job.at(seen) && home.note === seen.note);
      this.job.set(home, { note: isSeen ? note : `${home.note}\n${note}` });
    });
  }

  /** Only the text that the window shows can be confirmed. */
  confirm(seen: Row, status: SegmentStatus): void {
    if (seen.locked || !seen.target) return;
    const { job } = this;
    const now = job.at(seen);
    const shown = seen.status === 'reviewed' ? seen.status : status;
    if (shown !== seen.status) this.touched.add(seen.id);
    if (!now || now.target !== seen.target || now.locked) {
      this.record({ before: [seen], after: [seen] });
      this.look();
      return;
    }
    const followers = job.confirm(now, status);
    const confirmed = { ...seen, status: shown, follows: job.at(seen)?.follows };
    const after = [confirmed, ...followers.map((row) => job.find(row) as Row)];
    for (const row of after) this.set(row, translationOf(row));
    this.record({ before: [seen, ...followers], after });
  }

  /** After the first word. The first part keeps the translation, as a draft. */
  split(seen: Row): void {
    const at = seen.source.indexOf(' ') + 1;
    this.recut([seen], at > 0, ([row]) => [
      { ...row, ...typed(row.target), source: row.source.slice(0, at - 1) },
      {
        ...row,
        ...EMPTY,
        id: this.job.newId(),
        start: row.start + at,
        source: row.source.slice(at),
        note: undefined,
        asides: [],
      },
    ]);
  }

  join(seen: Row): void {
    const next = this.all[this.all.indexOf(seen) + 1];
    const halves = next?.unit === seen.unit ? [seen, next] : [seen];
    this.recut(halves, halves.length === 2, ([first, second]) => [
      {
        ...first,
        ...typed(`${first.target} ${second.target}`.trim()),
        source: `${first.source} ${second.source}`,
        note: [first.note, second.note].filter(Boolean).join('\n') || undefined,
        asides: [...new Set([...first.asides, ...second.asides])],
      },
    ]);
  }

  /** All that a pre-translation has filled is one step to undo. */
  takePretranslation(before: Row[]): void {
    const filled = this.job.all.filter((row, n) => row !== before[n]);
    this.look();
    if (filled.length > 0) this.record({ before: filled.map((row) => ({ ...row, ...EMPTY })), after: filled });
  }

  undo(): void {
    const step = this.past.pop();
    if (step) this.future.push(step);
    if (step) this.travel(step, step.after, step.before);
  }

  redo(): void {
    const step = this.future.pop();
    if (step) this.past.push(step);
    if (step) this.travel(step, step.before, step.after);
  }

  private record(step: Step): void {
    this.past.push(step);
    this.future = [];
  }

  private change(after: Row[], store: (seen: Row, row: Row) => void): void {
    const before = after.map((row) => this.find(row) as Row);
    if (after.length > 0) this.record({ before, after });
    for (const [n, row] of after.entries()) {
      this.touched.add(row.id);
      this.set(row, row);
      store(before[n], row);
    }
  }

  private recut(seen: Row[], isPossible: boolean, cut: (rows: Row[]) => Row[]): void {
    if (seen[0].locked) return;
    const before = seen.flatMap((row, n) => (n === 0 ? this.job.find(row) : this.job.at(row)) ?? []);
    if (isPossible && before.length === seen.length && !before.some(({ locked }) => locked)) {
      const after = cut(before).map((row) => this.job.recalled(row));
      this.job.splice(before, after);
      if (before.every((row) => this.find(row))) this.record({ before, after, isRecut: true });
    }
    this.look();
  }

  /** Brings back the very rows that were there, except what has been changed since. */
  private travel({ isRecut }: Step, from: Row[], to: Row[]): void {
    if (isRecut) this.cutAgain(from, to);
    else for (const [n, row] of from.entries()) this.restore(row, to[n]);
  }

  private restore(from: Row, to: Row): void {
    const { job } = this;
    const seen = this.find(from);
    if (!seen) return;
    const now = job.at(seen);
    if (from.locked !== to.locked) {
      this.set(seen, { locked: to.locked });
      if (now && seen.locked !== to.locked) job.set(now, { locked: to.locked });
    } else if (from.note !== to.note) {
      if (seen.note !== from.note) return;
      this.set(seen, { note: to.note });
      if (now && now.note === seen.note) job.set(now, { note: to.note });
    } else if (from.target !== to.target || from.status !== to.status) {
      if (hasMovedOn(seen, from) || seen.locked) return;
      this.set(seen, translationOf(to));
      if (seen.target !== to.target || seen.status !== to.status) job.translateIfAsSeen(seen, job.restored(to));
    }
    this.touched.add(seen.id);
  }

  private cutAgain(from: Row[], to: Row[]): void {
    const { job } = this;
    if (!from.every((row) => isAsLeft(this.find(row), row))) return;
    for (const { id } of to) this.touched.add(id);
    this.splice(from, to);
    const now = from.map((row, n) => (n === 0 ? job.find(row) : job.at(row)));
    if (!from.every((row, n) => isAsLeft(now[n], row))) {
      this.look();
      return;
    }
    const asides = [...new Set(now.flatMap((row) => row?.asides ?? []))];
    job.splice(
      now as Row[],
      to.map((row, n) => ({ ...row, asides: n === 0 ? asides : [] })),
    );
    for (const row of to) job.translate(row, row);
  }
}
