import { LRUCache } from 'lru-cache';
import type { DateOrder } from '../../../src-shared/import.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { Models } from '../models/models.ts';
import { readQuantities } from '../text/quantities/reading.ts';
import type { Term, Termbase, TermHit } from '../text/terms.ts';
import { rangeOf, type Token, tokenise } from '../text/tokens.ts';
import { narrowed } from '../text/width.ts';
import { compoundOf } from './compounds.ts';
import { correctionsIn } from './corrected.ts';
import { Input } from './input.ts';
import { Neighbourhood } from './neighbourhood/neighbourhood.ts';
import { Writer } from './output/writer.ts';

/** The search's cost grows faster than its input, so a longer segment is translated in parts of at most this many tokens. */
const LONGEST_PART = 100;

/** A segment, or a stretch of a long one, with all that is known of it before an engine's options are made. */
export interface Part {
  input: Input;
  /** The user's terms in it. */
  hits: readonly TermHit[];
  writer: Writer;
}

export interface PartSettings {
  terms: Termbase;
  /** What the dates of the segment's document show. */
  dateOrder?: DateOrder;
  /** Forbidden terms that no piece may hold, whatever it translates. */
  avoided?: readonly Term[];
  /** Where the parts are taken from if they are there, and left for the next call if not. */
  recent?: RecentParts;
  /** In tokens. */
  longestPart?: number;
  /** For a segment that is translated roughly: only so many tokens are read, and no near examples are looked for. */
  mostTokens?: number;
}

/**
 * The parts of the last few segments, which hold on to the options that each engine made for them. So the engines share
 * their look at the examples, and typing, repair and a second search go on from the options of the first.
 * Whoever changes the terms or the rulings on categories must make a new one.
 */
export class RecentParts {
  /** Enough for the active segment and the two that are asked for ahead, each with and without the examples. */
  private readonly kept = new LRUCache<string, Part[]>({ max: 6, maxSize: 1000 });
  private version?: number;

  /** `tokens` is the size of what `make` gives. */
  get({ base }: Models, key: string, tokens: number, make: () => Part[]): Part[] {
    if (this.version !== base.version) this.kept.clear();
    this.version = base.version;
    const parts = this.kept.get(key) ?? make();
    this.kept.set(key, parts, { size: tokens + 1 });
    return parts;
  }
}

/** Cuts a segment into the parts that are translated one by one. One without tokens has none. */
export function partsOf(models: Models, source: Segment, usesExamples: boolean, settings: PartSettings): Part[] {
  const { terms, dateOrder, avoided = [], recent, mostTokens, longestPart = LONGEST_PART } = settings;
  const whole = narrowed(source.text);
  const all = tokenise({ ...source, text: whole }).slice(0, mostTokens);
  const quantities = readQuantities(whole, all, models.base.locales.source, dateOrder);
  const stretches = cut(all, longestPart);
  const partOf = (given: Token[]): Part => {
    const text = source.text.slice(given[0].start, rangeOf(given[given.length - 1]).end);
    const found = usesExamples ? terms.find(given) : [];
    const isInTerm = (at: number): boolean => found.some(({ start, end }) => start <= at && at < end);
    const compounds = given.map((token, at) => (isInTerm(at) || mostTokens ? undefined : compoundOf(token, models)));
    const tokens = given.flatMap((token, at) => compounds[at]?.parts ?? token);
    const input = new Input(models, stretches.length === 1 ? source : { text, tags: [] }, tokens);
    input.compounds = compounds.filter((compound) => compound !== undefined);
    input.whole = { text: whole, quantities };
    if (usesExamples && mostTokens === undefined) input.neighbourhood = new Neighbourhood(input);
    const hits = found.map((hit) => {
      const start = tokens.indexOf(given[hit.start]);
      return { ...hit, start, end: start + hit.end - hit.start };
    });
    for (const term of avoided) hits.push({ term, start: 0, end: tokens.length });
    if (usesExamples) input.corrections = correctionsIn(input, hits);
    return { input, hits, writer: new Writer(input) };
  };
  if (!recent || avoided.length > 0) return stretches.map(partOf);
  const hasDate = quantities.some(({ type }) => type === 'date');
  const key = JSON.stringify([source, usesExamples, stretches.length, hasDate ? dateOrder : undefined]);
  return recent.get(models, key, all.length, () => stretches.map(partOf));
}

/** Cuts a long segment's tokens at the strongest punctuation that leaves a part of fair length. */
function cut(tokens: readonly Token[], longest: number): Token[][] {
  const parts: Token[][] = [];
  for (let start = 0; start < tokens.length; ) {
    let end = tokens.length;
    if (end - start > longest) {
      end = start + longest;
      for (let at = end - 1; at > start + longest / 5; at--) if (strength(tokens, at) > strength(tokens, end)) end = at;
    }
    parts.push(tokens.slice(start, end));
    start = end;
  }
  return parts;
}

function strength(tokens: readonly Token[], cut: number): number {
  const { key } = tokens[cut - 1];
  if (/^[。！？]$/.test(key)) return 4;
  if (tokens[cut].space === '') return 0;
  return /^[.!?።]$/.test(key) ? 4 : /^[;:]$/.test(key) ? 3 : key === ',' ? 2 : 1;
}
