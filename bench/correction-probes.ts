import type { TuningCase } from '../src-main/engine/decoding/tuning/held-out.ts';
import type { Models } from '../src-main/engine/models/models.ts';
import { rangeOf, tokenise, withoutAccelerator } from '../src-main/engine/text/tokens.ts';
import type { Engine } from '../src-main/engine/translator/engine.ts';
import { plainSegment } from '../src-shared/segment.ts';
import { dataLines } from './data.ts';
import type { Figure } from './suite.ts';
import { casesOf } from './trained.ts';

/** A confirmation in which `now` stands for a word's usual translation, and sentences that should then have `now`. */
export interface Probe {
  now: string;
  source: string;
  confirmed: string;
  later: string[];
}

const MOST_PROBES = 30;
const MOST_LATER = 3;
/** A translation is settled if it has this share of a word's links, which are at least so many. */
const [SETTLED, LEAST_LINKS] = [0.7, 30];

/**
 * Probes for any language, from real translations that have a word's settled translation once. Half of them put an
 * invented word in its place, and half the settled translation of a word that none of their sentences has.
 */
export function probesFrom({ base, dictionary, corrections: { usage } }: Models, cases: TuningCase[]): Probe[] {
  const uses = cases.flatMap(({ source, reference }) => {
    const targets = tokenise(plainSegment(reference));
    return tokenise(source).flatMap(({ key }, _, sources) => {
      const word = base.source.vocabulary.find(key);
      if (!usage.isContent('source', word) || dictionary.countOf('source', word) < LEAST_LINKS) return [];
      const found = targets.filter((token) => {
        const usual = base.target.vocabulary.find(token.key);
        return usage.isContent('target', usual) && dictionary.forward(word, usual) >= SETTLED;
      });
      const isOnce = found.length === 1 && sources.filter((token) => token.key === key).length === 1;
      return isOnce && found[0].key !== key ? { key, source: source.text, reference, was: found[0] } : [];
    });
  });
  const groups = [...new Set(uses.map(({ key }) => key))].map((key) => uses.filter((use) => use.key === key));
  const strangers = groups.filter((group) => group.length === 1).map(([{ was }]) => was.text);
  return groups
    .filter((group) => group.length > 2)
    .slice(0, MOST_PROBES)
    .map((group, at) => {
      const [{ source, reference, was }, ...later] = group.slice(0, MOST_LATER + 1);
      const isAbsent = (word: string): boolean => group.every((use) => !use.reference.includes(word));
      const now = (at % 2 === 1 && strangers.slice(at).find(isAbsent)) || invented(was.text);
      return {
        now: withoutAccelerator(now).toLowerCase(),
        source,
        confirmed: reference.slice(0, was.start) + now + reference.slice(rangeOf(was).end),
        later: later.map((use) => use.source),
      };
    });
}

/** Moves each Latin letter half way round the alphabet, and each Chinese character on by one. */
function invented(word: string): string {
  return word.replace(/[a-z\p{sc=Han}]/giu, (letter) => {
    const step = /[a-m]/i.test(letter) ? 13 : /[n-z]/i.test(letter) ? -13 : 1;
    return String.fromCodePoint((letter.codePointAt(0) ?? 0) + step);
  });
}

/** Plays each probe of a set alone. Those for German and Chinese are made from the test sets. */
export function correctionFigure(engine: Engine, memory: string, language: string): Figure {
  const probes =
    language === 'fr'
      ? dataLines('../probes/corrections.jsonl')
          .map((line): Probe & { memory: string } => JSON.parse(line))
          .filter((probe) => probe.memory === memory)
      : probesFrom(engine.models, casesOf(memory, 'test', language));
  const id = engine.base.idOf(engine.base.frozenCount - 1) + 1;
  const outcomes = probes.flatMap(({ now, source, confirmed, later }) => {
    const pair = { source: plainSegment(source), target: plainSegment(confirmed) };
    engine.translateAndLearn({ id, collection: 1, ...pair, handwork: { order: 1, confirmed: true } }, 'best');
    const translations = later.map((text) => engine.translate(plainSegment(text), 'best').target.text);
    engine.remove(id);
    // The last letter may be inflected.
    return translations.map((text) =>
      withoutAccelerator(text)
        .toLowerCase()
        .includes(language === 'zh' ? now : now.slice(0, -1)),
    );
  });
  const taken = outcomes.filter(Boolean).length;
  return {
    name: `Later sentences of \`${memory}\` that take up a correction`,
    measured: `${taken} of ${outcomes.length}`,
    target: '95%',
    met: taken >= 0.95 * outcomes.length,
  };
}
