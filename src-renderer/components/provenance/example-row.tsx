import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Provenance } from '../../../src-shared/api/replies.ts';
import type { Evidence } from '../../../src-shared/suggestion.ts';
import { facing } from '../../../src-shared/view.ts';
import { useDeleteExample, useEditExample } from '../../api/examples.ts';
import { useMemory } from '../../api/memory.ts';
import { formatDate } from '../../text/format.ts';
import { joinRanges } from '../../text/runs.ts';
import { fromNotation, missingMarkers, toNotation } from '../../text/tag-notation.ts';
import { IconButton } from '../button.tsx';
import { EditorForm, SegmentField } from '../editor-form.tsx';
import { Failure } from '../feedback.tsx';
import { MatchRate } from '../ratings.tsx';
import { SegmentText } from '../segment-text.tsx';
import { TrackedChanges } from '../tracked-changes.tsx';
import { useCiting } from './citing.ts';
import './provenance.css';

type Cited = Pick<Evidence, 'id' | 'source' | 'target'> & Partial<Evidence> & Provenance;

interface Props {
  example: Cited;
  /** Given when the example is shown as a match for an input. */
  match?: { score: number; input: string };
}

/** An example, which can be edited or deleted where it is cited. */
export function ExampleRow({ example, match }: Props): ReactElement {
  const { id, source, target, sourceMarks = [], targetMarks = [], author, date } = example;
  const { collections } = useMemory();
  const { languages, editing, edit } = useCiting();
  const remove = useDeleteExample(id);
  const collection = collections.find((each) => each.id === example.collection);
  const isLocked = collection?.readOnly;
  return (
    <li className="example" aria-label={`Example ${id}`}>
      <div className="example-origin" title={[author, date && formatDate(date)].filter(Boolean).join(', ')}>
        <span className="row">
          {match && <MatchRate score={match.score} />} No. {id}
        </span>
        <span className="field-hint">
          {collection?.name}
          {isLocked && ' (read-only)'}
        </span>
      </div>
      {editing === id ? (
        <ExampleEditor example={example} onClose={() => edit(undefined)} />
      ) : (
        <>
          {match && match.input !== source.text ? (
            <TrackedChanges before={source.text} after={match.input} lang={languages.source} />
          ) : (
            <SegmentText
              segment={source}
              marks={{ lit: joinRanges(source.text, sourceMarks) }}
              lang={languages.source}
            />
          )}
          <SegmentText segment={target} marks={{ lit: joinRanges(target.text, targetMarks) }} lang={languages.target} />
        </>
      )}
      <div className="example-actions">
        <IconButton icon={Pencil} label="Edit example" isDisabled={isLocked} onPress={() => edit(id)} />
        <IconButton
          icon={Trash2}
          label="Delete example"
          isDisabled={isLocked || editing === id || remove.isPending}
          onPress={() => remove.mutate()}
        />
      </div>
      <Failure error={remove.error} />
    </li>
  );
}

function ExampleEditor({ example, onClose }: { example: Cited; onClose(): void }): ReactElement {
  const { languages, view } = useCiting();
  const [source, setSource] = useState(toNotation(example.source));
  const [target, setTarget] = useState(toNotation(example.target));
  const save = useEditExample(example.id);
  const [cited] = joinRanges(example.target.text, example.targetMarks ?? []);
  const missing = [...missingMarkers(source, example.source.tags), ...missingMarkers(target, example.target.tags)];
  const pair = { source: fromNotation(source, example.source.tags), target: fromNotation(target, example.target.tags) };
  return (
    <EditorForm
      label={`Edit example ${example.id}`}
      submitLabel="Save"
      note={missing.length > 0 ? `These tags will be lost: ${missing.join(' ')}` : 'Suggestions follow at once.'}
      saving={save}
      selected={cited && example.target.text.slice(cited.start, cited.end)}
      // The example may no longer be cited by the time that the save has ended, so this does not wait on the form.
      onSubmit={() => save.mutateAsync(facing(view.direction, pair)).then(onClose, () => {})}
      onCancel={onClose}
    >
      <div className="field-pair">
        <SegmentField label="Source" lang={languages.source} value={source} onChange={setSource} />
        <SegmentField label="Target" lang={languages.target} value={target} onChange={setTarget} />
      </div>
    </EditorForm>
  );
}
