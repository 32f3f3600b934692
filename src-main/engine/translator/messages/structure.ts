// Takes the structure out of a segment before an engine sees it, and puts it back around the translation: the plurals
// and selects of ICU, then markup, then blocks, then the count.

import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { Match, Suggestion, Translation } from '../../../../src-shared/suggestion.ts';
import { blocksOf, interleaved } from '../../text/messages/blocks.ts';
import { parseFault } from '../../text/messages/faults.ts';
import { countsIn, Message, numbersOf, type Step } from '../../text/messages/forms.ts';
import { hasChoice } from '../../text/messages/icu.ts';
import { readMarkup } from '../../text/messages/markup.ts';
import { retagged } from '../../text/segmenting/numbering.ts';
import { tokenise } from '../../text/tokens.ts';
import {
  concatenated,
  copied,
  moved,
  type Replacement,
  replacedIn,
  tracedTo,
  wholeNumbers,
  withReplacements,
  withWrittenMarkup,
} from './composing.ts';

/** One engine, as asked for one segment. */
export interface Translating {
  engine: Suggestion['engine'];
  languages?: LanguagePair;
  /** The stored translation of this very segment, if the engine gives such and there is one. */
  stored(source: Segment, steps: readonly Step[]): Suggestion | undefined;
  /** The translation of a segment without structure, with all its tags and placeholders, if the engine has one. */
  compose(source: Segment, steps: readonly Step[]): Suggestion | undefined;
  /** A number with which an example has this form. */
  countFor(source: Segment, steps: readonly Step[]): number | undefined;
}

/** Stands for a count where a number did not come through as it was. */
const COUNT_PLACEHOLDER = '{0000}';
/** A match whose markup is not the segment's. */
const BEST_OF_BLOCKS = 99;

const NO_MATCH = 'Text for which no example has the same tags and placeholders is left as it is.';

/** Whether a segment has a message's syntax or markup in its text. */
export function hasSyntax(source: Segment): boolean {
  return hasChoice(source.text) || readMarkup(source).segment !== source;
}

/** Those matches whose targets can stand for a part of a message, with the part's tags. `carried` places them by an example's links. */
export function nearestFitting(
  source: Segment,
  matches: Match[],
  carried: (id: number) => Segment | undefined,
): Match[] {
  const kinds = ({ tags }: Segment): string =>
    tags
      .map(({ kind }) => kind)
      .sort()
      .join();
  const syntax = (segment: Segment): string =>
    tokenise(segment)
      .flatMap(({ kind, text }) => (kind === 'placeholder' || /^[{}#]$/.test(text) ? text : []))
      .sort()
      .join();
  return matches.flatMap((match) => {
    const { text } = match.target;
    let target: Segment | undefined = source.tags.length === 0 ? { text, tags: [] } : carried(match.id);
    const order = (segment: Segment): string => segment.tags.map(({ kind }) => kind).join();
    if (order(match.source) === order(source)) target = retagged(match.target, match.source, source);
    return target?.text === text && kinds(target) === kinds(source) && syntax(target) === syntax(source)
      ? { ...match, target }
      : [];
  });
}

/** `steps` are those of a segment that is one form of a message. */
export function translateMessage(source: Segment, steps: readonly Step[], translating: Translating): Suggestion {
  const stored = translating.stored(source, steps);
  if (stored && !(hasChoice(source.text) && parseFault(source, stored.target, []))) return stored;
  if (hasChoice(source.text)) return translateForms(source, translating);
  const { segment, placeOf } = readMarkup(source);
  if (segment === source) return translateBlocks(source, steps, translating);
  if (!segment.text.trim())
    return { ...copied(source), engine: translating.engine, confidence: 1, alternatives: [], warnings: [] };
  const suggestion = translating.stored(segment, steps) ?? translateBlocks(segment, steps, translating);
  return changed(suggestion, (translation) => withWrittenMarkup(tracedTo(translation, placeOf)));
}

/** A segment as it is, which is no translation. */
function untranslated(source: Segment, engine: Suggestion['engine'], warning: string): Suggestion {
  return { ...copied(source, 0), engine, confidence: 0, alternatives: [], warnings: [warning] };
}

function translateForms(source: Segment, translating: Translating): Suggestion {
  const message = Message.read(source, translating.languages);
  if (typeof message === 'string')
    return untranslated(source, translating.engine, `The message is left as it is, since ${message}.`);
  const parts = message.forms.map(({ source: form, steps, placeOf }) => {
    const stored = translating.stored(form, steps);
    const isSound = stored && !parseFault(form, stored.target, steps);
    return changed(isSound ? stored : translateBlocks(form, steps, translating), (translation) => ({
      ...tracedTo(translation, placeOf),
      target: message.quoted(translation.target),
    }));
  });
  return changed(combined(message.gaps, parts, translating), withWrittenMarkup);
}

function translateBlocks(source: Segment, steps: readonly Step[], translating: Translating): Suggestion {
  const { blocks, gaps } = blocksOf(source);
  if (blocks.length === 0 || (blocks.length === 1 && gaps.every(({ text, tags }) => !text.trim() && tags.length === 0)))
    return translateSentence(source, steps, translating);
  const parts = blocks.map(({ source: block, start }) => {
    const stored = translating.stored(block, steps);
    const isSound = stored && !parseFault(block, stored.target, steps);
    return changed(isSound ? stored : translateSentence(block, steps, translating), (translation) =>
      tracedTo(translation, (at) => start + at),
    );
  });
  const whole = combined(gaps, parts, translating);
  return { ...whole, match: whole.match && Math.min(whole.match, BEST_OF_BLOCKS) };
}

/** The engine is given a number for `#`, and one that takes this form, so that examples with numbers serve. */
function translateSentence(source: Segment, steps: readonly Step[], translating: Translating): Suggestion {
  const counts = countsIn(source.text, steps);
  const compose = (segment: Segment): Suggestion =>
    changed(translating.compose(segment, steps) ?? untranslated(segment, translating.engine, NO_MATCH), (translation) =>
      withReplacements(translation, syntaxMends(segment, translation.target, steps)),
    );
  if (counts.length === 0) return compose(source);

  const attempt = (standIn: string, find: (text: string) => Replacement[]): Suggestion | undefined => {
    const standIns = counts.map((start) => ({ start, end: start + 1, text: standIn }));
    const asked = replacedIn(source, standIns);
    const stored = translating.stored(asked, []);
    const suggestion = stored && !parseFault(asked, stored.target, steps) ? stored : compose(asked);
    const back = standIns
      .map(({ start }) => moved(start, standIns))
      .map((start) => ({ start, end: start + standIn.length, text: '#' }));
    const keepsCounts = ({ target }: Translation): boolean => find(target.text).length === counts.length;
    if (!keepsCounts(suggestion)) return undefined;
    const alternatives = suggestion.alternatives.filter(keepsCounts);
    const match = suggestion.match && Math.min(suggestion.match, BEST_OF_BLOCKS);
    return changed({ ...suggestion, alternatives, match }, (translation) => {
      const signs = find(translation.target.text).map((found) => ({ ...found, text: '#' }));
      return tracedTo(withReplacements(translation, signs), (at) => moved(at, back));
    });
  };
  const taken = wholeNumbers(source.text).map(({ text }) => Number(text));
  const numbers = numbersOf(steps[steps.length - 1], translating.languages?.target).filter((n) => !taken.includes(n));
  const number = `${translating.countFor(source, steps) ?? numbers.find((n) => n > 1) ?? numbers.at(-1) ?? 17}`;
  const placeholders = (text: string): Replacement[] =>
    tokenise({ text, tags: [] }).flatMap(({ start, text }) =>
      text === COUNT_PLACEHOLDER ? { start, end: start + text.length, text } : [],
    );
  return (
    attempt(number, (text) => wholeNumbers(text).filter((found) => found.text === number)) ??
    attempt(COUNT_PLACEHOLDER, placeholders) ??
    untranslated(source, translating.engine, 'A form is left as it is, since its count would be lost.')
  );
}

/**
 * Takes out the signs of syntax that fragments of examples brought into a form. Elsewhere, nothing tells whether an
 * apostrophe before an argument would quote it, so it becomes the typographic one, which never does.
 */
function syntaxMends(source: Segment, target: Segment, steps: readonly Step[]): Replacement[] {
  if (steps.length === 0) {
    if (!source.text.includes('{') || source.text.includes("'{")) return [];
    return [...target.text.matchAll(/(?<=\p{L})'(?=\{)/gu)].map(({ index }) => ({
      start: index,
      end: index + 1,
      text: '’',
    }));
  }
  const signs = (segment: Segment) => tokenise(segment).filter(({ text }) => /^[{}#]$/.test(text));
  const own = new Set(signs(source).map(({ text }) => text));
  return signs(target).flatMap(({ text, start, space }) =>
    own.has(text) ? [] : { start: start - space.length, end: start + 1, text: '' },
  );
}

function changed(suggestion: Suggestion, change: (translation: Translation) => Translation): Suggestion {
  return { ...suggestion, ...change(suggestion), alternatives: suggestion.alternatives.map(change) };
}

/** The nth alternative of the whole has the nth alternative of each part that has so many. */
function combined(gaps: Segment[], parts: Suggestion[], { engine }: Translating): Suggestion {
  const fixed = gaps.map((gap) => copied(gap));
  const way = (n: number): Translation =>
    concatenated(
      interleaved(
        fixed,
        parts.map((part) => part.alternatives[n] ?? part),
      ),
    );
  const count = parts.reduce((most, { alternatives }) => Math.max(most, alternatives.length), 0);
  const match = parts.reduce((least, part) => Math.min(least, part.match ?? 0), parts.length > 0 ? 100 : 0);
  return {
    ...way(-1),
    engine,
    match: match || undefined,
    confidence: parts.reduce((chance, { confidence }) => chance * confidence, Math.min(parts.length, 1)),
    alternatives: Array.from({ length: count }, (_, n) => way(n)),
    warnings: [...new Set(parts.flatMap(({ warnings }) => warnings))],
  };
}
