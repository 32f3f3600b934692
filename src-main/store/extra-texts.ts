import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';

export interface ExtraText {
  id: number;
  name: string;
  lines: number;
}

/** Text in the target language with no source, which only the language model learns from. */
export class ExtraTexts {
  constructor(private readonly db: Connection) {}

  all(): ExtraText[] {
    return this.db.all('SELECT id, name, lines FROM extra_texts ORDER BY id');
  }

  /** Streams the lines of every text but those of these names. */
  *lines(except: string[] = []): Generator<string> {
    const left = 'SELECT id FROM extra_texts WHERE name IN (SELECT value FROM json_each(?))';
    const sql = `SELECT line FROM extra_lines WHERE text NOT IN (${left}) ORDER BY rowid`;
    for (const { line } of this.db.iterate<{ line: string }>(sql, JSON.stringify(except))) yield line;
  }

  /** Stores the lines that are not blank, in place of any text of the same name. */
  add(name: string, lines: readonly string[]): ExtraText {
    const kept = lines.filter((line) => line.trim());
    return this.db.change('extraTexts', () => {
      this.erase('name', name);
      const id = this.db.insert('INSERT INTO extra_texts (name, lines) VALUES (?, ?)', name, kept.length);
      for (const line of kept) this.db.run('INSERT INTO extra_lines VALUES (?, ?)', id, line);
      return { id, name, lines: kept.length };
    });
  }

  delete(id: number): void {
    this.db.change('extraTexts', () => this.erase('id', id));
  }

  private erase(column: 'id' | 'name', value: number | string): void {
    noteErased(
      this.db,
      'extra_texts',
      this.db.column(`DELETE FROM extra_texts WHERE ${column} = ? RETURNING id`, value),
    );
  }
}
