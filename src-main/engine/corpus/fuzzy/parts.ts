// An example that was imported as its file had it may hold several of the segments that a job offers: the forms of an
// ICU message, or the blocks of some HTML.

import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { sharedCopy } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import { blocksOf } from '../../text/messages/blocks.ts';
import { Message, type Step } from '../../text/messages/forms.ts';
import { hasChoice } from '../../text/messages/icu.ts';
import { elementOf, readMarkup, withIdsOf } from '../../text/messages/markup.ts';
import { classKey } from '../../text/placeables.ts';
import type { ExampleBase } from '../example-base.ts';

export interface Part extends Pair {
  steps: Step[];
}

/** A pair with its markup as tags. */
export function withTags({ source, target }: Pair): Pair {
  const { segment } = readMarkup(source);
  return { source: segment, target: withIdsOf(segment, readMarkup(target).segment) };
}

/** The parts of an example whose two sides are built alike. */
export function partsOf(example: Pair, languages?: LanguagePair): Part[] {
  let wholes: Part[] = [];
  if (!hasChoice(example.source.text)) wholes = [{ ...withTags(example), steps: [] }];
  else {
    const message = Message.read(example.source, languages, example.target);
    for (const { source, target, steps, lacking } of typeof message === 'string' ? [] : message.forms)
      if (target?.text && !lacking) wholes.push({ source, target, steps });
  }
  return wholes.flatMap((whole) => {
    const [ours, theirs] = [blocksOf(whole.source), blocksOf(whole.target)];
    const [frame, theirFrame] = [ours, theirs].map(({ gaps }) => gaps.map(({ tags }) => tags.map(elementOf)).join('|'));
    if (frame !== theirFrame || frame === '|') return [whole];
    return [whole, ...ours.blocks.map(({ source }, at) => ({ ...whole, source, target: theirs.blocks[at].source }))];
  });
}

/** An entry is a hash of a part's source, times this, plus the index of its example. */
const INDEXES = 2 ** 26;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash + text.charCodeAt(at));
  return hash >>> 6;
}

/** Every source that a part of this example can have. */
function sourcesOf(source: Segment): Segment[] {
  const message = hasChoice(source.text) ? Message.read(source) : undefined;
  if (typeof message === 'string') return [];
  const wholes = message?.forms.map((form) => form.source) ?? [readMarkup(source).segment];
  return wholes.flatMap((whole) =>
    whole === source ? [] : [whole, ...blocksOf(whole).blocks.map((block) => block.source)],
  );
}

/** The entries of the examples from the index `start` on, in rising order. */
export function buildPartIndex({ source, count }: ExampleBase, start = 0): Float64Array {
  const signs = [classKey('markup'), 'plural', 'select', 'selectordinal', '<', ']'].map((key) =>
    source.vocabulary.find(key),
  );
  const entries = new Set<number>();
  for (let index = start; index < count; index++) {
    if (!source.sentence(index).some((word) => signs.includes(word))) continue;
    for (const { text } of sourcesOf(source.segment(index))) entries.add(hashOf(text) * INDEXES + index);
  }
  return sharedCopy(Float64Array.from(entries).sort());
}

/** Finds the examples that may have a part with a given source. It follows every change to its base. */
export class PartIndex {
  private readonly appended = new Map<number, number[]>();
  private seen: number;

  constructor(
    private readonly base: ExampleBase,
    private readonly entries: Float64Array,
  ) {
    this.seen = base.frozenCount;
  }

  /** The indexes of at most `most` live ones, the newest first. */
  find(text: string, most: number): number[] {
    const { base, entries, appended } = this;
    for (const entry of this.seen < base.count ? buildPartIndex(base, this.seen) : []) {
      const hash = Math.floor(entry / INDEXES);
      appended.get(hash)?.push(entry % INDEXES) ?? appended.set(hash, [entry % INDEXES]);
    }
    this.seen = base.count;

    const hash = hashOf(text);
    let end = 0;
    for (let high = entries.length; end < high; ) {
      const middle = (end + high) >>> 1;
      if (entries[middle] < (hash + 1) * INDEXES) end = middle + 1;
      else high = middle;
    }
    const found = (appended.get(hash) ?? []).filter((index) => base.isLive(index)).reverse();
    for (let at = end - 1; entries[at] >= hash * INDEXES && found.length < most; at--)
      if (base.isLive(entries[at] % INDEXES)) found.push(entries[at] % INDEXES);
    return found.slice(0, most);
  }
}
