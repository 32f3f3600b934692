// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
import type { ReactElement, ReactNode } from 'react';
import type { Example, Pair } from '../../../../src-shared/memory.ts';
import { useMemory } from '../../../api/memory.ts';
import { SegmentText } from '../../../components/segment-text.tsx';
import { rangesNotIn } from '../../../text/diff.ts';
import { formatDate } from '../../../text/format.ts';
import { PairEditor } from '../browse/pair-editor.tsx';
import type { Drafting } from '../browse/use-draft.ts';

/** What `pair` has and `against` lacks is marked. */
export function Sides({ pair, against }: { pair: Pair; against?: Pair }): ReactNode {
  const { languages } = useMemory();
  return (['source', 'target'] as const).map((side) => (
    <SegmentText
      key={side}
      segment={pair[side]}
      marks={against && { found: rangesNotIn(pair[side], against[side]) }}
      lang={languages[side]}
    />
  ));
}

export function Origin({ example: { id, collection, metadata } }: { example: Example }): ReactNode {
  const home = useMemory().collections.find((each) => each.id === collection)?.name;
  const date = metadata.changedAt ?? metadata.createdAt;
  return [`No. ${id}`, home, metadata.changedBy ?? metadata.createdBy, date && formatDate(date)]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  /** The first cell. */
  about: ReactNode;
  examples: Example[];
  drafting: Drafting;
  onEdited(): void;
  /** The texts, while none of the examples is being edited. */
  children: ReactNode;
}

/** The cells of a row that is about some examples. */
export function ExampleCells({ about, examples, drafting, onEdited, children }: Props): ReactElement {
  const edited = examples.find(drafting.isEdited);
  return (
    <>
      <div role="gridcell" className="review-about">
        {about}
      </div>
      <div role="gridcell" className="review-texts">
        {edited ? <PairEditor example={edited} drafting={drafting} onClosed={onEdited} /> : children}
      </div>
    </>
  );
}
