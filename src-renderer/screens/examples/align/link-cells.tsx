// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys.
// biome-ignore-all lint/suspicious/noArrayIndexKey: a sentence has only its place.
import { Check, CircleHelp, CircleSlash, Link2, type LucideIcon, Unlink2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { isDoubtful, isPair, type PairingRow } from '../../../../src-shared/pairing.ts';
import { useMemory } from '../../../api/memory.ts';
import { EditorForm, SegmentField } from '../../../components/editor-form.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { useDraft } from '../../../drafts/use-draft.ts';
import type { Side } from './row-edits.ts';
import { textOf } from './row-text.ts';
import type { Links } from './use-links.ts';

const SIDES: Side[] = ['source', 'target'];

function stateOf(row: PairingRow): [text: string, icon: LucideIcon] {
  if (row.verdict === 'left-out') return ['Left out', CircleSlash];
  if (isDoubtful(row)) return ['Doubtful', CircleHelp];
  if (!isPair(row)) return ['Unmatched', Unlink2];
  if (row.verdict) return ['Confirmed', Check];
  return row.corrected ? ['Corrected', Check] : ['Linked', Link2];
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
  const { fields, type } = useDraft(links.subjectAt(place), textOf(row));
  return (
    <EditorForm
      label={`Edit row ${place + 1}`}
      submitLabel="Save"
      note="One sentence a line. A new line cuts a sentence in two."
      isOpened={links.isOpened}
      saving={{ isPending: false, error: null }}
      onSubmit={links.finish}
      onCancel={links.cancel}
    >
      <div className="field-pair">
        {SIDES.map((side) => (
          <SegmentField
            key={side}
            label={side === 'source' ? 'Source' : 'Target'}
            lang={languages[side]}
            required={false}
            value={fields[side]}
            onChange={(text) => type({ [side]: text })}
          />
        ))}
      </div>
    </EditorForm>
  );
}
