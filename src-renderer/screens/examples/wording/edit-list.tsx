import { type ReactNode, useState } from 'react';
import type { Rewording } from '../../../../src-shared/wording.ts';
import { useMemory } from '../../../api/memory.ts';
import { Pager } from '../../../components/pager.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { TrackedChanges } from '../../../components/tracked-changes.tsx';

const PAGE_SIZE = 25;

interface Props {
  edits: Rewording[];
  isTicked(edit: Rewording): boolean;
  onTick(id: number, isOn: boolean): void;
}

export function EditList({ edits, isTicked, onTick }: Props): ReactNode {
  const { languages } = useMemory();
  const [offset, setOffset] = useState(0);
  if (edits.length === 0) return null;
  return (
    <section aria-label="Edits">
      {edits.slice(offset, offset + PAGE_SIZE).map((edit) => (
        <div key={edit.id} className="rewording">
          <input
            type="checkbox"
            aria-label={`Change example ${edit.id}`}
            checked={isTicked(edit)}
            onChange={({ target }) => onTick(edit.id, target.checked)}
          />
          <SegmentText segment={edit.source} marks={{ lit: edit.sourceMarks }} lang={languages.source} />
          <div>
            <TrackedChanges before={edit.before.text} after={edit.after.text} lang={languages.target} />
            {edit.isDoubtful && <span className="field-hint">The word before may no longer agree.</span>}
          </div>
        </div>
      ))}
      <Pager noun="edit" total={edits.length} offset={offset} size={PAGE_SIZE} onChange={setOffset}>
        Only the phrase changes. Check that the words around it still agree.
      </Pager>
    </section>
  );
}
