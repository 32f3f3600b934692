// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the rows of a virtual table are placed one by one.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: whatever a click does here has a command.

import { type MouseEvent, memo, type ReactElement, type ReactNode, use, useRef } from 'react';
import type { Severity } from '../../../../../src-shared/qa.ts';
import type { Range } from '../../../../../src-shared/segment.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import { useRecognisedTerms } from '../../../../api/terms.ts';
import { SegmentText } from '../../../../components/segment-text.tsx';
import { writingDirection } from '../../../../text/format.ts';
import { joinRanges } from '../../../../text/runs.ts';
import { type SourceOf, useEditor, useSelected } from '../context.ts';
import type { Hit } from '../find/query.ts';
import { TargetField } from '../target/target-field.tsx';
import { ReplacePreview } from './replace-preview.tsx';
import { RoleSign } from './role.tsx';
import { LitContext } from './source-marks.ts';
import { Status } from './status.tsx';
import { useWordSelection } from './use-word-selection.ts';

interface Props {
  id: number;
  number: number;
  /** Its place among the rows shown. */
  row: number;
  hit?: Hit;
  isRepeated: boolean;
  /** What the last QA of the job found. */
  reported?: Severity;
  onPick(id: number, event: MouseEvent): void;
}

export const Row = memo(function Row({ id, number, row, hit, isRepeated, reported, onPick }: Props): ReactNode {
  const { languages } = useEditor();
  const segment = useSelected(({ segments }) => segments.get(id) as JobSegment | undefined);
  const isActive = useSelected(({ activeId }) => activeId === id);
  const severity = useSelected(({ warned }) => warned.get(id)) ?? reported;
  // A join takes a segment away a moment before the grid drops its row.
  if (!segment) return null;
  const { source, target, key, status, locked, role, place } = segment;
  const found = hit?.targetText === target.text ? hit.target : [];
  const isReplacing = found[0]?.becomes !== undefined && !locked;
  return (
    <div
      className="segment-row"
      role="row"
      aria-rowindex={row + 2}
      aria-current={isActive}
      data-status={status}
      data-locked={locked}
      data-role={role}
      onClick={(event) => onPick(id, event)}
    >
      <div className="segment-number caption" role="rowheader">
        {number}
      </div>
      <div className="source-cell" role="cell">
        {role && <RoleSign role={role} place={place} />}
        {isActive ? (
          <ActiveSource id={id} source={source} found={hit?.source} />
        ) : (
          <SegmentText
            segment={source}
            marks={{ found: hit?.source }}
            lang={languages.source}
            dir={writingDirection(languages.source)}
          />
        )}
        {key && <p className="string-id">{key}</p>}
      </div>
      <div className="target-cell" role="cell">
        {isActive ? (
          <TargetField segment={segment} />
        ) : (
          !isReplacing && (
            <SegmentText
              segment={target}
              marks={{ found }}
              lang={languages.target}
              dir={writingDirection(languages.target)}
            />
          )
        )}
        {isReplacing && <ReplacePreview target={target} substitutions={found} lang={languages.target} />}
      </div>
      <div className="status-cell" role="cell">
        <Status segment={segment} isRepeated={isRepeated} severity={severity} />
      </div>
    </div>
  );
});

/** A click on one of its tags puts that into the target. */
const ActiveSource = memo(function ActiveSource({ id, source, found }: SourceOf & { found?: Range[] }): ReactElement {
  const { job, session, languages } = useEditor();
  const term = useRecognisedTerms(job.settings, source)?.flatMap(({ ranges }) => ranges);
  const lit = joinRanges(source.text, use(LitContext) ?? []);
  const holder = useRef<HTMLDivElement>(null);
  const listeners = useWordSelection(holder, source.text);

  function placeTag({ target, currentTarget }: MouseEvent): void {
    const tag = source.tags[[...currentTarget.querySelectorAll('.tag')].indexOf(target as Element)];
    if (tag && session.canEdit()) session.field?.placeTag(tag);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a command for the next tag.
    <div ref={holder} id={`source-${id}`} className="active-source" tabIndex={-1} onClick={placeTag} {...listeners}>
      <SegmentText
        segment={source}
        marks={{ found, lit, term }}
        lang={languages.source}
        dir={writingDirection(languages.source)}
      />
    </div>
  );
});
