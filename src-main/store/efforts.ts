import { LRUCache } from 'lru-cache';
import type { Effort } from '../../src-shared/evaluation.ts';
import type { Connection } from './connection.ts';

/** What a segment was offered: each maker's text, for this source. */
export interface Offered {
  source: string;
  texts: Map<string, string>;
}

/** How much of each offer the user kept in the segments that they confirmed. */
export class Efforts {
  /** By segment. The texts never reach the file. */
  readonly offered = new LRUCache<number, Offered>({ max: 2000 });

  constructor(private readonly db: Connection) {}

  /** Replaces what is known of the segment. `kept` is a share, from 0 to 1. */
  record(segment: number, words: number, shares: [maker: string, kept: number][]): void {
    this.db.write(() => {
      this.db.run('DELETE FROM efforts WHERE segment = ?', segment);
      for (const [maker, kept] of shares)
        this.db.run('INSERT INTO efforts VALUES (?, ?, ?, ?)', segment, maker, words, kept);
    });
  }

  totals(): Effort[] {
    return this.db.all(`SELECT maker, count(*) AS segments, sum(words) AS words, 100 * sum(kept * words) / sum(words) AS kept,
      100.0 * sum(kept = 1) / count(*) AS unchanged FROM efforts GROUP BY maker`);
  }

  clear(): void {
    this.db.write(() => this.db.run('DELETE FROM efforts'));
  }
}
