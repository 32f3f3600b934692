import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import {
  type EvaluatedSegment,
  type Evaluation,
  METRIC_LABELS,
  type MetricName,
} from '../../../src-shared/evaluation.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { useMemory } from '../../api/memory.ts';
import { Pager } from '../../components/pager.tsx';
import { MatchRate } from '../../components/ratings.tsx';
import { SegmentText } from '../../components/segment-text.tsx';
import { differingRanges } from '../../text/diff.ts';
import { ENGINES } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

const PAGE_SIZE = 50;

type Row = EvaluatedSegment & { number: number };

interface Column {
  title: string;
  sortKey(row: Row): number;
}

function columnsFor({ engines }: Evaluation, metric: MetricName): Column[] {
  return [
    { title: 'No.', sortKey: ({ number }) => number },
    { title: 'Match', sortKey: ({ match }) => match },
    { title: 'Source and reference', sortKey: ({ source }) => source.length },
    ...engines.map(({ engine }, position) => ({
      title: ENGINES[engine].label,
      sortKey: ({ translations }: Row) => translations[position].scores[metric],
    })),
  ];
}

/** Every segment with each engine's translation, in which the words that the reference lacks are marked. */
export function SegmentList({ evaluation, metric }: { evaluation: Evaluation; metric: MetricName }): ReactElement {
  const [order, setOrder] = useState({ column: 0, sign: 1 });
  const [start, setStart] = useState(0);
  const section = useRef<HTMLElement>(null);
  const columns = useMemo(() => columnsFor(evaluation, metric), [evaluation, metric]);
  const rows = useMemo(() => {
    const { sortKey } = columns[order.column];
    const numbered = evaluation.segments.map((segment, index) => ({ ...segment, number: index + 1 }));
    return numbered.sort((a, b) => order.sign * (sortKey(a) - sortKey(b)));
  }, [evaluation, columns, order]);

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
      <table className="table">
        <thead>
          <tr>
            {columns.map(({ title }, column) => {
              const isSorted = column === order.column;
              return (
                <th key={title} aria-sort={isSorted ? (order.sign > 0 ? 'ascending' : 'descending') : undefined}>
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
            <SegmentRow key={row.number} row={row} metric={metric} />
          ))}
        </tbody>
      </table>
      <Pager noun="segment" total={rows.length} offset={start} size={PAGE_SIZE} onChange={turnTo}>
        Marked words are not in the reference. A heading sorts by score, or by length.
      </Pager>
    </section>
  );
}

function SegmentRow({ row, metric }: { row: Row; metric: MetricName }): ReactElement {
  const { languages } = useMemory();
  const { number, match, source, references, translations } = row;
  return (
    <tr>
      <td className="caption">{number}</td>
      <td>{match > 0 ? <MatchRate score={match} /> : <span className="caption">New</span>}</td>
      <td>
        <div className="muted">
          <SegmentText segment={plainSegment(source)} lang={languages.source} />
        </div>
        <SegmentText segment={plainSegment(references.join('\n'))} lang={languages.target} />
      </td>
      {translations.map(({ engine, text, scores }) => (
        <td key={engine}>
          <SegmentText
            segment={plainSegment(text)}
            marks={{ differs: differingRanges(text, references.slice(0, 1)) }}
            lang={languages.target}
          />
          <span className="field-hint">
            {METRIC_LABELS[metric]} {formatNumber(scores[metric], 1)}
          </span>
        </td>
      ))}
    </tr>
  );
}
