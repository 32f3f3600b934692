import type { SentenceLink } from '../../../../src-shared/pairing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { type Both, both, SIDES, type SideIndex, SOURCE, TARGET } from '../wordbook.ts';

export interface DocumentSentence {
  segment: Segment;
  /** Whether a paragraph, a cell or the like ends with it. */
  last: boolean;
}

const MARKS = [/[.。।։።]$/, /[:：]$/, /[;；,，]$/, /[?？؟]$/, /[!！]$/];
/** Each mark, and none, inside a paragraph or at its end. */
const KINDS = 2 * (MARKS.length + 1);
/** How many links the first guess counts for, in which half of all links end alike on both sides. */
const PRIOR_LINKS = 20;

function kindOf({ segment, last }: DocumentSentence): number {
  const bare = segment.text.slice(-20).replace(/[\s"'’”»)\]」』]+$/u, '');
  return 2 * (MARKS.findIndex((mark) => mark.test(bare)) + 1) + Number(last);
}

/**
 * What the ends of sentences say about the ends of links: a question tends to end with a question and a paragraph with
 * a paragraph, while a colon is often inside a link. It is learned from the documents' own links.
 */
export class Endings {
  private readonly kinds: Both<number[]>;
  private readonly outer = new Float64Array(KINDS * KINDS);
  private readonly inner = both(() => new Float64Array(KINDS));

  constructor(sentences: Both<readonly DocumentSentence[]>, links: readonly SentenceLink[]) {
    this.kinds = both((side) => sentences[side].map(kindOf));
    const shares = both((side) => {
      const counts = new Float64Array(KINDS).fill(0.1);
      for (const kind of this.kinds[side]) counts[kind]++;
      return counts.map((count) => count / (this.kinds[side].length + 0.1 * KINDS));
    });
    const inside = [0, 0];
    for (const { source, target } of links) {
      const kinds = both((side) => [source, target][side].map((at) => this.kinds[side][at]));
      this.outer[(kinds[SOURCE].pop() ?? 0) * KINDS + (kinds[TARGET].pop() ?? 0)]++;
      for (const side of SIDES) {
        for (const kind of kinds[side]) this.inner[side][kind]++;
        inside[side] += kinds[side].length;
      }
    }
    this.outer.forEach((count, at) => {
      const [one, other] = [shares[SOURCE][Math.floor(at / KINDS)], shares[TARGET][at % KINDS]];
      const guess = (one * other + (at % (KINDS + 1) === 0 ? Math.min(one, other) : 0)) / 2;
      this.outer[at] = Math.log((count + PRIOR_LINKS * guess) / (links.length + PRIOR_LINKS) / (one * other));
    });
    for (const side of SIDES) {
      this.inner[side] = this.inner[side].map((count, kind) =>
        Math.log((count / shares[side][kind] + PRIOR_LINKS) / (inside[side] + PRIOR_LINKS)),
      );
    }
  }

  /** The log odds for a link that ends with these two sentences. */
  atEnd(source: number, target: number): number {
    return this.outer[this.kinds[SOURCE][source] * KINDS + this.kinds[TARGET][target]];
  }

  /** The log odds for a link that goes on after this sentence. */
  within(side: SideIndex, sentence: number): number {
    return this.inner[side][this.kinds[side][sentence]];
  }
}
