import { UserError } from '../../src-shared/errors.ts';
import type { Evaluation, Judgement, Run, RunSummary } from '../../src-shared/evaluation.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';

type Row = Pick<Run, 'id' | 'name' | 'at'> & { summary: string };

function fromRow({ summary, ...row }: Row): RunSummary {
  return { ...JSON.parse(summary), ...row };
}

/** Saved evaluations. No engine follows them, so they leave the revision alone. */
export class Runs {
  constructor(private readonly db: Connection) {}

  /** The latest first. */
  list(): RunSummary[] {
    return this.db.all<Row>('SELECT * FROM runs ORDER BY id DESC').map(fromRow);
  }

  /** Without the segments that quoted something which has been erased since. */
  get(id: number): Run {
    const sql = 'SELECT number, segment FROM run_segments WHERE run = ? ORDER BY number';
    const segments = this.db
      .tuples<[number, string]>(sql, id)
      .map(([number, json]) => ({ ...JSON.parse(json), number }));
    return { ...this.summary(id), segments, judgements: this.judgements(id) };
  }

  /** `cited` has for each segment the examples that it quotes, with 0 for terms. Gives the id. */
  add(name: string, { segments, ...figures }: Evaluation, testSet: string, cited: number[][]): number {
    return this.db.write(() => {
      const summary = JSON.stringify({ ...figures, size: segments.length, testSet });
      const id = this.db.insert('INSERT INTO runs (name, at, summary) VALUES (?, ?, ?)', name, Date.now(), summary);
      // Examples may have been erased while the evaluation ran.
      const erased = new Set(this.db.column(`SELECT row FROM erased WHERE source = 'examples'`));
      for (const [at, segment] of segments.entries()) {
        if (cited[at].some((example) => erased.has(example))) continue;
        const values = [id, at + 1, JSON.stringify(cited[at]), JSON.stringify(segment)];
        this.db.run('INSERT INTO run_segments VALUES (?, ?, ?, ?)', ...values);
      }
      return id;
    });
  }

  rename(id: number, name: string): void {
    this.db.write(() => this.db.run('UPDATE runs SET name = ? WHERE id = ?', name, this.summary(id).id));
  }

  erase(id: number): void {
    this.db.write(() => noteErased(this.db, 'runs', this.db.column('DELETE FROM runs WHERE id = ? RETURNING id', id)));
  }

  /** A judgement replaces an earlier one of that segment and pair. With no winner given, it only takes that back. */
  judge(id: number, { number, engines, winner }: Omit<Judgement, 'winner'> & Partial<Judgement>): void {
    this.db.write(() => {
      const { engines: all, size } = this.summary(id);
      const isPair = all.filter(({ engine }) => engines.includes(engine)).length === 2;
      if (!isPair || number > size || (winner && !engines.includes(winner)))
        throw new UserError('invalid', 'A judgement is of a segment and two engines of the run, and one of them wins.');
      const key = [id, number, ...engines.toSorted()];
      this.db.run('DELETE FROM judgements WHERE (run, number, one, other) = (?, ?, ?, ?)', ...key);
      if (winner !== undefined) this.db.run('INSERT INTO judgements VALUES (?, ?, ?, ?, ?)', ...key, winner);
    });
  }

  judgements(id: number): Judgement[] {
    const sql = 'SELECT number, one, other, winner FROM judgements WHERE run = ? ORDER BY rowid';
    return this.db
      .tuples<[number, string, string, string | null]>(sql, id)
      .map(([number, one, other, winner]) => ({ number, engines: [one, other], winner }));
  }

  private summary(id: number): RunSummary {
    const row = this.db.get<Row>('SELECT * FROM runs WHERE id = ?', id);
    if (!row) throw new UserError('not-found', `There is no run ${id}. It may have been deleted.`, { id });
    return fromRow(row);
  }
}
