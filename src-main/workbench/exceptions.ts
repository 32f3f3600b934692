import { isDeepStrictEqual } from 'node:util';
import { isBlank } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { isOwnTranslation, segmentsOf } from '../memory/documents/cutting.ts';
import { SENTENCE_EXCEPTIONS } from '../memory/documents/reading.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment, StoredSegment } from '../store/segment-rows.ts';

/** Stores the user's abbreviations. Paragraphs of any job are cut anew, unless they have been worked on, split or joined. */
export function setSentenceExceptions(memory: Memory, exceptions: string[]): void {
  memory.write(() => {
    const earlier = memory.settings.get(SENTENCE_EXCEPTIONS) ?? [];
    const changed = [...earlier, ...exceptions].filter((one) => earlier.includes(one) !== exceptions.includes(one));
    const starts = changed.map((one) => one.toLowerCase().split(/[\s.]/)[0]);
    memory.settings.set(SENTENCE_EXCEPTIONS, exceptions);
    for (const { settings, documents } of memory.translationJobs.all()) {
      const { source: language } = facing(settings.direction, memory.languages);
      for (const { id } of documents.filter(({ confirmed, segments }) => confirmed < segments)) {
        for (const [index, source] of memory.documents.units(id).entries()) {
          if (!starts.some((start) => source.text.toLowerCase().includes(start))) continue;
          const old = memory.segments.ofUnit(id, index);
          if (old.length === 0 || !old.every(isUntouched)) continue;
          const unit = { source, key: old[0].key, place: old[0].place, role: old[0].role, note: old[0].fileNote };
          const [was, now] = [earlier, exceptions].map((list) => segmentsOf(unit, index, language, list));
          if (!isSameCut(old, was) || isSameCut(old, now)) continue;
          for (const segment of old) memory.segments.remove(segment.id);
          const { changed: isNew, earlier: former } = old.find((segment) => segment.changed) ?? {};
          for (const [place, segment] of now.entries())
            memory.segments.add(id, { ...segment, changed: isNew, earlier: former }, old[place]?.id);
        }
      }
    }
  });
}

function isUntouched(segment: StoredSegment): boolean {
  const { whole, locked, note, target, original } = segment;
  return !whole && !original && !locked && note === undefined && (isBlank(target) || isOwnTranslation(segment));
}

function isSameCut(...cuts: [CutSegment[], CutSegment[]]): boolean {
  const [a, b] = cuts.map((segments) => segments.map(({ start }) => start));
  return isDeepStrictEqual(a, b);
}
