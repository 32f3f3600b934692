import { Vocabulary } from '../../corpus/vocabulary.ts';
import { type Buckets, sampleOf } from './brackets.ts';
import { CLUES, groupProfiles, type Profile } from './grouping.ts';
import type { Parts } from './parts.ts';

/** How many occurrences of a candidate for membership are looked at. */
const SAMPLE = 32;
/** How many last letters of a translation count as its ending. */
const ENDING = 2;

/** A member as induction finds it: its symbols, and how often it was seen. */
export interface Member {
  source: number[];
  target: number[];
  category: number;
  fit: number;
  count: number;
  /** The number that its occurrences had among the `Parts` of the round that found it. */
  kind: number;
}

/** Some of the occurrences of one kind of part. */
interface Sample {
  count: number;
  sample: number[];
}

/** A sample of each kind of part, the most frequent kind first. Parts of kind 0 are left out. */
export function samplesOf(byKind: Buckets): Sample[] {
  const samples: Sample[] = [];
  for (let kind = 1; kind + 1 < byKind.starts.length; kind++) {
    const count = byKind.starts[kind + 1] - byKind.starts[kind];
    if (count > 0) samples.push({ count, sample: sampleOf(byKind, kind, SAMPLE) });
  }
  return samples.sort((a, b) => b.count - a.count);
}

/** The clues to a part's category are its four neighbours and how its translation ends. */
export function profilesOf(
  parts: Parts,
  samples: readonly Sample[],
  templateOf: (part: number) => number,
  labels: number,
): Profile[] {
  const { source, target } = parts.corpus;
  const endings = new Vocabulary();
  return samples.map(({ sample }) => {
    const clues: number[] = [];
    const ending = endings.add(target.wordAt(parts.targetTo(sample[0]) - 1).slice(-ENDING));
    const note = (symbol: number): number => clues.push((symbol + labels + 1) * CLUES + (clues.length % CLUES));
    for (const part of sample) {
      note(source.before(parts.from(part)));
      note(source.symbols[parts.to(part)]);
      note(target.before(parts.targetFrom(part)));
      note(target.symbols[parts.targetTo(part)]);
      note(ending);
    }
    return { clues, templates: sample.map(templateOf) };
  });
}

export function membersOf(
  parts: Parts,
  samples: readonly Sample[],
  profiles: Profile[],
  { firstCategory, leastEvidence }: { firstCategory: number; leastEvidence: number },
): Member[] {
  const { source, target } = parts.corpus;
  const clueCount = profiles.reduce((most, { clues }) => Math.max(most, ...clues), 0) + 1;
  return groupProfiles(profiles, clueCount, leastEvidence).flatMap(({ members, fits }, group) =>
    members.map((member, at) => {
      const [part] = samples[member].sample;
      return {
        source: source.patternOf(parts.from(part), parts.to(part)),
        target: target.patternOf(parts.targetFrom(part), parts.targetTo(part)),
        category: firstCategory + group,
        fit: fits[at],
        count: samples[member].count,
        kind: parts.members[part],
      };
    }),
  );
}
