import type { ReactElement } from 'react';
import type { Example } from '../../../../src-shared/memory.ts';
import { useEditExample } from '../../../api/examples.ts';
import { useMemory } from '../../../api/memory.ts';
import { EditorForm, SegmentField } from '../../../components/editor-form.tsx';
import { fromNotation, missingMarkers, toNotation } from '../../../text/tag-notation.ts';

/** An example's sides as they are being typed, with tags in their notation. */
export interface Draft {
  example: Example;
  source: string;
  target: string;
}

export function draftOf(example: Example): Draft {
  return { example, source: toNotation(example.source), target: toNotation(example.target) };
}

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  onClose(): void;
}

/** A side may take a tag that only the other has, by its marker. */
export function PairEditor({ draft, onChange, onClose }: Props): ReactElement {
  const { languages } = useMemory();
  const { id, source, target } = draft.example;
  const save = useEditExample(id);
  const lost = [...missingMarkers(draft.source, source.tags), ...missingMarkers(draft.target, target.tags)];
  const lacking = missingMarkers(draft.target, source.tags);
  const pair = {
    source: fromNotation(draft.source, [...target.tags, ...source.tags]),
    target: fromNotation(draft.target, [...source.tags, ...target.tags]),
  };
  const isChanged = draft.source !== toNotation(source) || draft.target !== toNotation(target);
  const hint = lacking.length > 0 ? `The target lacks ${lacking.join(' ')}. Copy them from the source.` : '';
  return (
    <EditorForm
      label={`Edit example ${id}`}
      submitLabel="Save"
      note={lost.length > 0 ? `These tags will be lost: ${lost.join(' ')}` : hint}
      saving={save}
      // The row may no longer be listed by the time that the save has ended, so this does not wait on the form.
      onSubmit={() => (isChanged ? save.mutateAsync(pair).then(onClose, () => {}) : onClose())}
      onCancel={onClose}
    >
      <div className="field-pair">
        {(['source', 'target'] as const).map((side) => (
          <SegmentField
            key={side}
            label={side === 'source' ? 'Source' : 'Target'}
            lang={languages[side]}
            value={draft[side]}
            onChange={(text) => onChange({ ...draft, [side]: text })}
          />
        ))}
      </div>
    </EditorForm>
  );
}
