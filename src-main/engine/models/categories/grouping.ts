import { tally } from '../../base/grouping.ts';
import { PairCounts } from '../../base/pair-counts.ts';

/**
 * The weight of the prior, in occurrences. Until a group has about so many, its surroundings count as ordinary ones.
 */
const PRIOR_WEIGHT = 200;
/** The clues are far from independent, so their joint log evidence is multiplied by this. */
const TEMPER = 0.5;
/** A template remembers at most this many groups, and a profile is compared with at most this many. */
const MOST_OFFERS = 8;

/** A candidate for membership, described by a sample of its occurrences. */
export interface Profile {
  /** The number of each occurrence's template. */
  templates: number[];
  /** What stands around the occurrences: `CLUES` ids for each. Ids of different clues never coincide. */
  clues: number[];
}

export const CLUES = 5;

/** Profiles that were put together, by their indexes. */
export interface Group {
  members: number[];
  /** For each member, the share of its templates that another member is seen in too. */
  fits: number[];
}

interface Offer {
  group: number;
  members: number;
}

/**
 * Groups the profiles, which must come most frequent first. A profile may join a group that it shares a template with,
 * if the words around it are likelier under that group's counts than under the prior alone (a Dirichlet-multinomial
 * Bayes factor, whose log must pass `leastEvidence`). Groups are never merged, since a chain of chance likenesses would
 * run them all together.
 */
export function groupProfiles(profiles: readonly Profile[], clueCount: number, leastEvidence: number): Group[] {
  const priors = priorsOf(profiles, clueCount);
  const counts = new PairCounts();
  const groups: number[][] = [];
  const sizes: number[] = [];
  const offers = new Map<number, Offer[]>();

  const evidence = (group: number, clues: Map<number, number>, size: number): number => {
    let sum = CLUES * logRisingRatio(PRIOR_WEIGHT, PRIOR_WEIGHT + sizes[group], size);
    for (const [clue, times] of clues) {
      const count = counts.get(group, clue);
      if (count > 0) sum += logRisingRatio(priors[clue] + count, priors[clue], times);
    }
    return TEMPER * sum + Math.log(groups[group].length);
  };

  profiles.forEach((profile, member) => {
    const templates = [...new Set(profile.templates)];
    const clues = tally(profile.clues);
    const size = profile.templates.length;
    const offered = tally(templates.flatMap((template) => offers.get(template)?.map(({ group }) => group) ?? []));
    let [chosen, best] = [groups.length, leastEvidence];
    for (const [group] of [...offered].sort((a, b) => b[1] - a[1]).slice(0, MOST_OFFERS)) {
      const score = evidence(group, clues, size);
      if (score > best) [chosen, best] = [group, score];
    }
    groups[chosen] ??= [];
    groups[chosen].push(member);
    sizes[chosen] = (sizes[chosen] ?? 0) + size;
    for (const [clue, times] of clues) counts.add(chosen, clue, times);
    for (const template of templates) {
      const known = offers.get(template) ?? [];
      const offer = known.find(({ group }) => group === chosen);
      if (offer) offer.members++;
      else if (known.length < MOST_OFFERS) offers.set(template, [...known, { group: chosen, members: 1 }]);
    }
  });

  return groups.flatMap((members, group) => {
    const isShared = (template: number): boolean =>
      offers.get(template)?.some((offer) => offer.group === group && offer.members > 1) ?? false;
    const fitOf = ({ templates }: Profile): number =>
      (templates.filter(isShared).length + 0.5) / (templates.length + 1);
    return members.length > 1 ? { members, fits: members.map((member) => fitOf(profiles[member])) } : [];
  });
}

/** Each clue's part of the prior's weight, by how common it is. */
function priorsOf(profiles: readonly Profile[], clueCount: number): Float64Array {
  const counts = new Float64Array(clueCount);
  let occurrences = 0;
  for (const { clues, templates } of profiles) {
    for (const clue of clues) counts[clue]++;
    occurrences += templates.length;
  }
  return counts.map((count) => (PRIOR_WEIGHT * count) / occurrences);
}

/** The log of a (a + 1) … over b (b + 1) …, with so many factors each. */
function logRisingRatio(a: number, b: number, factors: number): number {
  let ratio = 1;
  for (let step = 0; step < factors; step++) ratio *= (a + step) / (b + step);
  return Math.log(ratio);
}
