import type { ReactElement } from 'react';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import { useAddExample } from '../../api/examples.ts';
import { useMemory } from '../../api/memory.ts';
import { EditorForm, SegmentField } from '../../components/editor-form.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { useDraft, useDraftKeys } from '../../drafts/use-draft.ts';
import { useAttention } from './attention.ts';

/** A correction belongs to its sentence, on whichever line that is. */
function keyOf(direction: Direction, sentence = ''): string {
  return `correction ${direction} ${sentence}`;
}

/** The sentences whose corrections have a draft. */
export function useDraftedSentences(direction: Direction): string[] {
  const start = keyOf(direction);
  return useDraftKeys().flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
}

/** Lets the user mend a proposal and confirm it. Once they have typed, a new proposal no longer replaces their text. */
export function CorrectionForm({ sentence, proposal }: { sentence: string; proposal?: Segment }): ReactElement {
  const { collections } = useMemory();
  const { languages, view } = useCiting();
  const { correction, isWriting, endCorrection } = useAttention();
  const subject = { key: keyOf(view.direction, sentence), label: `The translation of “${sentence}”, on Compare` };
  const draft = useDraft(subject, { text: '' }, { text: proposal?.text ?? '' });
  const { text } = draft.fields;
  const add = useAddExample();
  const pair = { source: plainSegment(sentence), target: plainSegment(text.trim()) };
  const close = (): void => endCorrection(sentence);
  return (
    <EditorForm
      label="Correction"
      submitLabel="Confirm"
      note={`It goes to the collection “${collections.find(({ receiving }) => receiving)?.name}”, and counts at once.`}
      saving={add}
      isOpened={correction?.line.text === sentence && !isWriting}
      onSubmit={() =>
        draft.save(add.mutateAsync({ ...facing(view.direction, pair), direction: view.direction }), close)
      }
      onCancel={() => {
        draft.discard();
        close();
      }}
    >
      <SegmentField
        label="Your translation"
        lang={languages.target}
        value={text}
        onChange={(typed) => draft.type({ text: typed })}
      />
    </EditorForm>
  );
}
