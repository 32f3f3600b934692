import type { AuditQueue, AuditSummary, FaultKind, Finding, OpenFinding } from '../../src-shared/audit.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Connection } from './connection.ts';
import type { Examples } from './examples.ts';

/** The queue holds the worst of each kind, so that counting it stays quick. */
const MOST_OF_A_KIND = 10_000;
const PRINTS = 2 ** 47;

/** A finding's examples that are still as they were found. */
const STANDING = `FROM finding_examples AS found CROSS JOIN examples ON examples.id = found.example
  AND examples.fingerprint = found.fingerprint AND deleted_at IS NULL`;

const OPEN = `NOT EXISTS (SELECT 1 FROM kept_findings AS kept WHERE kept.kind = findings.kind AND kept.print = findings.print)
  AND (SELECT count(*) ${STANDING} WHERE finding = findings.id) >= quorum`;

type FindingRow = Pick<OpenFinding, 'id' | 'kind' | 'score' | 'reason'> & { repair: string | null };

/** A finding with its examples' fingerprints. */
export interface PrintedFinding extends Finding {
  fingerprints: number[];
  print: number;
  kept: boolean;
}

/** The last audit's findings. One closes when its example is changed or deleted, and opens again if that is undone. */
export class Findings {
  constructor(
    private readonly db: Connection,
    private readonly examples: Examples,
  ) {}

  /** Leaves out the findings whose examples have changed since the revision that was audited. */
  printed(findings: readonly Finding[], revision: number): PrintedFinding[] {
    const unchanged = 'SELECT fingerprint FROM visible_examples WHERE id = ? AND coalesce(revision, 0) <= ?';
    return this.db.read(() =>
      findings.flatMap((finding) => {
        const fingerprints = finding.examples.flatMap(
          (id) => this.db.get<{ fingerprint: number }>(unchanged, id, revision)?.fingerprint ?? [],
        );
        if (fingerprints.length < finding.examples.length) return [];
        const print = [...new Set(fingerprints)].reduce((sum, each) => (sum + each) % PRINTS);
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
      for (const { kind, score, reason, repair, print, examples: ids, fingerprints } of queued) {
        const values = [kind, score, reason, repair ? JSON.stringify(repair) : null, print, Math.min(2, ids.length)];
        const id = this.db.insert('INSERT INTO findings VALUES (NULL, ?, ?, ?, ?, ?, ?)', ...values);
        for (const [at, example] of ids.entries()) {
          this.db.run('INSERT INTO finding_examples VALUES (?, ?, ?)', id, example, fingerprints[at]);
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
    return this.db.all<FindingRow>(sql, { kind, limit }).map(({ repair, ...finding }) => {
      const rows = this.db.all<{ example: number }>(`SELECT example ${STANDING} WHERE finding = ?`, finding.id);
      const examples = this.examples.stored(rows.map(({ example }) => example));
      return { ...finding, repair: repair ? JSON.parse(repair) : undefined, examples };
    });
  }

  /** A kept finding stays closed in later audits too, until its examples change. */
  setKept(id: number, kept: boolean): void {
    const finding = this.db.get('SELECT kind, print FROM findings WHERE id = ?', id);
    if (!finding) throw new UserError(`There is no finding ${id}. The memory may have been audited again.`);
    const sql = kept
      ? 'INSERT OR IGNORE INTO kept_findings VALUES (@kind, @print)'
      : 'DELETE FROM kept_findings WHERE kind = @kind AND print = @print';
    this.db.write(() => this.db.run(sql, finding));
  }

  reopenKept(): void {
    this.db.write(() => this.db.run('DELETE FROM kept_findings'));
  }
}
