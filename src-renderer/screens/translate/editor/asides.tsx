import type { ReactNode } from 'react';
import { changedAsides } from '../../../../src-shared/segment-change.ts';
import type { Aside, JobSegment } from '../../../../src-shared/translation-job.ts';
import { Button } from '../../../components/button.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { toNotation } from '../../../text/tag-notation.ts';
import { useActiveSource, useEditor, useSelected } from './context.ts';
import { withTarget } from './state/session.ts';

/** The translations that were set aside when two windows changed the active segment at once. */
export function Asides(): ReactNode {
  const { session, languages } = useEditor();
  const asides = useSelected(({ active }) => active.asides);
  const { source } = useActiveSource();
  const without = (aside: Aside): JobSegment => ({
    ...session.active,
    asides: changedAsides(session.active.asides, { discard: [aside] }),
  });
  function discard(aside: Aside): void {
    session.change([without(aside)]);
    session.field?.focus();
  }
  function take(aside: Aside): void {
    if (aside.source !== source.text) session.insertText(aside.target.text);
    else if (session.canEdit()) session.change([withTarget(without(aside), aside.target)]);
    session.field?.focus();
  }
  return (
    asides && (
      <section className="side-section asides" aria-label="Set aside">
        <h3 className="caption">Set aside when two windows changed this segment</h3>
        {asides.map((aside) => (
          <div key={`${aside.source} ${toNotation(aside.target)}`}>
            {aside.source !== source.text && (
              <p className="field-hint">
                Written for <bdi lang={languages.source}>{aside.source}</bdi>
              </p>
            )}
            <SegmentText segment={aside.target} lang={languages.target} />
            <div className="row">
              <Button onPress={() => take(aside)}>
                {aside.source === source.text ? 'Use this instead' : 'Insert'}
              </Button>
              <Button variant="quiet" onPress={() => discard(aside)}>
                Discard
              </Button>
            </div>
          </div>
        ))}
      </section>
    )
  );
}
