import { ArrowDown, ArrowUp } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { METRIC_LABELS, type MetricName, type Run } from '../../../src-shared/evaluation.ts';
import { FAULT_LABELS } from '../../../src-shared/faults.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { facing } from '../../../src-shared/view.ts';
import { useMemory } from '../../api/memory.ts';
import { Button } from '../../components/button.tsx';
import { Pager } from '../../components/pager.tsx';
import { MatchRate } from '../../components/ratings.tsx';
import { SegmentText } from '../../components/segment-text.tsx';
import { differingRanges } from '../../text/diff.ts';
import { engineLabel } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';
import type { FaultChoice } from './fault-table.tsx';

const PAGE_SIZE = 50;

type Row = Run['segments'][number];

interface Column {
  title: string;
  sortKey(row: Row): number;
}

function columnsFor({ engines }: Run, metric: MetricName): Column[] {
  return [
    { title: 'No.', sortKey: ({ number }) => number },
    { title: 'Match', sortKey: ({ match }) => match },
    { title: 'Source', sortKey: ({ source }) => source.length },
    { title: 'Reference', sortKey: ({ references }) => references[0].length },
    ...engines.map(({ engine }, position) => ({
      title: engineLabel(engine),
      sortKey: ({ translations }: Row) => translations[position].scores[metric],
    })),
  ];
}

interface Props {
  run: Run;
  metric: MetricName;
  /** Narrows the list. */
  fault?: FaultChoice;
  onShowAll(): void;
}

/** Every segment with each engine's translation, in which the words that the reference lacks are marked. */
export function SegmentList({ run, metric, fault, onShowAll }: Props): ReactElement {
  const [order, setOrder] = useState({ column: 0, sign: 1 });
  const [start, setStart] = useState(0);
  const languages = facing(run.direction, useMemory().languages);
  const section = useRef<HTMLElement>(null);
  const columns = useMemo(() => columnsFor(run, metric), [run, metric]);
  const rows = useMemo(() => {
    const { sortKey } = columns[order.column];
    const isShown = ({ translations }: Row): boolean =>
      !fault ||
      translations.some(
        ({ engine, faults }) => engine === fault.engine && faults.some(({ kind }) => kind === fault.kind),
      );
    return run.segments.filter(isShown).sort((a, b) => order.sign * (sortKey(a) - sortKey(b)));
  }, [run, fault, columns, order]);
  useEffect(() => void (fault && section.current?.scrollIntoView()), [fault]);

  function sortBy(column: number): void {
    setOrder({ column, sign: column === order.column ? -order.sign : 1 });
    setStart(0);
  }
  function turnTo(first: number): void {
    setStart(first);
    section.current?.scrollIntoView();
  }

  return (
    <section ref={section} className="segment-list" aria-label="Segments">
      {fault && (
        <div className="fault-filter row">
          <strong>
            {FAULT_LABELS[fault.kind]} in {engineLabel(fault.engine)}
          </strong>
          <Button variant="quiet" onPress={onShowAll}>
            Show all segments
          </Button>
        </div>
      )}
      <table className="table" style={{ '--engines': run.engines.length } as CSSProperties}>
        <thead>
          <tr>
            {columns.map(({ title }, column) => {
              const isSorted = column === order.column;
              return (
                <th
                  key={column < 4 ? title : `engine ${title}`}
                  aria-sort={isSorted ? (order.sign > 0 ? 'ascending' : 'descending') : undefined}
                >
                  <button type="button" className="row" onClick={() => sortBy(column)}>
                    {title} {isSorted && (order.sign > 0 ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.slice(start, start + PAGE_SIZE).map((row) => (
            <SegmentRow key={row.number} row={row} metric={metric} languages={languages} />
          ))}
        </tbody>
      </table>
      <Pager noun="segment" total={rows.length} offset={start} size={PAGE_SIZE} onChange={turnTo}>
        Marked words are not in the reference. A heading sorts by score, or by length.
      </Pager>
    </section>
  );
}

function SegmentRow({
  row,
  metric,
  languages,
}: {
  row: Row;
  metric: MetricName;
  languages: LanguagePair;
}): ReactElement {
  const { number, match, source, references, translations } = row;
  return (
    <tr>
      <td className="caption">{number}</td>
      <td>{match > 0 ? <MatchRate score={match} /> : <span className="caption">New</span>}</td>
      <td>
        <SegmentText segment={plainSegment(source)} lang={languages.source} />
      </td>
      <td>
        <SegmentText segment={plainSegment(references.join('\n'))} lang={languages.target} />
      </td>
      {translations.map(({ engine, text, scores, faults }) => (
        <td key={engine}>
          <SegmentText
            segment={plainSegment(text)}
            marks={{ differs: differingRanges(text, references.slice(0, 1)) }}
            lang={languages.target}
          />
          {faults.length > 0 && <p className="caption fault-note">{faults.map(({ message }) => message).join(' ')}</p>}
          <span className="field-hint">
            {METRIC_LABELS[metric]} {formatNumber(scores[metric], 1)}
          </span>
        </td>
      ))}
    </tr>
  );
}
