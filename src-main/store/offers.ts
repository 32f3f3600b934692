import { LRUCache } from 'lru-cache';
import type { Segment } from '../../src-shared/segment.ts';
import { citedBy, LONGEST_OFFER, type Suggestion } from '../../src-shared/suggestion.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';

/** In characters of source and target. It is room for some thousands of segments. */
const MOST_REMEMBERED = 1_000_000;

interface Offer {
  target: string;
  /** An example behind each piece. The offer's words are theirs, and are erased with them. */
  examples: number[];
}

/** What `best` suggested for the sentences that the user went on to confirm. It tells a correction from free wording. */
export class Offers {
  /** The latest suggestions of this process, which are stored only if their sentence is confirmed. */
  private readonly latest = new LRUCache<string, Offer>({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: ({ target }, key) => target.length + key.length,
  });

  constructor(
    private readonly db: Connection,
    /** Whether a reference lends the memory any terms. */
    private readonly hasLentTerms: () => boolean,
  ) {}

  /** Notes a suggestion that the user is given, unless it may hold words that only a reference has. */
  remember(direction: Direction, source: Segment, { engine, target, spans }: Suggestion): void {
    if (engine !== 'best' || target.text.length > LONGEST_OFFER) return;
    const [key, examples] = [`${direction} ${source.text}`, citedBy(spans)];
    const isLent =
      examples.some((id) => id < 0) || (spans.some(({ origin }) => origin === 'term') && this.hasLentTerms());
    if (isLent) this.latest.delete(key);
    else this.latest.set(key, { target: target.text, examples });
  }

  /** Stores the latest suggestion for this source, if there was one, with the example that the user made of it. */
  keep(example: number, direction: Direction, source: Segment): void {
    const offer = this.latest.get(`${direction} ${source.text}`);
    if (!offer) return;
    const cited = JSON.stringify(offer.examples);
    const erased = `SELECT count(*) FROM erased WHERE source = 'examples' AND row IN (SELECT value FROM json_each(?))`;
    if (this.db.number(erased, cited) === 0)
      this.db.run('INSERT INTO offers VALUES (?, ?, ?)', example, offer.target, cited);
  }
}
