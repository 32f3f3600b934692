// Compares a reviser's file with what was sent. It changes no segment.

import { UserError } from '../../../src-shared/errors.ts';
import type { ReviewFault, ReviewRemark, ReviewReport, SentRow } from '../../../src-shared/review.ts';
import { MAX_SEGMENT_LENGTH, type Segment } from '../../../src-shared/segment.ts';
import { facing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import type { Uploads } from '../../background/upload.ts';
import { work } from '../../background/work.ts';
import { groupBy } from '../../engine/base/grouping.ts';
import { checkTags } from '../../engine/proofing/qa/tags.ts';
import { Markers, type ReturnedRow, type ReturnedSheet } from '../../formats/review/rows.ts';
import { readWordTable } from '../../formats/review/word-table.ts';
import { readXliffSheet } from '../../formats/review/xliff-sheet.ts';
import type { OpenMemory } from '../../memory/open-memory.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { Memory } from '../../store/memory.ts';
import { receive } from '../documents.ts';

/** Reads an uploaded file in the background, and waits until its findings are stored. */
export async function uploadReview(open: OpenMemory, uploads: Uploads, job: number): Promise<ReviewReport> {
  const files = await receive(uploads);
  if (files.length !== 1) throw new UserError('invalid', 'A review is taken back one file at a time. Choose one.');
  const order = { work: TAKING_BACK, title: `Reading ${files[0].name}`, input: { job, file: files[0] } };
  return open.activities.complete(order, 'Taking back the review was cancelled.');
}

export const TAKING_BACK = work('review', ({ job, file }: { job: number; file: DocumentFile }, runner: MemoryRunner) =>
  runner.withMemory((memory) => takeBack(memory, job, file)),
);

function readSheet(memory: Memory, job: number, { name, bytes }: DocumentFile): ReturnedSheet {
  const options = { name, languages: facing(memory.translationJobs.settings(job).direction, memory.languages) };
  if (/\.docx$/i.test(name)) return readWordTable(bytes, options);
  if (/(xlf|xliff)$/i.test(name)) return readXliffSheet(bytes, options);
  const message = `${name} is neither a Word file nor XLIFF. Have it saved as .docx or .xlf, as it was sent.`;
  throw new UserError('format', message, { file: name });
}

/** The key of the export that most of the rows are from, which must be one of this job. */
function exportOf(memory: Memory, job: number, { rows }: ReturnedSheet, file: string): string {
  const byKey = groupBy(
    rows.flatMap(({ label }) => label ?? []),
    ({ key }) => key,
  );
  const keys = [...byKey].sort(([, a], [, b]) => b.length - a.length).map(([key]) => key);
  const own = keys.find((key) => memory.reviews.jobOf(key) === job);
  if (own) return own;
  if (keys.length === 0)
    throw new UserError('format', `${file} has none of the numbered rows of a file that was sent for review.`, {
      file,
    });
  const other = memory.reviews.jobOf(keys[0]);
  const origin = other
    ? `the job ${memory.translationJobs.heading(other).name}. Take it back there`
    : 'a job of another memory, or from a job or document that has been deleted';
  throw new UserError('conflict', `${file} is not from this job. It was sent from ${origin}.`, { file });
}

/** Stores a finding for each row that was edited, commented or disturbed, unless an earlier file brought the same. */
export function takeBack(memory: Memory, job: number, file: DocumentFile): ReviewReport {
  const sheet = readSheet(memory, job, file);
  return memory.translationJobs.change(job, () => {
    const key = exportOf(memory, job, sheet, file.name);
    const sent = memory.reviews.sent(key);
    const homes = new Map(sent.flatMap(({ document, rows }) => rows.map(({ number }) => [number, document])));
    const remarks = remarksOn(
      sheet,
      key,
      sent.flatMap(({ rows }) => rows),
    );
    let [added, { document }] = [0, sent[0]];
    for (const remark of remarks) {
      document = homes.get(remark.sent?.number ?? 0) ?? document;
      added += Number(memory.reviews.add(key, document, remark));
    }
    return { rows: sheet.rows.length, added, known: remarks.length - added };
  });
}

/** In the order of the rows that were sent. What belongs to none of them follows the row above it. */
function remarksOn({ rows, comments }: ReturnedSheet, key: string, sent: SentRow[]): ReviewRemark[] {
  const byNumber = new Map(sent.map((row) => [row.number, row]));
  const numberOf = ({ label }: ReturnedRow): number =>
    label?.key === key && byNumber.has(label.number) ? label.number : 0;
  const copies = groupBy(rows, numberOf);
  const single = rows.map(numberOf).filter((number) => number > 0 && copies.get(number)?.length === 1);
  const inOrder = longestRise(single);

  const placed: [number: number, ReviewRemark][] = comments.length > 0 ? [[0, { comments, faults: [] }]] : [];
  let above = 0;
  let strays: ReviewRemark | undefined;
  for (const row of rows) {
    const original = byNumber.get(numberOf(row));
    const { label, source, target, comments, damaged } = row;
    if (original) {
      const isDoubled = copies.get(original.number)?.length !== 1;
      const remark = remarkOn(row, original, isDoubled ? ['doubled'] : inOrder.has(original.number) ? [] : ['moved']);
      if (remark) placed.push([original.number, remark]);
      [above, strays] = [original.number, undefined];
    } else if (label && strays) strays.rows = (strays.rows ?? 1) + 1;
    else {
      const found = damaged ?? `${source.text} | ${target.text}`;
      const remark: ReviewRemark = { found, comments, faults: [label ? 'foreign' : 'damaged'] };
      placed.push([above, remark]);
      strays = label && remark;
    }
  }
  let gap: ReviewRemark | undefined;
  for (const row of sent) {
    if (copies.has(row.number)) gap = undefined;
    else if (gap) gap.rows = (gap.rows ?? 1) + 1;
    else {
      gap = { sent: row, comments: [], faults: ['missing'] };
      placed.push([row.number, gap]);
    }
  }
  // Two copies of a row that say the same are one remark.
  const distinct = new Map(placed.sort(([a], [b]) => a - b).map(([, remark]) => [JSON.stringify(remark), remark]));
  return [...distinct.values()];
}

/** Nothing, if the row is as it was sent. */
function remarkOn(row: ReturnedRow, sent: SentRow, faults: ReviewFault[]): ReviewRemark | undefined {
  const { comments, damaged } = row;
  if (damaged !== undefined || row.target.text.length > MAX_SEGMENT_LENGTH)
    return { sent, found: damaged ?? row.target.text, comments, faults: [...faults, 'damaged'] };
  const markers = new Markers(sent);
  const remark: ReviewRemark = { sent, comments, faults };
  const wording = (segment: Segment): string => markers.written(segment).normalize().replace(/\s+/g, ' ').trim();
  if (wording(row.source) !== wording(sent.source)) {
    remark.found = markers.written(row.source);
    faults.push('source-edited');
  }
  if (markers.written(row.target).normalize() !== markers.written(sent.target).normalize()) {
    const { target, isBroken } = markers.revised(row.target);
    const faultsOf = (one: Segment): string[] =>
      Array.from(checkTags({ source: sent.source, target: one }), ({ name }) => name);
    const known = sent.target.text ? faultsOf(sent.target) : [];
    const isEmpty = target.text.trim() === '' && (sent.source.text.trim() !== '' || target.tags.length === 0);
    if (!isEmpty) remark.proposed = target;
    if (isEmpty && sent.target.text.trim() !== '') faults.push('emptied');
    if (!isEmpty && (isBroken || faultsOf(target).some((name) => !known.includes(name)))) faults.push('tags');
  }
  return remark.proposed || comments.length + faults.length > 0 ? remark : undefined;
}

/** The most numbers that stand in rising order, by patience sorting. The others are the rows that were moved. */
function longestRise(numbers: number[]): Set<number> {
  const ends: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const number of numbers) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < number) low = middle + 1;
      else high = middle;
    }
    ends[low] = number;
    previous.set(number, ends[low - 1]);
  }
  const rising = new Set<number>();
  for (let number = ends.at(-1); number !== undefined; number = previous.get(number)) rising.add(number);
  return rising;
}
