import type { Alignments, Bitext } from '../../alignment/bitext.ts';
import { sharedCopy } from '../../base/arrays.ts';
import { countsOf } from '../../base/grouping.ts';
import { PairNumbers } from '../../base/pair-numbers.ts';
import { mix } from '../../base/random.ts';
import type { Task } from '../../base/runner.ts';
import { packSentences, type Sentences } from '../../corpus/sentences.ts';
import { BracketList, type Brackets, type Buckets, bucketsOf } from './brackets.ts';
import { contrastingParts, forEachRun } from './contrasts.ts';
import { countHabits, type HabitData } from './habits.ts';
import { type Corpus, examplesOf, Parts, wordParts } from './parts.ts';
import { type Member, membersOf, profilesOf, samplesOf } from './profiles.ts';
import { isLabel, Rewriting, withSymbol } from './rewriting.ts';
import { type TagData, tagWords } from './tags.ts';

/** A translation that its source word has less often than this is taken for a slip of the aligner. */
const LEAST_SHARE = 0.01;
/** For each pass over the words, how many of the most frequent word pairs it groups. */
const WORD_PASSES = [5000, 20_000];
const PHRASE_ROUNDS = 2;
/**
 * The log evidence that a phrase needs to join a group. It is below 0, as sharing a whole example is evidence already.
 */
const PHRASE_EVIDENCE = -0.5;
/** Words are grouped by about so many source words at most, which show the most frequent pairs well enough. */
const MOST_WORD_TEXT = 4_000_000;
/** Phrases are learned from about so many source words at most. A larger memory seldom lacks the very phrase. */
const MOST_PHRASE_TEXT = 200_000;
/** Habits are counted in about so many source words at most, which bounds their table. */
const MOST_HABIT_TEXT = 500_000;

/** The categories that were induced from a memory, as plain data. */
export interface CategoryData {
  count: number;
  /** Each member's symbols. A label among them stands for any member of an earlier category. */
  sources: Sentences;
  targets: Sentences;
  /** By member. A category's members lie together, the most frequent first. */
  categories: Int32Array;
  /** By member, from 0 to 1: how well the examples bear out that it belongs. */
  fits: Float32Array;
  /** Where members stand in the examples, in order of example. */
  brackets: Brackets;
  exampleStarts: Int32Array;
  byMember: Buckets;
  tags: TagData;
  habits: HabitData;
}

/**
 * Induces categories (Brown 2001). First it groups words whose translations stand between the same neighbours, and
 * replaces each by its category's label. Then, in rounds, it groups the phrases in which similar examples differ.
 */
export function induceCategories(bitext: Bitext, alignments: Alignments): CategoryData {
  const source = new Rewriting(bitext.source, bitext.sourceWords);
  const target = new Rewriting(bitext.target, bitext.targetWords);
  const corpus = { source, target, alignments, examples: examplesOf(source, target, MOST_WORD_TEXT) };
  const brackets = new BracketList();
  const members = wordMembers(corpus, brackets);
  const tags = tagWords(bitext, members);
  const narrower = { ...corpus, examples: examplesOf(source, target, MOST_PHRASE_TEXT) };
  for (let round = 0; round < PHRASE_ROUNDS; round++) addPhraseMembers(narrower, members, brackets);

  const byExample = bucketsOf(brackets.examples.subarray(0, brackets.count), bitext.source.starts.length - 1);
  const arranged = brackets.arranged(byExample.items);
  return {
    count: categoryCount(members),
    sources: packSentences(members.map(({ source }) => source)),
    targets: packSentences(members.map(({ target }) => target)),
    categories: sharedCopy(Int32Array.from(members, ({ category }) => category)),
    fits: sharedCopy(Float32Array.from(members, ({ fit }) => fit)),
    brackets: arranged,
    exampleStarts: byExample.starts,
    byMember: bucketsOf(arranged.members, members.length),
    tags,
    habits: countHabits(bitext, alignments, tags, examplesOf(source, target, MOST_HABIT_TEXT)),
  };
}

export const induceCategoriesTask: Task<{ bitext: Bitext; alignments: Alignments }, CategoryData> = {
  name: 'induce-categories',
  run: ({ bitext, alignments }) => induceCategories(bitext, alignments),
};

/** Groups words in several passes. Each pass sees a word's neighbours as the categories of the pass before. */
function wordMembers(corpus: Corpus, brackets: BracketList): Member[] {
  const { source, target } = corpus;
  const parts = wordParts(corpus);
  const byKind = bucketsOf(parts.members.subarray(0, parts.count), parts.kinds);
  const frequencies = countsOf(source.symbols, source.keys.length);
  const leastShare = LEAST_SHARE * Math.min(1, MOST_WORD_TEXT / source.symbols.length);
  const sound = samplesOf(byKind).filter(
    ({ count, sample }) => count >= leastShare * frequencies[source.symbols[parts.from(sample[0])]],
  );
  let members: Member[] = [];
  for (const [pass, most] of WORD_PASSES.entries()) {
    const samples = sound.slice(0, most);
    const numbers = new PairNumbers();
    const templateOf = (part: number): number =>
      numbers.add(mix(target.before(parts.targetFrom(part))), target.symbols[parts.targetTo(part)]);
    const profiles = profilesOf(parts, samples, templateOf, categoryCount(members));
    source.restore();
    target.restore();
    members = membersOf(parts, samples, profiles, { firstCategory: 0, leastEvidence: 0 });
    const memberOf = new Int32Array(parts.kinds).fill(-1);
    for (const [member, { kind }] of members.entries()) memberOf[kind] = member;
    bracket(parts, memberOf, members, pass === WORD_PASSES.length - 1 ? brackets : undefined);
  }
  return members;
}

function addPhraseMembers(corpus: Corpus, members: Member[], brackets: BracketList): void {
  const { source, target } = corpus;
  const { parts, templates } = contrastingParts(corpus);
  const kinds = templates.map((template, part) => (template === 0 ? 0 : parts.members[part]));
  const sound = samplesOf(bucketsOf(kinds, parts.kinds)).filter(({ count, sample: [part] }) => {
    const labels = source.patternOf(parts.from(part), parts.to(part)).filter(isLabel);
    // A label may stand only once in a member, or its place in the target would be ambiguous. Such a member must also
    // have been seen twice.
    return labels.length === 0 || (count > 1 && new Set(labels).size === labels.length);
  });
  const known = categoryCount(members);
  const profiles = profilesOf(parts, sound, (part) => templates[part], known);
  const found = membersOf(parts, sound, profiles, { firstCategory: known, leastEvidence: PHRASE_EVIDENCE });

  // The new members are looked for everywhere, and not only where they made a contrast.
  const hashOf = (symbols: number[]): number => symbols.reduce((hash, symbol) => withSymbol(hash, symbol), 0);
  const wanted = new PairNumbers();
  const numbers = new PairNumbers();
  const first = members.length;
  for (const member of found) {
    wanted.add(hashOf(member.source), 0);
    numbers.add(hashOf(member.source), hashOf(member.target));
    members.push(member);
  }
  const all = new Parts(corpus);
  forEachRun(corpus, (example, from, to, hash) => {
    if (wanted.find(hash, 0) > 0) all.offer(example, from, to);
  });
  const memberOf = new Int32Array(all.kinds).fill(-1);
  for (let part = 0; part < all.count; part++) {
    const number = numbers.find(
      source.hashOf(all.from(part), all.to(part)),
      target.hashOf(all.targetFrom(part), all.targetTo(part)),
    );
    if (number > 0) memberOf[all.members[part]] = first + number - 1;
  }
  bracket(all, memberOf, members, brackets);
}

/** Records the parts that are members, and rewrites the corpus with them. Of those that overlap, the first and longest wins. */
function bracket(parts: Parts, memberOf: Int32Array, members: readonly Member[], brackets?: BracketList): void {
  const { source, target } = parts.corpus;
  const chosen: number[] = [];
  for (let part = 0; part < parts.count; part++) {
    const member = memberOf[parts.members[part]];
    if (member < 0) continue;
    brackets?.copy(parts, part, member);
    const last = chosen.length - 1;
    if (last < 0 || parts.from(part) >= parts.to(chosen[last])) chosen.push(part);
    else if (parts.from(part) === parts.from(chosen[last])) chosen[last] = part;
  }
  for (const part of chosen) {
    const { category } = members[memberOf[parts.members[part]]];
    source.rewrite(parts.from(part), parts.to(part), category);
    target.rewrite(parts.targetFrom(part), parts.targetTo(part), category);
  }
}

function categoryCount(members: readonly Member[]): number {
  return (members.at(-1)?.category ?? -1) + 1;
}
