import { BookPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { GridList, GridListItem, GridListLoadMoreItem } from 'react-aria-components';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { LANGUAGE_SIDES } from '../../../../src-shared/models.ts';
import { spellingKey } from '../../../../src-shared/qa.ts';
import { IconButton } from '../../../components/button.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import type { ReportRow } from './report-rows.ts';
import { DismissButton, WarningText } from './warning.tsx';

const PAGE = 50;

interface Props {
  rows: ReportRow[];
  languages: LanguagePair;
  /** The focus starts at the first row of this segment number or a later one. */
  from?: number;
  onOpen(row: ReportRow): void;
  onToggle(row: ReportRow): void;
  onKeepWord(word: string): void;
  /** Stands for an empty list. */
  children: ReactNode;
}

/** Enter goes to a row's segment, and Delete dismisses its warning. */
export function ReportList({ rows, languages, from = 0, onOpen, onToggle, onKeepWord, children }: Props): ReactElement {
  const [start] = useState(() =>
    Math.max(
      rows.findIndex(({ segment }) => segment.number >= from),
      0,
    ),
  );
  const [limit, setLimit] = useState(start + PAGE);
  const list = useRef<HTMLDivElement>(null);
  const focusStart = useEffectEvent(() => {
    const row = list.current?.querySelectorAll<HTMLElement>('.qa-row')[start];
    (row ?? list.current)?.focus();
  });
  useEffect(() => {
    // The rows are rendered a step after the list.
    const frame = requestAnimationFrame(() => focusStart());
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <div
      className="qa-report"
      onKeyDownCapture={({ key, target }) => {
        const id = (target as Element).closest<HTMLElement>('.qa-row')?.dataset.key;
        const row = key === 'Delete' && rows.find((each) => each.id === id);
        if (row) onToggle(row);
      }}
    >
      <GridList ref={list} className="aid-rows" aria-label="Warnings" renderEmptyState={() => children}>
        {rows.slice(0, limit).map((row) => (
          <GridListItem
            key={row.id}
            id={row.id}
            className="aid-row qa-row"
            textValue={row.warning.message}
            onAction={() => onOpen(row)}
          >
            <span className="caption">{row.segment.number}</span>
            <WarningText warning={row.warning} />
            {LANGUAGE_SIDES.map((side) => (
              <SegmentText
                key={side}
                segment={row.segment[side]}
                lang={languages[side]}
                marks={{ differs: row.warning[side] }}
              />
            ))}
            <span className="qa-actions">
              {row.group === 'spelling' && (
                <IconButton
                  icon={BookPlus}
                  label="Add to your words"
                  onPress={() => onKeepWord(row.warning.key.slice(spellingKey('').length))}
                />
              )}
              <DismissButton warning={row.warning} onPress={() => onToggle(row)} />
            </span>
          </GridListItem>
        ))}
        {limit < rows.length && <GridListLoadMoreItem onLoadMore={() => setLimit(limit + PAGE)} />}
      </GridList>
    </div>
  );
}
