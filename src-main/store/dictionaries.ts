import { UserError } from '../../src-shared/errors.ts';
import type { ModelReport } from '../../src-shared/models.ts';
import type { TermPair } from '../../src-shared/terms.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';

/** General bilingual dictionaries, which only the models read. */
export class Dictionaries {
  constructor(private readonly db: Connection) {}

  all(): ModelReport['dictionaries'] {
    return this.db.all('SELECT id, name, entries FROM dictionaries ORDER BY id');
  }

  entries(): (TermPair & { dictionary: string })[] {
    return this.all().flatMap(({ id, name }) =>
      this.db
        .tuples<[string, string]>(
          'SELECT source, target FROM dictionary_entries WHERE dictionary = ? ORDER BY rowid',
          id,
        )
        .map(([source, target]) => ({ dictionary: name, source, target })),
    );
  }

  /** Stores it in place of any of the same name. */
  add(name: string, entries: readonly TermPair[]): void {
    this.db.change('dictionaries', () => {
      this.erase('name', name);
      const id = this.db.insert('INSERT INTO dictionaries (name, entries) VALUES (?, ?)', name, entries.length);
      for (const { source, target } of entries)
        this.db.run('INSERT INTO dictionary_entries VALUES (?, ?, ?)', id, source, target);
    });
  }

  delete(id: number): void {
    this.db.change('dictionaries', () => {
      if (this.erase('id', id) === 0)
        throw new UserError('not-found', `There is no dictionary ${id}. It may have been removed.`, { id });
    });
  }

  private erase(column: 'id' | 'name', value: number | string): number {
    const ids = this.db.column<number>(`DELETE FROM dictionaries WHERE ${column} = ? RETURNING id`, value);
    noteErased(this.db, 'dictionaries', ids);
    return ids.length;
  }
}
