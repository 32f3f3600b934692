import { UserError } from '../../src-shared/errors.ts';
import type { CollectionSettings } from '../../src-shared/memory.ts';
import { type Collections, collectionName, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';

/** More than this are no collections, but some other field of that name. */
const MAX_COLLECTIONS = 1000;

/** A collection that an import's pairs go to. */
export interface Home {
  name: string;
  /** Only if a file has named the collection. */
  settings?: CollectionSettings;
  /** Set by the first write to it. */
  id?: number;
  /** Whether any pair was meant for it. */
  isWanted: boolean;
  added: number;
}

/** SQLite's NOCASE, by which collections' names are compared, knows ASCII alone. */
function keyOf(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/**
 * The collections of one import: its own, and those that its files name, as an export does. A new one gets the settings
 * that its file gives. One that the memory has keeps its own, unless the memory has no examples yet.
 */
export class ImportHomes {
  readonly own: Home;
  private readonly homes = new Map<string, Home>();
  private readonly wasEmpty: boolean;

  constructor(
    private readonly db: Connection,
    private readonly collections: Collections,
    ownName: string,
  ) {
    this.own = this.called(ownName);
    this.wasEmpty = !db.get('SELECT 1 FROM visible_examples');
  }

  get added(): number {
    return this.all().reduce((sum, { added }) => sum + added, 0);
  }

  named(settings: CollectionSettings): Home {
    const home = this.called(settings.name);
    home.settings ??= settings;
    return home;
  }

  /** Of an example that this import has written. */
  withId(id: number): Home {
    return this.all().find((home) => home.id === id) ?? this.own;
  }

  /** Within a write. A new collection stays hidden until `publish`. */
  idOf(home: Home): number {
    if (home.id === undefined) {
      this.db.run('INSERT OR IGNORE INTO collections (name, hidden, made_by_import) VALUES (?, 1, 1)', home.name);
      home.id = this.db.number('SELECT id FROM collections WHERE name = ?', home.name);
    }
    return home.id;
  }

  requireWritable(): void {
    for (const home of this.all()) {
      const collection = (home === this.own || home.added > 0) && this.collections.named(home.name);
      if (collection) requireWritable(collection);
    }
  }

  /** The names of those that get examples. */
  filled(): string[] {
    return this.all().flatMap(({ name, added }) => (added > 0 ? name : []));
  }

  /** The names of those that get examples, but keep other settings than their file's. */
  overruled(): string[] {
    return this.all().flatMap(({ name, settings, added }) => {
      const stored = settings && added > 0 && !this.wasEmpty && this.collections.named(name);
      const differs = stored && (stored.enabled !== settings.enabled || stored.penalty !== settings.penalty);
      return differs ? name : [];
    });
  }

  /** Within the import's last write. Gives the ids of the collections that it has made. */
  publish(): number[] {
    const made: number[] = [];
    const settled: [id: number, settings: CollectionSettings][] = [];
    for (const home of this.all()) {
      // Only an empty memory gets the empty collections of an export too.
      const isShown = home.added > 0 || (this.wasEmpty && home.settings && !home.isWanted);
      const id = isShown ? this.idOf(home) : home.id;
      if (id === undefined) continue;
      const isNew = !!this.db.get('SELECT 1 FROM collections WHERE id = ? AND hidden', id);
      if (isShown) this.db.change('examples', () => this.collections.reveal(id));
      // A collection made for an import that added nothing would keep its name from others.
      else if (isNew) this.collections.retire(id);
      if (isShown && isNew) made.push(id);
      if (isShown && home.settings && (isNew || this.wasEmpty)) settled.push([id, home.settings]);
    }
    const [receiving] = settled.find(([, { receiving }]) => receiving && this.wasEmpty) ?? [];
    if (receiving && !this.collections.get(receiving).readOnly) this.collections.setReceiving(receiving);
    for (const [id, { enabled, penalty, readOnly }] of settled) {
      this.collections.update(id, { enabled, penalty, readOnly: readOnly && !this.collections.get(id).receiving });
    }
    return made;
  }

  private all(): Home[] {
    return [...this.homes.values()];
  }

  private called(given: string): Home {
    const name = collectionName(given);
    const known = this.homes.get(keyOf(name));
    if (known) return known;
    if (this.homes.size > MAX_COLLECTIONS) {
      throw new UserError(
        'too-large',
        `The files name over ${MAX_COLLECTIONS} collections. Choose one collection for all of them.`,
        { limit: MAX_COLLECTIONS },
      );
    }
    const home = { name, isWanted: false, added: 0 };
    this.homes.set(keyOf(name), home);
    return home;
  }
}
