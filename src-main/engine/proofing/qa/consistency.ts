import { asCapitalsShow, lowerCase } from '../../../../src-shared/casing.ts';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import { pluralFormOf } from '../../text/messages/forms.ts';
import { inOrdinaryWidth } from '../../text/width.ts';
import { type Fault, quoted } from './check.ts';

/** Sources that differ only in case, punctuation or accelerator marks may well share a translation. */
function wordingOf(text: string): string {
  return (
    asCapitalsShow(lowerCase(inOrdinaryWidth(text)))
      .replace(/[_&~]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('');
}

/** For each key, its first segment and the first that disagrees with that one. */
class Witnesses {
  private readonly groups = new Map<string, { segment: CheckedSegment; value: string }[]>();

  constructor(
    segments: CheckedSegment[],
    private readonly keyOf: (segment: CheckedSegment) => string,
    private readonly readValue: (segment: CheckedSegment) => string,
  ) {
    for (const segment of segments) {
      const group = this.groups.get(keyOf(segment)) ?? [];
      this.groups.set(keyOf(segment), group);
      const value = readValue(segment);
      if (group.length < 2 && group[0]?.value !== value) group.push({ segment, value });
    }
  }

  against(segment: CheckedSegment): CheckedSegment | undefined {
    const own = this.readValue(segment);
    return this.groups.get(this.keyOf(segment))?.find(({ value }) => value !== own)?.segment;
  }
}

/** Gives the check of a segment against these: one source with two translations, or one translation of two sources. */
export function consistencyWith(segments: CheckedSegment[]): (segment: CheckedSegment) => Generator<Fault> {
  const translated = segments.filter(({ target }) => target.text.trim());
  const [sourceOf, targetOf] = (['source', 'target'] as const).map(
    (side) => (segment: CheckedSegment) => segment[side].text.trim(),
  );
  // The plural forms of one language are not those of another, so each is compared with its like alone.
  const inForm = (textOf: typeof sourceOf) => (segment: CheckedSegment) =>
    `${pluralFormOf(segment.key)}\n${textOf(segment)}`;
  const bySource = new Witnesses(translated, inForm(sourceOf), targetOf);
  const byTarget = new Witnesses(translated, inForm(targetOf), ({ source }) => wordingOf(source.text));
  return function* (segment) {
    const rival = bySource.against(segment);
    if (rival) {
      const message = `The same source is translated as ${quoted(targetOf(rival))} elsewhere.`;
      yield { name: 'same source', message, other: rival.id };
    }
    const twin = byTarget.against(segment);
    if (twin) {
      const message = `The same translation stands for ${quoted(sourceOf(twin))} elsewhere.`;
      yield { name: 'same translation', message, other: twin.id };
    }
  };
}
