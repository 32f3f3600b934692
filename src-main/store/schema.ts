import { UserError } from '../../src-shared/errors.ts';
import type { Database } from './driver.ts';
import { FORMAT_1 } from './format-1/index.ts';
import { upgradeToFormat2 } from './format-2/index.ts';

/** "Exmp", in the header of every memory file. */
const APPLICATION_ID = 0x45786d70;

/** A file's format version is the number of these that it has had. Append only: never change one that is released. */
const MIGRATIONS: ((db: Database) => void)[] = [(db) => db.exec(FORMAT_1), upgradeToFormat2];

export const FORMAT_VERSION = MIGRATIONS.length;

function formatVersion(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Refuses a file that this release must not write to. It only reads. */
export function checkFormat(db: Database, file: string = db.name): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new UserError(
      'format',
      `${file} is not an Exempla memory. Name a .exempla file, or import this file into one.`,
      { file },
    );
  }
  if (formatVersion(db) > FORMAT_VERSION) {
    throw new UserError('newer-memory', `${file} was saved by a newer version of Exempla. Update Exempla to open it.`, {
      file,
    });
  }
}

/** Brings an empty database or an older memory up to the current format, in one transaction. */
export function migrate(db: Database): void {
  if (formatVersion(db) === FORMAT_VERSION) return;
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatVersion(db))) migration(db);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  }).immediate();
}
