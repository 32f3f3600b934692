// Copying one file over another keeps its name and its inode. SQLite does not notice that in WAL mode: it would mix the
// pages that it remembers with the new ones, and ruin the file.

import { statSync } from 'node:fs';
import type { Database, Statement } from './driver.ts';
import { attempt } from './files.ts';

/** How far a memory had got when a connection last looked at it. */
export interface Mark {
  /** What `fileStateAt` gave. */
  file?: string;
  /** Rises with every write that SQLite knows of, by this connection or another. */
  writes: number;
  line: string;
  revision: number;
  stamp: number;
  /** The sum of the last ids that its tables gave out, which never falls. */
  ids: number;
  pages: number;
}

const MARK = `SELECT (SELECT data_version FROM pragma_data_version) + total_changes() AS writes, line,
  (SELECT ifnull(max(revision), 0) FROM stamps) AS revision,
  ifnull((SELECT stamp FROM stamps ORDER BY revision DESC), 0) AS stamp,
  (SELECT total(seq) FROM sqlite_sequence) AS ids, (SELECT page_count FROM pragma_page_count) AS pages FROM memory`;

/** Changes whenever a file is written, by any means. */
export function fileStateAt(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.size}:${stats.ctimeNs}`;
}

/** Tells one connection whether something other than SQLite has written its file. */
export class OverwriteWatch {
  /** The last one before any overwriting. A memory that is too damaged to tell has none. */
  mark?: Mark;
  private hasSeenIt = false;
  private statement?: Statement<Mark>;

  constructor(private readonly db: Database) {
    this.note();
  }

  /** Call it after each write of this connection. */
  note(): void {
    attempt(() => {
      this.mark = this.look();
    });
  }

  /** Once true, it stays so. It reads the file only if that has changed, and cannot tell within a transaction. */
  isOverwritten(): boolean {
    const { db, mark } = this;
    if (this.hasSeenIt || !mark || db.inTransaction || fileStateAt(db.name) === mark.file) return this.hasSeenIt;
    try {
      // This makes SQLite forget the pages that it has read.
      db.pragma('shrink_memory');
      const now = this.look();
      const isUnchanged = now.revision === mark.revision && now.ids === mark.ids && now.pages === mark.pages;
      this.hasSeenIt = !this.continues(mark) || (now.writes === mark.writes && !isUnchanged);
      if (!this.hasSeenIt) this.mark = now;
    } catch (error) {
      this.hasSeenIt = /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test((error as { code?: string }).code ?? '');
    }
    return this.hasSeenIt;
  }

  /** Whether the memory has come from that state, and is neither an older copy nor one that went its own way. */
  continues({ line, revision, stamp, ids }: Mark): boolean {
    const now = this.look();
    const found = this.db.prepare('SELECT stamp FROM stamps WHERE revision = ?').pluck().get(revision) ?? 0;
    return now.line === line && found === stamp && now.ids >= ids;
  }

  private look(): Mark {
    const file = fileStateAt(this.db.name);
    this.statement ??= this.db.prepare(MARK);
    return { ...(this.statement.get() as Mark), file };
  }
}
