// Source phrases that the examples translate in rival ways, and the edits that would give one of them a single wording.

import { capitalise, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { replaced } from '../../../../src-shared/replacing.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { MAX_REWORDINGS, type Rewording, type RivalWordings, type Wording } from '../../../../src-shared/wording.ts';
import { groupBy } from '../../base/grouping.ts';
import { Spellings } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { rangeOf, rangesOf, tokenise } from '../../text/tokens.ts';
import { PhraseReader, type Rendering } from './phrase-reader.ts';
import { CONTENT, freePhrases } from './word-roles.ts';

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

interface Found extends Wording {
  renderings: Rendering[];
}

/** The phrase's translations in the memory's own live examples, the commonest first. */
function wordingsOf(
  reader: PhraseReader,
  words: number[],
  most: number,
): { all: Rendering[]; found: Found[]; scale: number } {
  const { base } = reader.models;
  const occurrences = base.source.suffixes.find(words);
  const sample = base.source.suffixes.sample(occurrences, most);
  const all = sample
    .filter((place) => base.source.sentenceAt(place) >= base.lentCount && base.isLive(base.source.sentenceAt(place)))
    .map((place) => reader.at(place, words.length));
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
  const listed = freePhrases(models.base, source.roles)
    .slice(0, MOST_JUDGED)
    .flatMap(({ words }) => {
      const { all, found, scale } = wordingsOf(reader, words, SAMPLE);
      const rivals = found.filter(({ count }) => count >= LEAST_SHARE * all.length);
      const covered = rivals.reduce((sum, { count }) => sum + count, 0);
      if (rivals.length < 2 || covered < LEAST_COVERED * all.length) return [];
      const own = new Spellings();
      for (const { example, offsets } of all) own.add(source.side, example, offsets);
      const determined = all.filter(({ example, span }) =>
        target.determiners.has(target.side.sentence(example)[span[0] - 1]),
      );
      const nounness = Math.min(1, (determined.length + 0.1) / all.length / NOUN_SHARE);
      // A single word often has several senses, and a phrase seldom does.
      const score = Math.log(1 + scale * (covered - rivals[0].count)) * nounness * Math.min(2, words.length);
      const wordings = rivals.map(({ key, text, count }) => ({ key, text, count: Math.round(count * scale) }));
      return { score, phrase: { source: own.usual, wordings } };
    });
  return listed
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LISTED)
    .map(({ phrase }) => phrase);
}

function read(models: Models, languages: LanguagePair, phrase: string): Found[] {
  const words = tokenise(plainSegment(phrase)).map(({ key }) => models.base.source.vocabulary.find(key));
  return words.length === 0 || words.includes(-1)
    ? []
    : wordingsOf(new PhraseReader(models, languages), words, MOST_READ).found;
}

/** Every wording of a phrase that two examples have, with the ids of its examples. */
export function wordingsWithExamples(
  models: Models,
  languages: LanguagePair,
  phrase: string,
): (Wording & { examples: number[] })[] {
  return read(models, languages, phrase).map(({ key, text, renderings }) => {
    const examples = [...new Set(renderings.map(({ example }) => example))].map((at) => models.base.example(at).id);
    return { key, text, count: examples.length, examples };
  });
}

/** Puts the wording with the key `chosen` in the place of those in `rivals`. The doubtful edits come first. */
export function rewordings(
  models: Models,
  languages: LanguagePair,
  phrase: string,
  chosen: string,
  rivals: string[],
): Rewording[] {
  const { base } = models;
  const found = read(models, languages, phrase);
  const winner = found.find(({ key }) => key === chosen);
  if (!winner) return [];
  const { roles } = new PhraseReader(models, languages).target;
  const first = base.target.vocabulary.find(tokenise(plainSegment(winner.text))[0].key);
  const isDoubtful = ({ example, span }: Rendering): boolean => {
    const before = base.target.sentence(example)[span[0] - 1];
    if (before === undefined || base.target.kinds[before] !== 'word' || roles[before] === CONTENT) return false;
    return base.target.suffixes.find([before, first]).count === 0;
  };
  const losing = found.flatMap(({ key, renderings }) => (key !== chosen && rivals.includes(key) ? renderings : []));
  const edits = [...groupBy(losing, ({ example }) => example)].slice(0, MAX_REWORDINGS).map(([at, renderings]) => {
    const { id, source, target } = base.example(at);
    const tokens = tokenise(target);
    const places = renderings
      .map(({ span }) => ({ start: tokens[span[0]].start, end: rangeOf(tokens[span[span.length - 1]]).end }))
      .sort((a, b) => a.start - b.start)
      .filter((place, rank, all) => all.slice(0, rank).every(({ end }) => end <= place.start));
    const substitutions = places.map((place) => ({
      ...place,
      becomes: casedLike(target.text.slice(place.start, place.end), winner.text, languages.target),
    }));
    const sourceMarks = rangesOf(
      renderings.flatMap(({ offsets }) => offsets),
      tokenise(source),
    );
    return {
      id,
      source,
      sourceMarks,
      before: target,
      after: replaced(target, substitutions),
      isDoubtful: renderings.some(isDoubtful),
    };
  });
  return edits.sort((a, b) => Number(b.isDoubtful) - Number(a.isDoubtful) || a.id - b.id);
}

function casedLike(old: string, text: string, language: string): string {
  if (old.length > 4 && old === upperCase(old, language) && /\p{Lu}/u.test(old)) return upperCase(text, language);
  return shapeOf(old.split(/[\s'’-]/)[0]) === 'capitalised' ? capitalise(text, language) : text;
}
