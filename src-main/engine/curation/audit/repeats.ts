import type { Finding } from '../../../../src-shared/audit.ts';
import type { ExampleText } from '../../../../src-shared/memory.ts';
import { nearKey } from '../../../../src-shared/near-duplicates.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { groupBy } from '../../base/grouping.ts';
import { mix } from '../../base/random.ts';

/** The same for a text and its number of tags, whatever its spacing and its style of apostrophe. */
function sameKey({ text, tags }: Segment): string {
  return `${tags.length} ${text.normalize('NFC').replace(/\s+/g, ' ').replaceAll('’', "'").trim()}`;
}

/** 53 bits. */
function hashOf(folded: string): number {
  let [low, high] = [0x811c9dc5, folded.length];
  for (let at = 0; at < folded.length; at++) {
    low = Math.imul(low ^ folded.charCodeAt(at), 0x01000193);
    high = mix(high + folded.charCodeAt(at));
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => number | string): Item[][] {
  return [...groupBy(items, keyOf).values()];
}

/** An example's texts as hashes: the two as they are, and the target as near-duplicates share it. */
interface Member {
  id: number;
  source: number;
  target: number;
  nearTarget: number;
}

/** Finds the examples that share a source, or nearly do. It keeps hashes, and no text. */
export class Repeats {
  private readonly bySource = new Map<number, Member[]>();

  /** Gives the id of an earlier example with the same texts, if there is one. */
  add({ id, source, target }: ExampleText): number | undefined {
    const key = hashOf(nearKey(source));
    const member = {
      id,
      source: hashOf(sameKey(source)),
      target: hashOf(sameKey(target)),
      nearTarget: hashOf(nearKey(target)),
    };
    const members = this.bySource.get(key);
    if (members) members.push(member);
    else this.bySource.set(key, [member]);
    // Looking at the latest few keeps a source with thousands of targets from taking quadratic time.
    return members?.slice(-50, -1).find((other) => other.target === member.target && other.source === member.source)
      ?.id;
  }

  /** Duplicates, near-duplicates and conflicts among the examples that have no other fault. */
  *findings(isFaulty: (id: number) => boolean): Generator<Finding> {
    const idsOf = (members: Member[]): number[] => members.map(({ id }) => id);
    for (const all of this.bySource.values()) {
      if (all.length === 1) continue;
      const members = all.filter(({ id }) => !isFaulty(id));
      for (const alike of groupsOf(members, ({ nearTarget }) => nearTarget)) {
        const pairs = groupsOf(alike, ({ source, target }) => `${source} ${target}`).map(idsOf);
        for (const examples of pairs.filter(({ length }) => length > 1))
          yield {
            kind: 'duplicate',
            score: 0.35,
            reason: `The same pair is stored ${examples.length} times.`,
            examples,
          };
        const reason = `${pairs.length} pairs differ only in capitals, spaces or marks.`;
        if (pairs.length > 1) yield { kind: 'near-duplicate', score: 0.2, reason, ...firstOfEach(pairs) };
      }
      for (const sharing of groupsOf(members, ({ source }) => source)) {
        const variants = groupsOf(sharing, ({ nearTarget }) => nearTarget).map(idsOf);
        const reason = `The source has ${variants.length} different translations.`;
        if (variants.length > 1) yield { kind: 'conflict', score: 0.3, reason, ...firstOfEach(variants) };
      }
    }
  }
}

function firstOfEach(groups: number[][]): Pick<Finding, 'examples' | 'copies'> {
  const copies = groups.flatMap(([of, ...others]) => others.map((id) => ({ id, of })));
  return { examples: groups.map(([first]) => first), copies };
}
