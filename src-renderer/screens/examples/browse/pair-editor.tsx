import type { ReactElement } from 'react';
import type { Example } from '../../../../src-shared/memory.ts';
import { useMemory } from '../../../api/memory.ts';
import { EditorForm, SegmentField } from '../../../components/editor-form.tsx';
import { exampleSubject, sidesOf } from '../../../drafts/example.ts';
import { useDraft } from '../../../drafts/use-draft.ts';
import { missingMarkers } from '../../../text/tag-notation.ts';
import type { Drafting } from './use-draft.ts';

interface Props {
  example: Example;
  drafting: Drafting;
  onClosed(): void;
}

export function PairEditor({ example, drafting, onClosed }: Props): ReactElement {
  const { languages } = useMemory();
  const { id, source, target } = example;
  const { fields, type } = useDraft(exampleSubject(example), sidesOf(example));
  const lost = [...missingMarkers(fields.source, source.tags), ...missingMarkers(fields.target, target.tags)];
  const lacking = missingMarkers(fields.target, source.tags);
  const hint = lacking.length > 0 ? `The target lacks ${lacking.join(' ')}. Copy them from the source.` : '';
  return (
    <EditorForm
      label={`Edit example ${id}`}
      submitLabel="Save"
      note={lost.length > 0 ? `These tags will be lost: ${lost.join(' ')}` : hint}
      saving={{ isPending: drafting.isSaving, error: null }}
      isOpened={drafting.opened?.id === id}
      onSubmit={() => drafting.finish(example).then((isClosed) => isClosed && onClosed())}
      onCancel={() => {
        drafting.discard(example);
        onClosed();
      }}
    >
      <div className="field-pair">
        {(['source', 'target'] as const).map((side) => (
          <SegmentField
            key={side}
            label={side === 'source' ? 'Source' : 'Target'}
            lang={languages[side]}
            value={fields[side]}
            onChange={(text) => type({ [side]: text })}
          />
        ))}
      </div>
    </EditorForm>
  );
}
