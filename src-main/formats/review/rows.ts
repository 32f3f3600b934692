// The rows of a file for review, and how a segment with its tags is one string in them.

import { diffArrays } from 'diff';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { ReviewComment, SentRow } from '../../../src-shared/review.ts';
import type { Segment, Tag } from '../../../src-shared/segment.ts';
import type { JobSegment } from '../../../src-shared/translation-job.ts';
import { allowedText } from '../xml/characters.ts';

/** What goes to a reviser. */
export interface ReviewSheet {
  /** Tells this export from all others. Every row carries it, so it outlasts any program that keeps the rows. */
  key: string;
  title: string;
  languages: LanguagePair;
  documents: { name: string; rows: (SentRow & Pick<JobSegment, 'locked' | 'status' | 'key'>)[] }[];
}

export const KEY_LENGTH = 10;

export interface ReturnedRow {
  /** Absent if the row does not say which it is. */
  label?: { key: string; number: number };
  /** Their tags are elements or, in a table, markers in the text. */
  source: Segment;
  target: Segment;
  comments: ReviewComment[];
  /** Set to all its text, where its cells cannot be told or hold more than text. */
  damaged?: string;
}

export interface ReturnedSheet {
  rows: ReturnedRow[];
  /** Those that belong to no row. */
  comments: ReviewComment[];
}

/** No autocorrection knows them. */
const BRACKETS = ['⟨⟩', '⟦⟧', '⟪⟫', '⦃⦄'];

/** What a file can hold of a text: line breaks of one kind, and no control codes. */
export function writable(text: string): string {
  return allowedText(text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n'));
}

/** Tags as markers in the text of one row: ⟨1⟩bold⟨/1⟩ and ⟨2/⟩, in brackets that the row's own text does not have. */
export class Markers {
  private readonly open: string;
  private readonly close: string;

  constructor(private readonly row: Pick<SentRow, 'source' | 'target'>) {
    const text = row.source.text + row.target.text;
    const isFree = (pair: string[]): boolean => pair.every((bracket) => !text.includes(bracket));
    let pair = BRACKETS.map((both) => [...both]).find(isFree);
    for (let n = 1; !pair; n++) pair = [[`⟨${'·'.repeat(n)}`, `${'·'.repeat(n)}⟩`]].find(isFree);
    [this.open, this.close] = pair;
  }

  of({ kind, id }: Tag): string {
    return `${this.open}${kind === 'close' ? '/' : ''}${id}${kind === 'empty' ? '/' : ''}${this.close}`;
  }

  /** Text and markers by turns, with text first and last. */
  parts({ text, tags }: Segment): string[] {
    const parts = tags.flatMap((tag, at) => [text.slice(tags[at - 1]?.at, tag.at), this.of(tag)]);
    return [...parts, text.slice(tags.at(-1)?.at)];
  }

  /** As a file holds it. */
  written(segment: Segment): string {
    return writable(this.parts(segment).join(''));
  }

  /**
   * The target that a reviser made of the row's. What a file cannot hold comes back where the text around it has stayed.
   * A marker that is not the row's stays text, and `isBroken` tells of it, or of half a marker.
   */
  revised(returned: Segment): { target: Segment; isBroken: boolean } {
    const { source, target: sent } = this.row;
    const known = new Map([...source.tags, ...sent.tags].map((tag) => [this.of(tag), tag]));
    const text = restored(this.parts(sent).join(''), this.written(returned));
    const target: Segment = { text: '', tags: [] };
    for (const part of text.split(new RegExp(`(${this.open}[\\s\\d/]{1,16}${this.close})`))) {
      const tag = known.get(part.startsWith(this.open) ? part.replace(/\s/g, '') : part);
      if (tag) target.tags.push({ ...tag, at: target.text.length });
      else target.text += part;
    }
    return { target, isBroken: known.size > 0 && [this.open, this.close].some((one) => target.text.includes(one)) };
  }
}

/** Texts further apart than this many characters are not compared, since the cost grows as its square. */
const MAX_EDITS = 2000;

function restored(original: string, edited: string): string {
  if (writable(original) === original) return edited;
  // Each is one character in the file, with the control codes that follow it.
  const atoms: string[] = [];
  for (const [one] of original.matchAll(/\r\n|./gsu)) {
    if (writable(one) === '' && atoms.length > 0) atoms[atoms.length - 1] += one;
    else atoms.push(one);
  }
  const edits = diffArrays(atoms.map(writable), [...edited], { maxEditLength: MAX_EDITS });
  let at = 0;
  const pieces = edits?.map(({ added, removed, value }) => {
    if (added) return value.join('');
    at += value.length;
    return removed ? '' : atoms.slice(at - value.length, at).join('');
  });
  return pieces?.join('') ?? edited;
}
