// Source phrases that the examples translate in rival ways.

import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import type { RivalWordings, Wording } from '../../../../src-shared/wording.ts';
import { groupBy } from '../../base/grouping.ts';
import { Spellings } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { tokenise } from '../../text/tokens.ts';
import { PhraseReader, type Rendering } from './phrase-reader.ts';
import { freePhrases } from './word-roles.ts';

const MOST_JUDGED = 5000;
const MOST_LISTED = 500;
/** The list is counted in so many occurrences of each phrase, and a chosen phrase in up to `MOST_READ`. */
const SAMPLE = 100;
const MOST_READ = 50_000;
/** A wording is a rival if it has two examples, and this share of the occurrences. */
const LEAST_SHARE = 0.1;
/** A phrase whose rivals have less than this share together is translated freely, and has no wording to settle on. */
const LEAST_COVERED = 0.6;
/** Noun phrases come after a determiner about this often, or more. */
const NOUN_SHARE = 0.25;
/** So much lower ranks a single word, which often has several senses, or a fragment such as "conditions laid". */
const DEMOTED = 0.3;

export interface Found extends Wording {
  renderings: Rendering[];
}

/** The phrase's translations in the memory's own live examples, the commonest first. */
function wordingsOf(
  reader: PhraseReader,
  words: number[],
  most: number,
  isWanted: (rendering: Rendering) => boolean = () => true,
): { all: Rendering[]; found: Found[]; scale: number } {
  const { base } = reader.models;
  const occurrences = base.source.suffixes.find(words);
  const sample = base.source.suffixes.sample(occurrences, most);
  const all = sample
    .filter((place) => base.source.sentenceAt(place) >= base.lentCount && base.isLive(base.source.sentenceAt(place)))
    .map((place) => reader.at(place, words.length))
    .filter(isWanted);
  const found = [...groupBy(all, ({ stems }) => stems)].flatMap(([key, renderings]) => {
    if (key === undefined || renderings.length < 2) return [];
    const spellings = new Spellings();
    for (const { example, span } of renderings) spellings.add(base.target, example, span);
    return { key, text: spellings.usual, count: renderings.length, renderings };
  });
  // One that is only a longer or shorter cut of a commoner one comes from the links, not from the translator.
  const holds = (a: Found, b: Found): boolean => b.key.split(' ').every((stem) => a.key.split(' ').includes(stem));
  const distinct = found
    .sort((a, b) => b.count - a.count)
    .filter((one, rank) => !found.slice(0, rank).some((other) => holds(one, other) || holds(other, one)));
  return { all, found: distinct, scale: occurrences.count / Math.max(1, sample.length) };
}

/** Noun phrases first, and among them those with the most examples to change. Counts of frequent phrases are estimates. */
export function rivalWordings(models: Models, languages: LanguagePair): RivalWordings[] {
  const reader = new PhraseReader(models, languages);
  const { source, target } = reader;
  const nounnessOf = ({ renderings }: Found): number => {
    const determined = renderings.filter(({ example, span }) =>
      target.determiners.has(target.side.sentence(example)[span[0] - 1]),
    );
    // Where the determiners are not known, every phrase is as much a noun as any other.
    return target.determiners.size === 0 ? 1 : Math.min(1, (determined.length + 0.1) / renderings.length / NOUN_SHARE);
  };
  const endsClause = ({ example, offsets }: Rendering): boolean =>
    source.side.kinds[source.side.sentence(example)[offsets[offsets.length - 1] + 1]] !== 'word';
  const listed = freePhrases(models.base, source.roles)
    .slice(0, MOST_JUDGED)
    .flatMap(({ words }) => {
      const { all, found, scale } = wordingsOf(reader, words, SAMPLE, (one) => !reader.isInCompound(one));
      const rivals = found.filter(({ count }) => count >= LEAST_SHARE * all.length);
      const covered = rivals.reduce((sum, { count }) => sum + count, 0);
      if (rivals.length < 2 || covered < LEAST_COVERED * all.length) return [];
      const own = new Spellings();
      for (const { example, offsets } of all) own.add(source.side, example, offsets);
      const [nounness] = rivals
        .slice(0, 2)
        .map(nounnessOf)
        .sort((a, b) => a - b);
      const isPhrase = words.length > 1 && all.some(endsClause);
      const score = Math.log(1 + scale * (covered - rivals[0].count)) * nounness * (isPhrase ? 1 : DEMOTED);
      const wordings = rivals.map(({ key, text, count }) => ({ key, text, count: Math.round(count * scale) }));
      return { score, phrase: { source: own.usual, wordings } };
    });
  return listed
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LISTED)
    .map(({ phrase }) => phrase);
}

/** Every wording of a phrase that two examples have, the commonest first. */
export function readWordings(models: Models, languages: LanguagePair, phrase: string): Found[] {
  const words = tokenise(plainSegment(phrase)).map(({ key }) => models.base.source.vocabulary.find(key));
  return words.length === 0 || words.includes(-1)
    ? []
    : wordingsOf(new PhraseReader(models, languages), words, MOST_READ).found;
}

/** The same, with the ids of its examples. */
export function wordingsWithExamples(
  models: Models,
  languages: LanguagePair,
  phrase: string,
): (Wording & { examples: number[] })[] {
  return readWordings(models, languages, phrase).map(({ key, text, renderings }) => {
    const examples = [...new Set(renderings.map(({ example }) => example))].map((at) => models.base.example(at).id);
    return { key, text, count: examples.length, examples };
  });
}
