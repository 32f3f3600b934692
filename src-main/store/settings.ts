import type { ZodType } from 'zod';
import type { Connection } from './connection.ts';

/** A value kept with the memory as JSON. The code that owns it declares it: `{ key: 'weights', schema: z.… }`. */
export interface Setting<T> {
  key: string;
  schema: ZodType<T>;
}

export class Settings {
  constructor(private readonly db: Connection) {}

  /** Undefined when the value was never set, or no longer fits its schema. */
  get<T>({ key, schema }: Setting<T>): T | undefined {
    const row = this.db.get<{ value: string }>('SELECT value FROM settings WHERE key = ?', key);
    return row && schema.safeParse(JSON.parse(row.value)).data;
  }

  /** Undefined clears the setting. */
  set<T>({ key, schema }: Setting<T>, value: T | undefined): void {
    this.db.change('settings', () => {
      if (value === undefined) this.db.run('DELETE FROM settings WHERE key = ?', key);
      else this.db.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', key, JSON.stringify(schema.parse(value)));
    });
  }
}
