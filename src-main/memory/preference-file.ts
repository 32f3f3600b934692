import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Preferences, storedPreferences } from '../../src-shared/api/schemas.ts';
import { PRIVATE, replaceFileSync } from '../store/files.ts';

/** The file also holds the paths of the memories that were opened last, which no route gives or takes, the key for other tools, and the usual ports. */
type Stored = Preferences & { lastMemory?: unknown; earlierMemories?: unknown; tools?: unknown; ports?: unknown };

/** The user's settings, beside the memories. They hold in every browser. */
export class PreferenceFile {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'preferences.json');
  }

  /** A missing or damaged file gives the defaults. */
  read(): Stored {
    try {
      return storedPreferences.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return storedPreferences.parse({});
    }
  }

  update(changes: Partial<Stored>): void {
    mkdirSync(this.folder, { recursive: true });
    replaceFileSync(this.path, `${JSON.stringify({ ...this.read(), ...changes }, null, 2)}\n`, PRIVATE);
  }
}
