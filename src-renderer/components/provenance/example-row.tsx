import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Provenance } from '../../../src-shared/memory.ts';
import { lenderOf } from '../../../src-shared/references.ts';
import type { Evidence, Match } from '../../../src-shared/suggestion.ts';
import { facing } from '../../../src-shared/view.ts';
import { useDeleteExample, useEditExample } from '../../api/examples.ts';
import { useMemory } from '../../api/memory.ts';
import { editedSides, exampleSubject, type Sides, sidesOf } from '../../drafts/example.ts';
import { useDraft, useDrafted } from '../../drafts/use-draft.ts';
import { formatDate } from '../../text/format.ts';
import { joinRanges } from '../../text/runs.ts';
import { missingMarkers } from '../../text/tag-notation.ts';
import { IconButton } from '../button.tsx';
import { EditorForm, SegmentField } from '../editor-form.tsx';
import { Failure, Notice } from '../feedback.tsx';
import { MatchRate } from '../ratings.tsx';
import { SegmentText } from '../segment-text.tsx';
import { MATCH_NAMES, TrackedChanges } from '../tracked-changes.tsx';
import { useCiting } from './citing.ts';
import './provenance.css';

type Cited = Pick<Evidence, 'id' | 'source' | 'target'> & Partial<Evidence> & Pick<Match, 'stored'> & Provenance;

interface Props {
  example: Cited;
  /** Given when the example is shown as a match for an input. */
  match?: { score: number; input: string };
}

/** An example, which can be edited or deleted where it is cited, unless it is a reference's. */
export function ExampleRow({ example: cited, match }: Props): ReactElement {
  // An edit replaces the whole example, so it must never start from a part of it.
  const example = { ...cited, ...cited.stored };
  const { id, source, target, sourceMarks = [], targetMarks = [], author, date } = example;
  const { collections } = useMemory();
  const { languages, editing, edit } = useCiting();
  const remove = useDeleteExample(id);
  const collection = collections.find((each) => each.id === example.collection);
  const isEdited = useDrafted()(exampleSubject(example)) || editing === id;
  const isLocked = collection?.readOnly;
  const { reference: lender, id: number } = lenderOf(id);
  return (
    <li
      className="example"
      aria-label={lender ? `Example ${number} of ${example.reference ?? 'a reference'}` : `Example ${id}`}
    >
      <div className="example-origin" title={[author, date && formatDate(date)].filter(Boolean).join(', ')}>
        <span className="row">
          {match && <MatchRate score={match.score} />} No. {number}
        </span>
        <span className="field-hint">
          {collection?.name}
          {isLocked && ' (read-only)'}
          {example.reference && `${example.reference} (reference)`}
        </span>
      </div>
      {isEdited ? (
        <ExampleEditor example={example} />
      ) : (
        <>
          {match && match.input !== source.text ? (
            <TrackedChanges names={MATCH_NAMES} before={source.text} after={match.input} lang={languages.source} />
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
      {!lender && (
        <div className="example-actions">
          <IconButton icon={Pencil} label="Edit example" isDisabled={isLocked} onPress={() => edit(id)} />
          <IconButton
            icon={Trash2}
            label="Delete example"
            isSingle
            isDisabled={isLocked || isEdited || remove.isPending}
            onPress={() => remove.mutate()}
          />
        </div>
      )}
      {example.doubt && <Notice tone="warning">The audit doubts this example. {example.doubt}</Notice>}
      <Failure error={remove.error} />
    </li>
  );
}

function ExampleEditor({ example }: { example: Cited }): ReactElement {
  const { languages, view, editing, edit } = useCiting();
  const { id } = example;
  const stored = facing(view.direction, { source: example.source, target: example.target });
  const draft = useDraft(exampleSubject(example), sidesOf(stored));
  const { source, target } = facing(view.direction, draft.fields);
  function type(sides: Sides): void {
    draft.type(facing(view.direction, sides));
    edit(id);
  }
  const save = useEditExample();
  const close = (): void => edit(editing === id ? undefined : editing);
  const [cited] = joinRanges(example.target.text, example.targetMarks ?? []);
  const missing = [...missingMarkers(source, example.source.tags), ...missingMarkers(target, example.target.tags)];
  return (
    <EditorForm
      label={`Edit example ${example.id}`}
      submitLabel="Save"
      note={missing.length > 0 ? `These tags will be lost: ${missing.join(' ')}` : 'Suggestions follow at once.'}
      saving={save}
      selected={cited && example.target.text.slice(cited.start, cited.end)}
      isOpened={editing === id}
      onSubmit={() => draft.save(save.mutateAsync({ id, ...editedSides(stored, draft.typed) }), close)}
      onCancel={() => {
        draft.discard();
        close();
      }}
    >
      <div className="field-pair">
        <SegmentField
          label="Source"
          lang={languages.source}
          value={source}
          onChange={(text) => type({ source: text, target })}
        />
        <SegmentField
          label="Target"
          lang={languages.target}
          value={target}
          onChange={(text) => type({ source, target: text })}
        />
      </div>
    </EditorForm>
  );
}
