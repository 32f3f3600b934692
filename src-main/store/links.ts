import { UserError } from '../../src-shared/errors.ts';
import type { TextLink } from '../../src-shared/suggestion.ts';
import type { Connection } from './connection.ts';

/** When an example's text changes, sets its links aside, and brings back any that were settled for the new text. */
export function switchLinks(db: Connection, example: number, oldPrint: number, newPrint: number): void {
  if (oldPrint === newPrint) return;
  const values = { example, oldPrint, newPrint };
  const [current, former] = [
    'FROM corrected_links WHERE example = @example',
    'FROM former_links WHERE example = @example',
  ];
  if (!db.get(`SELECT 1 ${current} UNION ALL SELECT 1 ${former} AND fingerprint = @newPrint`, values)) return;
  db.change('links', () => {
    db.run(`REPLACE INTO former_links SELECT example, @oldPrint, links ${current}`, values);
    db.run(`DELETE ${current}`, values);
    db.run(`INSERT INTO corrected_links SELECT example, links ${former} AND fingerprint = @newPrint`, values);
    db.run(`DELETE ${former} AND fingerprint = @newPrint`, values);
  });
}

/**
 * The word links that the user has settled for an example, which stand in place of the learned ones. A change to them
 * counts as a change to the example, and they hold only for the text that they were settled for.
 */
export class CorrectedLinks {
  constructor(private readonly db: Connection) {}

  get(example: number): TextLink[] | undefined {
    const row = this.db.get<{ links: string }>('SELECT links FROM corrected_links WHERE example = ?', example);
    return row && JSON.parse(row.links);
  }

  /** By the id of each visible example that has any. */
  all(): Map<number, TextLink[]> {
    const sql = 'SELECT id, links FROM corrected_links CROSS JOIN visible_examples ON id = example ORDER BY example';
    return new Map(this.db.all<{ id: number; links: string }>(sql).map(({ id, links }) => [id, JSON.parse(links)]));
  }

  set(example: number, links: TextLink[]): void {
    this.change(example, 'INSERT OR REPLACE INTO corrected_links VALUES (?, ?)', JSON.stringify(links));
  }

  clear(example: number): void {
    if (this.get(example)) this.change(example, 'DELETE FROM corrected_links WHERE example = ?');
  }

  private change(example: number, sql: string, ...values: string[]): void {
    this.db.change('links', (revision) => {
      if (!this.db.get('SELECT 1 FROM visible_examples WHERE id = ?', example)) {
        throw new UserError('not-found', `There is no example ${example}. It may have been deleted.`, { id: example });
      }
      this.db.run(sql, example, ...values);
      this.db.run('UPDATE examples SET revision = ? WHERE id = ?', revision, example);
    });
  }
}
