import { UserError } from '../../src-shared/errors.ts';
import type { Link } from '../../src-shared/suggestion.ts';
import type { Connection } from './connection.ts';

/**
 * The word links that the user has settled for an example, which stand in place of the learned ones. A change to them
 * counts as a change to the example, and they are dropped when its text changes.
 */
export class CorrectedLinks {
  constructor(private readonly db: Connection) {}

  get(example: number): Link[] | undefined {
    const row = this.db.get<{ links: string }>('SELECT links FROM corrected_links WHERE example = ?', example);
    return row && JSON.parse(row.links);
  }

  /** By the id of each visible example that has any. */
  all(): Map<number, Link[]> {
    const sql = 'SELECT id, links FROM corrected_links CROSS JOIN visible_examples ON id = example ORDER BY example';
    return new Map(this.db.all<{ id: number; links: string }>(sql).map(({ id, links }) => [id, JSON.parse(links)]));
  }

  set(example: number, links: Link[]): void {
    this.change(example, 'INSERT OR REPLACE INTO corrected_links VALUES (?, ?)', JSON.stringify(links));
  }

  clear(example: number): void {
    if (this.get(example)) this.change(example, 'DELETE FROM corrected_links WHERE example = ?');
  }

  private change(example: number, sql: string, ...values: string[]): void {
    this.db.change('links', (revision) => {
      if (!this.db.get('SELECT 1 FROM visible_examples WHERE id = ?', example)) {
        throw new UserError(`There is no example ${example}. It may have been deleted.`);
      }
      this.db.run(sql, example, ...values);
      this.db.run('UPDATE examples SET revision = ? WHERE id = ?', revision, example);
    });
  }
}
