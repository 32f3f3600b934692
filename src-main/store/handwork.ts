import { UserError } from '../../src-shared/errors.ts';
import type { Pair } from '../../src-shared/memory.ts';
import type { TextLink } from '../../src-shared/suggestion.ts';
import type { TermPair } from '../../src-shared/terms.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';
import { fingerprint, identity } from './example-rows.ts';
import type { Examples } from './examples.ts';
import { versionsOf } from './history.ts';

/** Only the latest so many are followed, since every engine holds them on its heap. */
const MOST_CONFIRMATIONS = 50_000;
const MOST_EDITS = 10_000;

/** Stands among an example's withdrawn words while its confirmation is taken back. */
const ALL_WORDS: TermPair = { source: '', target: '' };

/** What the user has done to one example. */
export interface StoredHandwork {
  /** When it was confirmed or its text was last edited. */
  revision: number;
  confirmed?: Direction;
  /** What was suggested for it in that direction. */
  offered?: string;
  /** Its latest text that has corrected links, or else its first. Absent if that is the text that it has. */
  former?: Pair & { links?: TextLink[] };
  withdrawn?: TermPair[];
  /** Whether the confirmation was taken back in its job, which leaves the example in the memory. */
  isRetracted?: boolean;
}

/**
 * The confirmations and edits that corrections are read from. A correction itself is never stored, so it comes and
 * goes with its example.
 */
export class Handwork {
  constructor(
    private readonly db: Connection,
    private readonly examples: Examples,
  ) {}

  /** By id: of these examples, or else of all. */
  of(ids?: readonly number[]): Map<number, StoredHandwork> {
    const { db } = this;
    const chosen = ids ? 'example IN (SELECT value FROM json_each(?))' : 'true';
    const values = ids ? [JSON.stringify(ids)] : [];
    const found = new Map<number, StoredHandwork>();
    const confirmations = `SELECT example, direction, revision, target FROM confirmations LEFT JOIN offers USING (example)
      WHERE ${chosen} ORDER BY example DESC LIMIT ${MOST_CONFIRMATIONS}`;
    const rows = db.tuples<[number, Direction, number, string | null]>(confirmations, ...values);
    for (const [id, confirmed, revision, offered] of rows)
      found.set(id, { revision, confirmed, ...(offered !== null && { offered }) });

    const edits = `SELECT example, max(revision) FROM history
      WHERE ${chosen} AND (before -> 'source' IS NOT NULL OR before -> 'target' IS NOT NULL)
      GROUP BY example ORDER BY max(id) DESC LIMIT ${MOST_EDITS}`;
    const edited = new Map(db.tuples<[number, number]>(edits, ...values));
    const examples = this.examples.stored(edited.keys());
    versionsOf(db, examples).forEach((versions, at) => {
      const { id } = examples[at];
      const texts = versions.map(({ before }) => before);
      const former = this.formerOf(id, texts);
      if (identity(former) !== identity(examples[at]))
        found.set(id, { ...found.get(id), revision: edited.get(id) ?? 0, former });
    });

    const withdrawals = `SELECT example, source, target FROM withdrawn_corrections WHERE ${chosen}`;
    for (const [id, source, target] of db.tuples<[number, string, string]>(withdrawals, ...values)) {
      const handwork = found.get(id);
      if (!handwork) continue;
      if (source === ALL_WORDS.source) handwork.isRetracted = true;
      else handwork.withdrawn = [...(handwork.withdrawn ?? []), { source, target }];
    }
    return found;
  }

  /** The example stays as it is, even in a read-only collection. */
  setWithdrawn(example: number, { source, target }: TermPair, withdrawn: boolean): void {
    const sql = withdrawn
      ? 'INSERT OR IGNORE INTO withdrawn_corrections VALUES (?, ?, ?)'
      : 'DELETE FROM withdrawn_corrections WHERE (example, source, target) = (?, ?, ?)';
    this.db.change('examples', (revision) => {
      if (!this.examples.get(example))
        throw new UserError('not-found', `There is no example ${example}. It may have been deleted.`, { id: example });
      this.db.run(sql, example, source, target);
      this.db.run('UPDATE examples SET revision = ? WHERE id = ?', revision, example);
    });
  }

  /** While it is retracted, an example neither makes a correction nor ends one. One that is gone is passed over. */
  setRetracted(example: number, retracted: boolean): void {
    if (this.isRetracted(example) !== retracted && this.examples.get(example))
      this.setWithdrawn(example, ALL_WORDS, retracted);
  }

  isRetracted(example: number): boolean {
    const sql = 'SELECT count(*) FROM withdrawn_corrections WHERE (example, source) = (?, ?)';
    return this.db.number(sql, example, ALL_WORDS.source) > 0;
  }

  /** `texts` are the example's earlier ones, the first first. */
  private formerOf(id: number, texts: Pair[]): NonNullable<StoredHandwork['former']> {
    const sql = 'SELECT fingerprint, links FROM former_links WHERE example = ?';
    const linked = new Map(
      this.db.all<{ fingerprint: number; links: string }>(sql, id).map((row) => [row.fingerprint, row.links]),
    );
    const linksOf = (pair: Pair): string | undefined => linked.get(fingerprint(identity(pair)));
    const { source, target } = texts.findLast(linksOf) ?? texts[0];
    const links = linksOf({ source, target });
    return { source, target, ...(links && { links: JSON.parse(links) }) };
  }
}
