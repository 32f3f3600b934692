import type { ReactElement } from 'react';
import { useMemory } from '../../../api/memory.ts';
import { EditorForm, SegmentField } from '../../../components/editor-form.tsx';
import { missingMarkers } from '../../../text/tag-notation.ts';
import type { Draft, Drafting } from './use-draft.ts';

interface Props {
  draft: Draft;
  drafting: Drafting;
  onClosed(): void;
}

export function PairEditor({ draft, drafting, onClosed }: Props): ReactElement {
  const { languages } = useMemory();
  const { id, source, target } = draft.example;
  const lost = [...missingMarkers(draft.source, source.tags), ...missingMarkers(draft.target, target.tags)];
  const lacking = missingMarkers(draft.target, source.tags);
  const hint = lacking.length > 0 ? `The target lacks ${lacking.join(' ')}. Copy them from the source.` : '';
  return (
    <EditorForm
      label={`Edit example ${id}`}
      submitLabel="Save"
      note={lost.length > 0 ? `These tags will be lost: ${lost.join(' ')}` : hint}
      saving={{ isPending: drafting.isSaving, error: null }}
      onSubmit={() => drafting.finish().then((isClosed) => isClosed && onClosed())}
      onCancel={() => {
        drafting.setDraft(undefined);
        onClosed();
      }}
    >
      <div className="field-pair">
        {(['source', 'target'] as const).map((side) => (
          <SegmentField
            key={side}
            label={side === 'source' ? 'Source' : 'Target'}
            lang={languages[side]}
            value={draft[side]}
            onChange={(text) => drafting.setDraft({ ...draft, [side]: text })}
          />
        ))}
      </div>
    </EditorForm>
  );
}
