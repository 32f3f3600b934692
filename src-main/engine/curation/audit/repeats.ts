import type { Finding } from '../../../../src-shared/audit.ts';
import type { ExampleText } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { groupBy } from '../../base/grouping.ts';
import { mix } from '../../base/random.ts';

/** A 53-bit hash of a text and its number of tags, whatever its spacing and its style of apostrophe. */
function hashOf({ text, tags }: Segment): number {
  const folded = text.normalize('NFC').replace(/\s+/g, ' ').replaceAll('’', "'").trim();
  let [low, high] = [0x811c9dc5, folded.length + (tags.length << 16)];
  for (let at = 0; at < folded.length; at++) {
    low = Math.imul(low ^ folded.charCodeAt(at), 0x01000193);
    high = mix(high + folded.charCodeAt(at));
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => number): Item[][] {
  return [...groupBy(items, keyOf).values()];
}

interface Member {
  id: number;
  target: number;
}

/** Finds the examples that share a source. It keeps hashes, and no text. */
export class Repeats {
  private readonly bySource = new Map<number, Member[]>();

  /** Gives the id of an earlier example with the same texts, if there is one. */
  add({ id, source, target }: ExampleText): number | undefined {
    const [key, member] = [hashOf(source), { id, target: hashOf(target) }];
    const members = this.bySource.get(key);
    if (members) members.push(member);
    else this.bySource.set(key, [member]);
    // Looking at the latest few keeps a source with thousands of targets from taking quadratic time.
    return members?.slice(-50, -1).find((other) => other.target === member.target)?.id;
  }

  /** Duplicates and conflicts among the examples that have no other fault. */
  *findings(isFaulty: (id: number) => boolean): Generator<Finding> {
    for (const members of this.bySource.values()) {
      if (members.length === 1) continue;
      const variants = groupsOf(
        members.filter(({ id }) => !isFaulty(id)),
        ({ target }) => target,
      ).map((variant) => variant.map(({ id }) => id));
      for (const examples of variants.filter(({ length }) => length > 1)) {
        yield { kind: 'duplicate', score: 0.35, reason: `The same pair is stored ${examples.length} times.`, examples };
      }
      if (variants.length < 2) continue;
      const reason = `The source has ${variants.length} different translations.`;
      const copies = variants.flatMap(([of, ...others]) => others.map((id) => ({ id, of })));
      yield { kind: 'conflict', score: 0.3, reason, examples: variants.map(([first]) => first), copies };
    }
  }
}
