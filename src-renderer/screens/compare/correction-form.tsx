import { type ReactElement, useState } from 'react';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import { facing } from '../../../src-shared/view.ts';
import { useAddExample } from '../../api/examples.ts';
import { useMemory } from '../../api/memory.ts';
import { EditorForm, SegmentField } from '../../components/editor-form.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { useAttention } from './attention.ts';
import type { Line } from './lines.ts';

/** Lets the user mend a proposal and confirm it. Once they have typed, a new proposal no longer replaces their text. */
export function CorrectionForm({ line, proposal }: { line: Line; proposal?: Segment }): ReactElement {
  const { collections } = useMemory();
  const { languages, view } = useCiting();
  const { correct } = useAttention();
  const [typed, setTyped] = useState<string>();
  const add = useAddExample();
  const text = typed ?? proposal?.text ?? '';
  const pair = { source: plainSegment(line.text), target: plainSegment(text.trim()) };
  const close = (): void => correct(undefined);
  return (
    <EditorForm
      label="Correction"
      submitLabel="Confirm"
      note={`It goes to the collection “${collections.find(({ receiving }) => receiving)?.name}”, and counts at once.`}
      saving={add}
      isOpened
      onSubmit={() => add.mutate(facing(view.direction, pair), { onSuccess: close })}
      onCancel={close}
    >
      <SegmentField label="Your translation" lang={languages.target} value={text} onChange={setTyped} />
    </EditorForm>
  );
}
