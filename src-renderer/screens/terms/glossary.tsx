import { BookOpen, FolderInput, Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { Term } from '../../../src-shared/memory.ts';
import { useMemory } from '../../api/memory.ts';
import { useAddTerm, useFoundTerms } from '../../api/terms.ts';
import { Button } from '../../components/button.tsx';
import { Chips } from '../../components/chips.tsx';
import { ExportMenu } from '../../components/export-menu.tsx';
import { EmptyState, Failure, Waiting } from '../../components/feedback.tsx';
import { PAGE, Pager } from '../../components/pager.tsx';
import { useToast } from '../../components/toast.tsx';
import { useDrafted } from '../../drafts/use-draft.ts';
import { useDebounced } from '../../hooks/use-debounced.ts';
import { useChooseImport } from '../../import/import-provider.tsx';
import { SearchField } from './search-field.tsx';
import { STATUS_NAMES, TermForm } from './term-form.tsx';
import { TermTable } from './term-table.tsx';

const TYPING_PAUSE_MS = 120;
const STATUSES = (['approved', 'forbidden'] as const).map((id) => ({ id, text: STATUS_NAMES[id] }));
const NEW_TERM = { key: 'new term', label: 'A new term, on Terms' };

export function Glossary(): ReactElement {
  const { key } = useMemory();
  const toast = useToast();
  const [wanted, setWanted] = useState<{ query: string; status?: Term['status']; offset: number }>({
    query: '',
    offset: 0,
  });
  const { data, error } = useFoundTerms({ ...useDebounced(wanted, TYPING_PAUSE_MS), limit: PAGE });
  const chooseImport = useChooseImport();
  const adding = useAddTerm();
  /** Each term that is added gets a fresh form, for the next one. 0 while none is opened. */
  const [form, setForm] = useState(0);
  const hasDraft = useDrafted()(NEW_TERM);
  /** The words of a search that found nothing, when the form was opened. */
  const [sought, setSought] = useState('');
  const section = useRef<HTMLDivElement>(null);

  function openForm(): void {
    setSought(data?.total === 0 ? wanted.query : '');
    setForm(form + 1);
  }

  return (
    <div ref={section} className="terms">
      <div className="terms-tools row">
        <SearchField
          label="Search terms and notes"
          value={wanted.query}
          onChange={(query) => setWanted({ ...wanted, query, offset: 0 })}
        />
        <Chips
          label="Status"
          options={STATUSES}
          chosen={wanted.status}
          onChoose={(status) => setWanted({ ...wanted, status, offset: 0 })}
        />
        <span className="grow" />
        <Button variant="quiet" icon={FolderInput} onPress={chooseImport}>
          Import terms…
        </Button>
        <ExportMenu label="Export terms" of="terms" address={`/api/terms/export?memory=${key}&format=`} />
        <Button variant="primary" icon={Plus} onPress={openForm}>
          New term
        </Button>
      </div>
      <Failure error={error} />
      {(form > 0 || hasDraft) && (
        <TermForm
          key={form}
          label="New term"
          submitLabel="Add"
          subject={NEW_TERM}
          term={{ source: '', target: '', status: 'approved' }}
          proposed={{ source: sought }}
          isOpened={form > 0}
          save={adding.mutateAsync}
          onSaved={({ target }) => {
            toast({ message: `Added the term “${target.trim()}”.` });
            setSought('');
            setForm(form + 1);
          }}
          onCancel={() => {
            setForm(0);
            section.current?.querySelector('input')?.focus();
          }}
        />
      )}
      {!data && !error && <Waiting>Reading the terms</Waiting>}
      {data?.stored === 0 && (
        <EmptyState icon={BookOpen} title="No terms yet">
          <p>
            Approved terms are used in suggestions, and QA tells you when one is missing or a forbidden one slips in.
          </p>
          <p>Add one, import a glossary, or accept some of the candidates found in your memory.</p>
        </EmptyState>
      )}
      {data && data.stored > 0 && (
        <>
          <TermTable terms={data.terms} page={wanted} />
          <Pager
            noun="term"
            total={data.total}
            offset={wanted.offset}
            onChange={(offset) => setWanted({ ...wanted, offset })}
          >
            Enter edits a term, and Delete removes it.
          </Pager>
        </>
      )}
    </div>
  );
}
