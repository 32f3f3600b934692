// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the rows of a virtual table are placed one by one.

import { FileText } from 'lucide-react';
import { memo, type ReactElement, useRef } from 'react';
import type { Severity } from '../../../../../src-shared/qa.ts';
import { languageName } from '../../../../text/format.ts';
import { useEditor } from '../context.ts';
import type { Hit } from '../find/query.ts';
import { Row } from './row.tsx';
import { useRows } from './use-rows.ts';
import './grid.css';

interface Props {
  hits?: Map<number, Hit>;
  repeated: Set<number>;
  warned: Map<number, Severity>;
}

/** The segments of all the job's documents. Only those in sight exist in the page. */
export const Grid = memo(function Grid({ hits, repeated, warned }: Props): ReactElement {
  const { job, session, languages } = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const { ids, virtualizer, pick, letGo } = useRows(scroller);
  const documentAt = (row: number): number | undefined => session.segments.get(ids[row])?.document;
  return (
    <div className="segment-grid" role="table" aria-label="Segments" aria-rowcount={ids.length + 1}>
      <div className="segment-row grid-head caption" role="row" aria-rowindex={1}>
        <div className="segment-number" role="columnheader">
          No.
        </div>
        <div role="columnheader">{languageName(languages.source)}</div>
        <div role="columnheader">{languageName(languages.target)}</div>
        <div className="status-cell" role="columnheader">
          Status
        </div>
      </div>
      <div ref={scroller} className="grid-body" role="rowgroup" tabIndex={-1} onWheel={letGo} onPointerDown={letGo}>
        <div className="grid-rows" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index: row, start }) => {
            const id = ids[row];
            const opens = job.documents.length > 1 && documentAt(row) !== documentAt(row - 1);
            return (
              <div key={id} ref={virtualizer.measureElement} data-index={row} style={{ top: start }}>
                {opens && (
                  <div className="document-head" role="row">
                    <div className="row caption" role="cell" aria-colspan={4}>
                      <FileText />
                      {job.documents.find((each) => each.id === documentAt(row))?.name}
                    </div>
                  </div>
                )}
                <Row
                  id={id}
                  number={session.segments.numberOf(id)}
                  row={row}
                  hit={hits?.get(id)}
                  isRepeated={repeated.has(id)}
                  reported={warned.get(id)}
                  onPick={pick}
                />
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
});
