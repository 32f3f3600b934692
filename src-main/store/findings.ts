import type { AuditQueue, AuditSummary, FaultKind, Finding, OpenFinding } from '../../src-shared/audit.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Collection, Example } from '../../src-shared/memory.ts';
import type { Changes } from './changes.ts';
import type { Collections } from './collections.ts';
import type { Connection } from './connection.ts';
import { identity } from './example-rows.ts';
import type { Examples } from './examples.ts';
import { isMarked, type Mark, setMark } from './marks.ts';

/** The queue holds the worst of each kind, so that counting it stays quick. */
const MOST_OF_A_KIND = 10_000;
const PRINTS = 2 ** 47;

/** A finding's examples that are still as they were found. */
const STANDING = `FROM finding_examples AS found CROSS JOIN examples ON examples.id = found.example
  AND examples.fingerprint = found.fingerprint AND deleted_at IS NULL`;

const OPEN = `NOT EXISTS (SELECT 1 FROM kept_findings AS kept WHERE kept.kind = findings.kind AND kept.print = findings.print)
  AND (SELECT count(DISTINCT coalesce(copy_of, example)) ${STANDING} WHERE finding = findings.id) >= quorum`;

type FindingRow = Pick<OpenFinding, 'id' | 'kind' | 'score' | 'reason'> & { repair: string | null };

/** A finding with the fingerprints of its examples, and then of their copies. */
export interface PrintedFinding extends Finding {
  fingerprints: number[];
  print: number;
  kept: boolean;
}

/** The last audit's findings. One closes when its example is changed or deleted, and opens again if that is undone. */
export class Findings {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly collections: Collections,
    private readonly examples: Examples,
  ) {}

  /** Leaves out the findings whose examples have changed since the revision that was audited. */
  printed(findings: readonly Finding[], revision: number): PrintedFinding[] {
    const unchanged = 'SELECT fingerprint FROM visible_examples WHERE id = ? AND coalesce(revision, 0) <= ?';
    return this.db.read(() =>
      findings.flatMap((finding) => {
        const members = [...finding.examples, ...(finding.copies ?? []).map(({ id }) => id)];
        const fingerprints = members.flatMap(
          (id) => this.db.get<{ fingerprint: number }>(unchanged, id, revision)?.fingerprint ?? [],
        );
        if (fingerprints.length < members.length) return [];
        const print = [...new Set(fingerprints.slice(0, finding.examples.length))].reduce(
          (sum, each) => (sum + each) % PRINTS,
        );
        const kept = !!this.db.get('SELECT 1 FROM kept_findings WHERE kind = ? AND print = ?', finding.kind, print);
        return { ...finding, fingerprints, print, kept };
      }),
    );
  }

  /** Takes the findings worst first. */
  replace(findings: readonly PrintedFinding[], examples: number): AuditSummary {
    const counts = new Map<FaultKind, number>();
    const queued = findings.filter(({ kind, kept }) => {
      counts.set(kind, (counts.get(kind) ?? 0) + Number(!kept));
      return (counts.get(kind) ?? 0) <= MOST_OF_A_KIND;
    });
    const summary = { at: Date.now(), examples, leftOut: findings.length - queued.length };
    this.db.write(() => {
      for (const table of ['finding_examples', 'findings', 'audit']) this.db.run(`DELETE FROM ${table}`);
      this.db.run('INSERT INTO audit VALUES (@at, @examples, @leftOut)', summary);
      for (const { kind, score, reason, repair, print, examples: ids, copies = [], fingerprints } of queued) {
        const values = [kind, score, reason, repair ? JSON.stringify(repair) : null, print, Math.min(2, ids.length)];
        const id = this.db.insert('INSERT INTO findings VALUES (NULL, ?, ?, ?, ?, ?, ?)', ...values);
        for (const [at, member] of [...ids.map((each) => ({ id: each, of: null })), ...copies].entries()) {
          this.db.run('INSERT INTO finding_examples VALUES (?, ?, ?, ?)', id, member.id, fingerprints[at], member.of);
        }
      }
    });
    return summary;
  }

  queue(kind: FaultKind | undefined, limit: number): AuditQueue {
    const counting = `SELECT kind, count(*), count(repair) FROM findings WHERE ${OPEN} GROUP BY kind`;
    return this.db.read(() => ({
      last: this.db.get<AuditSummary>('SELECT at, examples, left_out AS leftOut FROM audit'),
      counts: this.db
        .tuples<[FaultKind, number, number]>(counting)
        .map(([each, open, repairable]) => ({ kind: each, open, repairable })),
      kept: this.db.number('SELECT count(*) FROM kept_findings'),
      findings: this.open(kind, limit),
    }));
  }

  /** Worst first. */
  open(kind: FaultKind | undefined, limit: number = MOST_OF_A_KIND): OpenFinding[] {
    const sql = `SELECT id, kind, score, reason, repair FROM findings
      WHERE ${kind ? 'kind = @kind AND' : ''} ${OPEN} ORDER BY id LIMIT @limit`;
    const homes = this.collections.all();
    return this.db.all<FindingRow>(sql, { kind, limit }).map(({ repair, ...finding }) => {
      const examples = this.variants(finding.id).map((copies) => bestFirst(copies, homes)[0]);
      return {
        ...finding,
        repair: repair ? JSON.parse(repair) : undefined,
        examples: finding.kind === 'duplicate' ? bestFirst(examples, homes) : examples,
      };
    });
  }

  /**
   * The examples that must go for one to be the only one left of a set of duplicates, or for its translation to be the
   * only one left of a conflict. Copies that have come since the audit are among them.
   */
  rivalsOf(id: number, example: number): { kind: FaultKind; rivals: Example[] } {
    const { kind } = this.require(id);
    if (kind !== 'duplicate' && kind !== 'conflict') {
      throw new UserError(
        'invalid',
        `Finding ${id} is about one example. Only duplicates and conflicts have one to keep.`,
        { id },
      );
    }
    const variants = this.variants(id);
    const kept = variants.find((copies) => copies.some((copy) => copy.id === example));
    if (!kept)
      throw new UserError(
        'conflict',
        `Example ${example} is not in finding ${id}. It may have been changed meanwhile.`,
        { example, id },
      );
    const distinct = (examples: Example[]): Example[] => [
      ...new Map(examples.map((each) => [identity(each), each])).values(),
    ];
    const rejected = variants.filter((copies) => copies !== kept).flat();
    const rivals = distinct(rejected).flatMap((each) => this.examples.twins(each));
    return { kind, rivals: rivals.filter((rival) => rival.id !== example) };
  }

  /** A kept finding stays closed in later audits too, until its examples change. */
  setKept(id: number, kept: boolean): void {
    const { kind, print } = this.require(id);
    const mark: Mark = { list: 'kept_findings', first: kind, second: print };
    if (isMarked(this.db, mark) === kept) return;
    const title = `Audit: ${kept ? 'keep' : 'reopen'} a finding`;
    this.changes.record({ title }, (change) => setMark(this.db, change, mark, kept));
  }

  reopenKept(): void {
    const marks = this.db.all<Mark>(
      `SELECT 'kept_findings' AS list, kind AS first, print AS second FROM kept_findings`,
    );
    if (marks.length === 0) return;
    this.changes.record({ title: 'Audit: reopen all that was kept' }, (change) => {
      for (const mark of marks) setMark(this.db, change, mark, false);
    });
  }

  private require(id: number): { kind: FaultKind; print: number } {
    const finding = this.db.get<{ kind: FaultKind; print: number }>(
      'SELECT kind, print FROM findings WHERE id = ?',
      id,
    );
    if (!finding)
      throw new UserError('not-found', `There is no finding ${id}. The memory may have been audited again.`, { id });
    return finding;
  }

  /** A finding's examples that are as they were found. In a conflict, each comes with its copies. */
  private variants(finding: number): Example[][] {
    const sql = `SELECT json_group_array(example) AS ids ${STANDING} WHERE finding = ? GROUP BY coalesce(copy_of, example)`;
    return this.db.all<{ ids: string }>(sql, finding).map(({ ids }) => this.examples.stored(JSON.parse(ids)));
  }
}

/** Of copies, the one to keep is switched on, then read-only, then least penalised, then has notes, then the latest. */
function bestFirst(copies: Example[], collections: Collection[]): Example[] {
  const merits = ({ collection, metadata }: Example): number[] => {
    const { enabled = false, readOnly = false, penalty = 0 } = collections.find(({ id }) => id === collection) ?? {};
    const date = metadata.changedAt ?? metadata.createdAt ?? 0;
    return [Number(enabled), Number(readOnly), -penalty, Number(!!metadata.notes?.length), date];
  };
  return copies
    .map((copy) => ({ copy, merits: merits(copy) }))
    .sort((a, b) => b.merits.map((merit, n) => merit - a.merits[n]).find(Boolean) ?? a.copy.id - b.copy.id)
    .map(({ copy }) => copy);
}
