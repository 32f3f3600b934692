// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys.
// biome-ignore-all lint/suspicious/noArrayIndexKey: a sentence has only its place.
import { Check, CircleHelp, CircleSlash, Link2, type LucideIcon, Unlink2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isDoubtful, isPair, type PairingRow } from '../../../../src-shared/pairing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { useMemory } from '../../../api/memory.ts';
import { EditorForm, SegmentField } from '../../../components/editor-form.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { fromNotation, toNotation } from '../../../text/tag-notation.ts';
import { replacing, rowOf, type Side } from './row-edits.ts';
import type { Links } from './use-links.ts';

const SIDES: Side[] = ['source', 'target'];

function stateOf(row: PairingRow): [text: string, icon: LucideIcon] {
  if (row.verdict === 'left-out') return ['Left out', CircleSlash];
  if (isDoubtful(row)) return ['Doubtful', CircleHelp];
  if (!isPair(row)) return ['Unmatched', Unlink2];
  return row.verdict ? ['Confirmed', Check] : ['Linked', Link2];
}

interface Props {
  row: PairingRow;
  place: number;
  links: Links;
}

export function LinkCells({ row, place, links }: Props): ReactElement {
  const { languages } = useMemory();
  const [state, Icon] = stateOf(row);
  return (
    <>
      <div role="gridcell" className="link-state" data-state={state}>
        <span>{place + 1}</span>
        <Icon />
        {state}
      </div>
      {links.editing === place ? (
        <div role="gridcell" className="review-texts">
          <RowEditor row={row} place={place} links={links} />
        </div>
      ) : (
        SIDES.map((side) => (
          <div
            key={side}
            role="gridcell"
            className="link-side"
            data-chosen={side === links.side ? '' : undefined}
            onClick={() => links.setSide(side)}
          >
            {row[side].map((sentence, at) => (
              <SegmentText key={at} segment={sentence} lang={languages[side]} />
            ))}
          </div>
        ))
      )}
    </>
  );
}

function RowEditor({ row, place, links }: Props): ReactElement {
  const { languages } = useMemory();
  const linesOf = (side: Side): string => row[side].map((each) => toNotation(each).replaceAll('\n', ' ')).join('\n');
  const [texts, setTexts] = useState({ source: linesOf('source'), target: linesOf('target') });
  function sentencesOf(side: Side): Segment[] {
    if (texts[side] === linesOf(side)) return row[side];
    const tags = row[side].flatMap((sentence) => sentence.tags);
    return texts[side].split('\n').flatMap((line) => (line.trim() ? fromNotation(line.trim(), tags) : []));
  }
  return (
    <EditorForm
      label={`Edit row ${place + 1}`}
      submitLabel="Save"
      note="One sentence a line. A new line cuts a sentence in two."
      isOpened
      saving={{ isPending: false, error: null }}
      onSubmit={() => links.finish(replacing(place, 1, [rowOf(sentencesOf('source'), sentencesOf('target'))]))}
      onCancel={() => links.finish()}
    >
      <div className="field-pair">
        {SIDES.map((side) => (
          <SegmentField
            key={side}
            label={side === 'source' ? 'Source' : 'Target'}
            lang={languages[side]}
            required={false}
            value={texts[side]}
            onChange={(text) => setTexts({ ...texts, [side]: text })}
          />
        ))}
      </div>
    </EditorForm>
  );
}
