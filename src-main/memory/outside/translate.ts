import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { OutsideEngine, OutsideSuggestion } from '../../../src-shared/outside.ts';
import { MAX_SEGMENT_LENGTH, plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { Ask } from '../engines/calls.ts';
import { fromMarkup, toMarkup } from './markup.ts';
import { outsideError } from './request.ts';
import { type Guidance, SERVICES } from './services.ts';

/** An outside engine, with the memory that it works for. */
export interface OutsideUse {
  engine: OutsideEngine;
  languages: LanguagePair;
  ask: Ask;
  /** The examples that must not leave, since they were confirmed in a job that forbids machine translation. */
  kept: Set<number>;
  signal?: AbortSignal;
}

const NEAREST = { min: 30, top: 5 };

async function guidanceFor(source: Segment, { ask, kept }: OutsideUse): Promise<Guidance> {
  const matches = (await ask('match', source, NEAREST)).filter(({ id }) => !kept.has(id));
  const examples = matches.map(({ source, target }) => ({ source: source.text, target: target.text }));
  return { examples, terms: await ask('termsIn', source) };
}

export async function translateOutside(source: Segment, use: OutsideUse): Promise<Segment> {
  const { engine, languages, signal } = use;
  const isMarkup = source.tags.length > 0;
  const text = isMarkup ? toMarkup(source) : source.text;
  const order = { text, isMarkup, languages, signal, guidance: () => guidanceFor(source, use) };
  // No document can hold control characters.
  const answer = (await SERVICES[engine.service](engine, order)).replace(/[^\P{Cc}\n\t]/gu, '');
  const target = isMarkup ? fromMarkup(answer, source) : plainSegment(answer);
  if (target.text.length > MAX_SEGMENT_LENGTH)
    throw outsideError(engine, 'gave an answer that is too long for a segment.');
  return target;
}

/** The translation, with the faults that the same checks find in it as in any engine's. */
export async function suggestOutside(source: Segment, use: OutsideUse): Promise<OutsideSuggestion> {
  const target = await translateOutside(source, use);
  const [faults] = await use.ask('faults', source, [target]);
  return { target, warnings: faults.map(({ message }) => message) };
}
