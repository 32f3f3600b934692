// Changes to a translation that keep its spans in step with its text.

import type { Range, Segment } from '../../../../src-shared/segment.ts';
import type { FeatureShare, Span, Translation } from '../../../../src-shared/suggestion.ts';
import { joined } from '../../text/messages/blocks.ts';
import { isMarkup, writeMarkup } from '../../text/messages/markup.ts';

export interface Replacement extends Range {
  text: string;
}

/** The runs of digits that are not part of a longer number or of an argument. */
export function wholeNumbers(text: string): Replacement[] {
  return [...text.matchAll(/\{[^{}]*\}|(?<![a-zA-Z_%])(\d+(?:[.,]\d+)*)/g)].flatMap(({ 1: digits, index }) =>
    /^\d+$/.test(digits ?? '') ? { start: index, end: index + digits.length, text: digits } : [],
  );
}

/** Where an offset lies after some replacements, which are in order. */
export function moved(at: number, replacements: readonly Replacement[]): number {
  return replacements.reduce(
    (to, { start, end, text }) => (at > start ? to + text.length - (Math.min(at, end) - start) : to),
    at,
  );
}

export function replacedIn({ text, tags }: Segment, replacements: readonly Replacement[]): Segment {
  return {
    text: replacements.reduceRight(
      (whole, each) => whole.slice(0, each.start) + each.text + whole.slice(each.end),
      text,
    ),
    tags: tags.map((tag) => ({ ...tag, at: moved(tag.at, replacements) })),
  };
}

export function withReplacements(translation: Translation, replacements: readonly Replacement[]): Translation {
  const target = replacedIn(translation.target, replacements);
  const spans = translation.spans.map((span) => {
    const [start, end] = [moved(span.target.start, replacements), moved(span.target.end, replacements)];
    return { ...span, text: target.text.slice(start, end), target: { start, end } };
  });
  return { ...translation, target, spans: spans.filter(({ text }) => text !== '') };
}

/** With its spans pointing into the text that its source was taken from. */
export function tracedTo(translation: Translation, placeOf: (at: number) => number): Translation {
  const traced = ({ start, end }: Range): Range => {
    const [first, last] = [placeOf(start), placeOf(Math.max(start, end - 1))];
    return { start: first, end: Math.max(first, last + Number(end > start)) };
  };
  return { ...translation, spans: translation.spans.map((span) => ({ ...span, source: span.source.map(traced) })) };
}

function copiedSpan(text: string, start: number, confidence = 1): Span {
  return { text, target: { start, end: start + text.length }, source: [], origin: 'copied', examples: [], confidence };
}

export function copied(target: Segment, confidence = 1): Translation {
  return { target, spans: target.text ? [copiedSpan(target.text, 0, confidence)] : [], score: 0, features: [] };
}

export function concatenated(parts: readonly Translation[]): Translation {
  const spans: Span[] = [];
  const features = new Map<string, FeatureShare>();
  let [length, score] = [0, 0];
  for (const part of parts) {
    for (const span of part.spans)
      spans.push({ ...span, target: { start: length + span.target.start, end: length + span.target.end } });
    for (const { name, value, weight } of part.features)
      features.set(name, { name, value: value + (features.get(name)?.value ?? 0), weight });
    length += part.target.text.length;
    score += part.score;
  }
  return { target: joined(parts.map(({ target }) => target)), spans, score, features: [...features.values()] };
}

/** With its markup written into the text, as spans of their own. */
export function withWrittenMarkup(translation: Translation): Translation {
  const { text, tags } = translation.target;
  const codes = tags.filter((tag) => isMarkup(tag) && tag.code !== '');
  const spans: Span[] = [];
  let [next, length] = [0, 0];
  const addCodes = (at: number): void => {
    let code = '';
    while (codes[next]?.at <= at) code += codes[next++].code;
    if (code) spans.push(copiedSpan(code, length));
    length += code.length;
  };
  for (const span of translation.spans)
    for (let at = span.target.start; at < span.target.end; ) {
      addCodes(at);
      const end = Math.min(span.target.end, codes[next]?.at ?? Infinity);
      spans.push({ ...span, text: text.slice(at, end), target: { start: length, end: length + end - at } });
      length += end - at;
      at = end;
    }
  addCodes(text.length);
  return { ...translation, target: writeMarkup(translation.target), spans };
}
