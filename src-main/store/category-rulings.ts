import type { CategoryRuling, StoredRuling } from '../../src-shared/categories.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Connection } from './connection.ts';

/** What the user has decided about categories. Later rulings build on earlier ones. */
export class CategoryRulings {
  constructor(private readonly db: Connection) {}

  /** Oldest first. */
  all(): StoredRuling[] {
    return this.db
      .all<{ id: number; ruling: string }>('SELECT id, ruling FROM category_rulings ORDER BY id')
      .map(({ id, ruling }) => ({ ...JSON.parse(ruling), id }));
  }

  add(ruling: CategoryRuling): StoredRuling {
    const sql = 'INSERT INTO category_rulings (ruling) VALUES (?)';
    return this.db.change('categories', () => ({ ...ruling, id: this.db.insert(sql, JSON.stringify(ruling)) }));
  }

  delete(id: number): void {
    this.db.change('categories', () => {
      if (!this.db.run('DELETE FROM category_rulings WHERE id = ?', id))
        throw new UserError('not-found', `There is no ruling ${id}. It may have been undone already.`, { id });
    });
  }
}
