import type { ReactElement, ReactNode } from 'react';
import type { ImportReport, Remark } from '../../src-shared/import.ts';
import { countOf, formatNumber } from '../text/format.ts';

/** Examples and terms together. */
export function totalsOf({
  added,
  merged,
  terms,
  skipped,
}: ImportReport): Record<'added' | 'merged' | 'skipped', number> {
  return {
    added: added + terms.added,
    merged: merged + terms.merged,
    skipped: skipped.reduce((sum, { count }) => sum + count, 0),
  };
}

export function Report({ report }: { report: ImportReport }): ReactElement {
  const { added, terms, skipped, warnings, collection, collections = [collection] } = report;
  const totals = totalsOf(report);
  return (
    <>
      <ul className="import-totals">
        {Object.entries(totals).map(([what, count]) => (
          <li key={what}>
            <strong>{formatNumber(count)}</strong> {what}
          </li>
        ))}
      </ul>
      <p className="muted">
        {added > 0 &&
          `The new examples are in the collection${collections.length > 1 ? 's' : ''} “${collections.join('”, “')}”. `}
        {terms.added > 0 && `${countOf(terms.added, 'term')} went to the term base. `}
        {totals.merged > 0 && 'What the memory had already was merged, not added twice.'}
      </p>
      <Remarks title="Why some were skipped" remarks={skipped} />
      <Remarks title="Mended or assumed" remarks={warnings} />
    </>
  );
}

export function Remarks({ title, remarks }: { title: string; remarks: Remark[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <section className="remarks">
      <h3>{title}</h3>
      <ul>
        {remarks.map(({ reason, count, places }) => (
          <li key={reason}>
            <strong>{formatNumber(count)}</strong>
            <div>
              {reason}
              <span className="field-hint">
                {places.join('; ')}
                {count > places.length && places.length > 0 && '; …'}
              </span>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
