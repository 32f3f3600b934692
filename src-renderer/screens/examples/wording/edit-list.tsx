import { type ReactNode, useState } from 'react';
import type { Rewording } from '../../../../src-shared/wording.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Pager } from '../../../components/pager.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { TrackedChanges } from '../../../components/tracked-changes.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';

const PAGE_SIZE = 25;

const DOUBTS = {
  agreement: 'Check that the words around it agree.',
  compound: 'Here it may be part of a longer phrase.',
};

interface Props {
  edits: Rewording[];
  isTicked(edit: Rewording): boolean;
  onTick(edits: Rewording[], isOn: boolean): void;
}

export function EditList({ edits, isTicked, onTick }: Props): ReactNode {
  const { languages } = useMemory();
  const [offset, setOffset] = useState(0);
  if (edits.length === 0) return null;
  const ticked = edits.filter(isTicked).length;
  const doubtful = edits.filter(({ doubt }) => doubt).length;
  return (
    <section aria-label="Edits">
      <div className="row">
        <span className="caption grow">
          {formatNumber(ticked)} of {countOf(edits.length, 'edit')} ticked.{' '}
          {doubtful > 0 && `Those that need a look (${formatNumber(doubtful)}) come first, and start unticked.`}
        </span>
        <Button variant="quiet" onPress={() => onTick(edits, ticked < edits.length)}>
          {ticked < edits.length ? 'Tick all' : 'Untick all'}
        </Button>
      </div>
      {edits.slice(offset, offset + PAGE_SIZE).map((edit) => (
        <div key={edit.id} className="rewording">
          <input
            type="checkbox"
            aria-label={`Change example ${edit.id}`}
            checked={isTicked(edit)}
            onChange={({ target }) => onTick([edit], target.checked)}
          />
          <SegmentText segment={edit.source} marks={{ lit: edit.sourceMarks }} lang={languages.source} />
          <div>
            <TrackedChanges before={edit.before.text} after={edit.after.text} lang={languages.target} />
            {edit.doubt && <span className="field-hint">{DOUBTS[edit.doubt]}</span>}
          </div>
        </div>
      ))}
      <Pager noun="edit" total={edits.length} offset={offset} size={PAGE_SIZE} onChange={setOffset}>
        Only the phrase and its article change. Check that the words around it still agree.
      </Pager>
    </section>
  );
}
