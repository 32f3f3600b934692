import type { ReactNode } from 'react';
import type { MarkedPair } from '../../../../src-shared/browsing.ts';
import { useMemory } from '../../../api/memory.ts';
import { SegmentText } from '../../../components/segment-text.tsx';

/** A source and its target, as two cells, with what was found in them marked. */
export function MarkedSides({ pair, role }: { pair: MarkedPair; role?: 'gridcell' }): ReactNode {
  const { languages } = useMemory();
  return (['source', 'target'] as const).map((side) => (
    <div key={side} role={role}>
      <SegmentText segment={pair[side]} marks={{ lit: pair.hits[side] }} lang={languages[side]} />
    </div>
  ));
}
