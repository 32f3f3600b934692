import { flagsOf, isConfirmed, type JobSegment, repetitionKey } from '../../../../../src-shared/translation-job.ts';
import { isDone } from '../state/segment-list.ts';

type Test = (segment: JobSegment) => boolean;

export const STATUS_FILTERS = {
  unconfirmed: { label: 'Still to do', test: (segment) => !isDone(segment) },
  untranslated: { label: 'Untranslated', test: ({ status }) => status === 'untranslated' },
  draft: { label: 'Drafts', test: ({ status }) => status === 'draft' },
  confirmed: { label: 'Confirmed or reviewed', test: isConfirmed },
  unreviewed: { label: 'Confirmed, not reviewed', test: ({ status }) => status === 'confirmed' },
  locked: { label: 'Locked', test: ({ locked }) => locked },
} satisfies Record<string, { label: string; test: Test }>;

export const TRAIT_LABELS = {
  repeated: 'Repetitions',
  noted: 'With notes or comments',
  warned: 'With QA warnings',
  flagged: 'From a match that differs in meaning',
  machine: 'Machine-translated',
  aside: 'With a translation set aside',
  changed: 'New or changed in this version',
};

export type Trait = keyof typeof TRAIT_LABELS;

/** A segment is shown if it meets all of these. */
export interface Filter {
  status?: keyof typeof STATUS_FILTERS;
  traits: Trait[];
  document?: number;
}

export const NO_FILTER: Filter = { traits: [] };

export function conditionCount({ status, traits, document }: Filter): number {
  return traits.length + Number(status !== undefined) + Number(document !== undefined);
}

/** The ids of the segments whose source occurs more than once. */
export function repeatedAmong(segments: JobSegment[]): Set<number> {
  const firsts = new Map<string, number>();
  const repeated = new Set<number>();
  for (const { id, source } of segments) {
    const key = repetitionKey(source);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, id);
    else repeated.add(first).add(id);
  }
  return repeated;
}

export function testOf(
  { status, traits, document }: Filter,
  known: Record<'repeated' | 'warned', Pick<Set<number>, 'has'>>,
): Test {
  const tests: Record<Trait, Test> = {
    repeated: ({ id }) => known.repeated.has(id),
    noted: ({ note, fileNote }) => Boolean(note || fileNote),
    warned: ({ id }) => known.warned.has(id),
    flagged: (segment) => flagsOf(segment).length > 0,
    machine: ({ origin }) => origin === 'machine',
    aside: ({ asides }) => asides !== undefined,
    changed: ({ changed }) => changed === true,
  };
  return (segment) =>
    (!status || STATUS_FILTERS[status].test(segment)) &&
    (document === undefined || segment.document === document) &&
    traits.every((trait) => tests[trait](segment));
}
