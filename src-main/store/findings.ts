import {
  type AuditQueue,
  type AuditSummary,
  type FaultKind,
  type Finding,
  isCopying,
  type OpenFinding,
  QUARANTINE_KINDS,
  type QuarantineChoice,
  type QuarantinePreview,
} from '../../src-shared/audit.ts';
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
/** How many findings the preview of a quarantine shows. */
const PREVIEWED = 20;
/** A finding with a lower score is more often wrong than right, and is not mentioned where its example is cited. */
const LEAST_DOUBT = 0.5;
const PRINTS = 2 ** 47;

/** The example has had no other change than the repair of its stray spaces, which settles none of its other faults. */
const ONLY_RESPACED = `EXISTS (SELECT 1 FROM finding_examples AS spaced CROSS JOIN findings AS blemish ON blemish.id = spaced.finding
  WHERE spaced.example = found.example AND spaced.finding <> found.finding AND blemish.kind = 'spacing'
    AND blemish.repair ->> '$.source.text' = examples.source AND blemish.repair ->> '$.target.text' = examples.target)`;

/** A finding's examples that are still as they were found. */
const STANDING = `FROM finding_examples AS found CROSS JOIN examples ON examples.id = found.example
  AND deleted_at IS NULL AND (examples.fingerprint = found.fingerprint OR ${ONLY_RESPACED})`;

const OPEN = `NOT EXISTS (SELECT 1 FROM kept_findings AS kept WHERE kept.kind = findings.kind AND kept.print = findings.print)
  AND (SELECT count(DISTINCT coalesce(copy_of, example)) ${STANDING} WHERE finding = findings.id) >= quorum`;

const COLUMNS = 'id, kind, score, reason, repair';

const ofKind = (kind?: FaultKind): string => (kind ? 'kind = @kind AND' : '');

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

  /** `feeds` has for each example how much it matters to the user's work, which then decides the order. */
  queue(kind: FaultKind | undefined, limit: number, offset = 0, feeds?: Record<number, number>): AuditQueue {
    const counting = `SELECT kind, count(*), count(repair) FROM findings WHERE ${OPEN} GROUP BY kind`;
    return this.db.read(() => ({
      last: this.db.get<AuditSummary>('SELECT at, examples, left_out AS leftOut FROM audit'),
      counts: this.db
        .tuples<[FaultKind, number, number]>(counting)
        .map(([each, open, repairable]) => ({ kind: each, open, repairable })),
      kept: this.db.number('SELECT count(*) FROM kept_findings'),
      findings: feeds ? this.mostFeeding(kind, limit, offset, feeds) : this.open(kind, limit, offset),
    }));
  }

  /** Worst first. */
  open(kind: FaultKind | undefined, limit: number = MOST_OF_A_KIND, offset = 0): OpenFinding[] {
    const sql = `SELECT ${COLUMNS} FROM findings WHERE ${ofKind(kind)} ${OPEN} ORDER BY id LIMIT @limit OFFSET @offset`;
    return this.whole(this.db.all(sql, { kind, limit, offset }));
  }

  /** By the segments fed times the score, and then the worst first. */
  private mostFeeding(
    kind: FaultKind | undefined,
    limit: number,
    offset: number,
    feeds: Record<number, number>,
  ): OpenFinding[] {
    const sql = `WITH fed AS MATERIALIZED (SELECT finding, sum(value) AS feeds FROM json_each(@feeds)
        CROSS JOIN finding_examples ON example = CAST(key AS INTEGER) GROUP BY finding)
      SELECT ${COLUMNS}, coalesce(feeds, 0) AS feeds FROM findings LEFT JOIN fed ON fed.finding = id
      WHERE ${ofKind(kind)} ${OPEN} ORDER BY coalesce(feeds, 0) * score DESC, id LIMIT @limit OFFSET @offset`;
    return this.whole(this.db.all(sql, { kind, limit, offset, feeds: JSON.stringify(feeds) }));
  }

  /** The examples that a quarantine in bulk takes, the least sure first. Each has one finding that is not repairable. */
  toQuarantine({ kinds, min }: QuarantineChoice): (FindingRow & { example: number })[] {
    const sql = `SELECT findings.id, kind, score, reason, repair, member.example FROM findings
      CROSS JOIN finding_examples AS member ON member.finding = findings.id CROSS JOIN examples AS own ON own.id = member.example
      WHERE kind IN (SELECT value FROM json_each(?)) AND score >= ? AND repair IS NULL AND ${OPEN}
        AND own.collection IN (SELECT id FROM collections WHERE NOT read_only) ORDER BY findings.id DESC`;
    return this.db.all(sql, JSON.stringify(kinds), min);
  }

  previewQuarantine({ kinds, min }: QuarantineChoice): QuarantinePreview {
    return this.db.read(() => {
      const all = this.toQuarantine({ kinds: [...QUARANTINE_KINDS], min });
      const counts: QuarantinePreview['counts'] = {};
      for (const { kind } of all) counts[kind] = (counts[kind] ?? 0) + 1;
      const chosen = all.filter(({ kind }) => kinds.some((wanted) => wanted === kind));
      return { counts, leastSure: this.whole(chosen.slice(0, PREVIEWED)) };
    });
  }

  /** Why the audit doubts an example, unless that is settled. */
  doubtOf(example: number): string | undefined {
    const sql = `SELECT reason FROM finding_examples AS member CROSS JOIN findings ON findings.id = member.finding
      WHERE member.example = ? AND quorum = 1 AND score >= ${LEAST_DOUBT} AND ${OPEN} ORDER BY findings.id`;
    return this.db.get<{ reason: string }>(sql, example)?.reason;
  }

  private whole(rows: FindingRow[]): OpenFinding[] {
    const homes = this.collections.all();
    return rows.map(({ repair, ...finding }) => {
      const examples = this.variants(finding.id).map((copies) => bestFirst(copies, homes)[0]);
      return {
        ...finding,
        repair: repair ? JSON.parse(repair) : undefined,
        examples: isCopying(finding.kind) ? bestFirst(examples, homes) : examples,
      };
    });
  }

  /**
   * The examples that must go for one to be the only one left of a set of duplicates, or for its translation to be the
   * only one left of a conflict. Copies that have come since the audit are among them.
   */
  rivalsOf(id: number, example: number): { kind: FaultKind; rivals: Example[] } {
    const { kind } = this.require(id);
    if (!isCopying(kind) && kind !== 'conflict') {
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

  /** Keeps what the audit found in these examples, also where a later audit has replaced the finding. */
  keepAll(faults: [example: number, kind: FaultKind][]): void {
    this.changes.record({ title: 'Audit: keep findings' }, (change) => {
      for (const [example, kind] of faults) {
        const found = `SELECT print FROM finding_examples CROSS JOIN findings ON findings.id = finding
          WHERE example = @example AND kind = @kind UNION SELECT fingerprint FROM examples WHERE id = @example`;
        for (const { print } of this.db.all<{ print: number }>(found, { example, kind })) {
          const mark: Mark = { list: 'kept_findings', first: kind, second: print };
          if (!isMarked(this.db, mark)) setMark(this.db, change, mark, true);
        }
      }
    });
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

/**
 * Of copies, the one to keep is switched on, then read-only, then least penalised, then has notes, then the latest.
 * Among those, it has sides that end alike, and then it is the shortest, since a blemish is mostly a space or a mark too many.
 */
function bestFirst(copies: Example[], collections: Collection[]): Example[] {
  const merits = ({ collection, metadata, source, target }: Example): number[] => {
    const { enabled = false, readOnly = false, penalty = 0 } = collections.find(({ id }) => id === collection) ?? {};
    const date = metadata.changedAt ?? metadata.createdAt ?? 0;
    const [sourceEnd, targetEnd] = [source, target].map(({ text }) => /[.;:]$/.exec(text)?.[0]);
    const neatness = [Number(sourceEnd === targetEnd), -source.text.length - target.text.length];
    return [Number(enabled), Number(readOnly), -penalty, Number(!!metadata.notes?.length), date, ...neatness];
  };
  return copies
    .map((copy) => ({ copy, merits: merits(copy) }))
    .sort((a, b) => b.merits.map((merit, n) => merit - a.merits[n]).find(Boolean) ?? a.copy.id - b.copy.id)
    .map(({ copy }) => copy);
}
