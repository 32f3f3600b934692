import { UserError } from '../../src-shared/errors.ts';
import type { Collection } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';

export type CollectionChange = Partial<Pick<Collection, 'name' | 'enabled' | 'penalty' | 'readOnly'>>;

const MAX_NAME_LENGTH = 255;

const SELECT = `SELECT id, name, enabled, penalty, read_only AS readOnly,
  id = (SELECT receiving_collection FROM memory) AS receiving FROM collections WHERE NOT hidden`;

function fromRow(row: Collection): Collection {
  return { ...row, enabled: !!row.enabled, readOnly: !!row.readOnly, receiving: !!row.receiving };
}

export function collectionName(name: string): string {
  const trimmed = name.trim();
  if (trimmed && trimmed.length <= MAX_NAME_LENGTH) return trimmed;
  throw new UserError('invalid', `A collection needs a name of 1 to ${MAX_NAME_LENGTH} characters.`, {
    limit: MAX_NAME_LENGTH,
  });
}

export function requireWritable({ name, readOnly }: Collection): void {
  if (readOnly)
    throw new UserError('read-only', `The collection "${name}" is read-only. Make it writable, or use another.`, {
      name,
    });
}

export class Collections {
  constructor(private readonly db: Connection) {}

  all(): Collection[] {
    return this.db.all<Collection>(`${SELECT} ORDER BY id`).map(fromRow);
  }

  get(id: number): Collection {
    const row = this.db.get<Collection>(`${SELECT} AND id = ?`, id);
    if (!row) throw new UserError('not-found', `There is no collection ${id}.`, { id });
    return fromRow(row);
  }

  named(name: string): Collection | undefined {
    const row = this.db.get<Collection>(`${SELECT} AND name = ?`, name.trim());
    return row && fromRow(row);
  }

  /** The collection that confirmed segments go to. */
  receiving(): Collection {
    return this.get(this.db.number('SELECT receiving_collection FROM memory'));
  }

  create(name: string): Collection {
    return this.db.change('collections', () => {
      if (this.named(name))
        throw new UserError('exists', `There is a collection "${name}" already. Choose another name.`, { name });
      const sql =
        'INSERT INTO collections (name) VALUES (?) ON CONFLICT DO UPDATE SET hidden = 0, made_by_import = 0 RETURNING id';
      return this.get(this.db.number(sql, collectionName(name)));
    });
  }

  update(id: number, change: CollectionChange): Collection {
    return this.db.change('collections', () => {
      const old = this.get(id);
      const { enabled = old.enabled, penalty = old.penalty, readOnly = old.readOnly } = change;
      const name = collectionName(change.name ?? old.name);
      if (this.db.get('SELECT 1 FROM collections WHERE name = ? AND id <> ?', name, id)) {
        throw new UserError('exists', `There is a collection "${name}" already. Choose another name.`, { name });
      }
      if (!Number.isInteger(penalty) || penalty < 0 || penalty > 100) {
        throw new UserError('invalid', 'A penalty is a whole number from 0 to 100.');
      }
      if (readOnly && old.receiving) {
        throw new UserError(
          'not-allowed',
          `"${name}" receives confirmations. Choose another collection for them first.`,
          { name },
        );
      }
      const sql = 'UPDATE collections SET name = ?, enabled = ?, penalty = ?, read_only = ? WHERE id = ?';
      this.db.run(sql, name, Number(enabled), penalty, Number(readOnly), id);
      return this.get(id);
    });
  }

  setReceiving(id: number): void {
    this.db.change('collections', () => {
      requireWritable(this.get(id));
      this.db.run('UPDATE memory SET receiving_collection = ?', id);
    });
  }

  /** Throws unless the collection could be deleted once it is empty. */
  requireDeletable(id: number): Collection {
    const collection = this.get(id);
    requireWritable(collection);
    if (!collection.receiving) return collection;
    throw new UserError(
      'not-allowed',
      `"${collection.name}" receives confirmations. Choose another collection for them first.`,
      { name: collection.name },
    );
  }

  /** Its examples must be in the bin. */
  delete(id: number): void {
    this.db.change('collections', () => {
      const { name } = this.requireDeletable(id);
      if (this.db.get('SELECT 1 FROM visible_examples WHERE collection = ?', id)) {
        throw new UserError('conflict', `Examples have come into "${name}" meanwhile. Delete it again.`, { name });
      }
      this.retire(id);
    });
  }

  /** Leaves one that has examples, is read-only or receives confirmations. */
  deleteIfUnused(id: number): void {
    const isFree = this.all().some((each) => each.id === id && !each.receiving && !each.readOnly);
    if (isFree && !this.db.get('SELECT 1 FROM visible_examples WHERE collection = ?', id)) this.delete(id);
  }

  /** Hides a collection and frees its name, since no other can start with a space. */
  retire(id: number): void {
    const sql = `UPDATE collections SET hidden = 1, former_name = coalesce(former_name, name), name = ' ' || id WHERE id = ?`;
    this.db.run(sql, id);
  }

  /** Shows a collection that is new or was deleted. If its name has been taken since, it gets a number. */
  reveal(id: number): void {
    const sql = 'SELECT coalesce(former_name, name) AS wanted FROM collections WHERE id = ? AND hidden';
    const wanted = this.db.get<{ wanted: string }>(sql, id)?.wanted;
    if (wanted === undefined) return;
    let name = wanted;
    for (let n = 2; this.db.get('SELECT 1 FROM collections WHERE name = ? AND id <> ?', name, id); n++) {
      name = `${wanted.slice(0, MAX_NAME_LENGTH - 10)} (${n})`;
    }
    const update = 'UPDATE collections SET hidden = 0, former_name = NULL, name = ? WHERE id = ?';
    this.db.change('collections', () => this.db.run(update, name, id));
  }
}
