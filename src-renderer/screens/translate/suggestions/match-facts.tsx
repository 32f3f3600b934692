import { memo, type ReactElement } from 'react';
import { type Clash, CONTEXT_RATE, type JobMatch, PENALTY_LABELS } from '../../../../src-shared/job-match.ts';
import { useMemory } from '../../../api/memory.ts';
import { Warnings } from '../../../components/feedback.tsx';
import { MATCH_NAMES, TrackedChanges } from '../../../components/tracked-changes.tsx';
import { formatDate } from '../../../text/format.ts';
import { useEditor } from '../editor/context.ts';
import { isExact } from './offers.ts';

/** A quantity is only marked, since the remarks say which values were changed. */
const CLASH_WARNINGS: Partial<Record<Clash['kind'], string>> = {
  negation: 'This match differs from the segment by a negation.',
  opposite: 'This match has the opposite of a word in the segment.',
};

export function matchLabel(match: JobMatch): string {
  if (match.score === CONTEXT_RATE) return 'Context match';
  return isExact(match) ? 'Exact match' : `Fuzzy match, ${match.band.replace('-', '–')}`;
}

/** How a match's source differs from the segment's, what it lost points for, and where it comes from. */
export const MatchFacts = memo(function MatchFacts({
  match,
  source,
}: {
  match: JobMatch;
  source: string;
}): ReactElement {
  const { languages } = useEditor();
  const collection = useMemory().collections.find(({ id }) => id === match.collection);
  const remarks = [
    ...match.penalties.map(({ kind, points }) => `−${points} ${PENALTY_LABELS[kind]}`),
    ...match.adjusted.map(({ was, now }) => `${was} changed to ${now}`),
    match.tagsPlaced && 'tags placed automatically',
    match.alike && `and ${match.alike} more like it`,
  ];
  const { clashes = [], doubt } = match;
  const doubts = doubt ? [`The audit doubts this example. ${doubt}`] : [];
  const origin = [
    match.reference ? `From ${match.reference}` : collection?.name,
    match.author,
    match.date && formatDate(match.date),
  ];
  return (
    <>
      {match.source.text !== source && (
        <TrackedChanges
          names={MATCH_NAMES}
          before={match.source.text}
          after={source}
          lang={languages.source}
          clashes={clashes}
        />
      )}
      <Warnings warnings={[...clashes.flatMap(({ kind }) => CLASH_WARNINGS[kind] ?? []), ...doubts]} />
      <p className="field-hint">{[...remarks, ...origin].filter(Boolean).join(' · ')}</p>
    </>
  );
});
