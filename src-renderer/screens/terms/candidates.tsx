import { Check, Pencil, Undo2, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { fold } from '../../../src-shared/fold.ts';
import type { TermCandidate, TermPair } from '../../../src-shared/terms.ts';
import { useRejectedTerms, useTermCandidates } from '../../api/terms.ts';
import { IconButton } from '../../components/button.tsx';
import { Chips } from '../../components/chips.tsx';
import { Failure, Waiting } from '../../components/feedback.tsx';
import { OnceTrained } from '../../components/once-trained.tsx';
import { PAGE, Pager } from '../../components/pager.tsx';
import type { Subject } from '../../drafts/draft-store.ts';
import { useDrafted } from '../../drafts/use-draft.ts';
import { countOf } from '../../text/format.ts';
import { PairCells, Rows } from './rows.tsx';
import { SearchField } from './search-field.tsx';
import { TermForm } from './term-form.tsx';
import { useRulings } from './use-rulings.ts';

/** A rejected candidate has no counts. */
type Row = TermPair & Partial<TermCandidate>;

function idOf({ source, target }: TermPair): string {
  return `${source}\n${target}`;
}

function subjectOf(pair: TermPair): Subject {
  return { key: `candidate ${idOf(pair)}`, label: `The candidate “${pair.target}”, on Terms` };
}

function howOften(share: number): string {
  return share === 1 ? 'Always' : `${Math.min(Math.round(10 * share), 9)} times in 10`;
}

export function Candidates(): ReactElement {
  return (
    <OnceTrained>
      <CandidateList />
    </OnceTrained>
  );
}

function CandidateList(): ReactElement {
  const open = useTermCandidates();
  const isDrafted = useDrafted();
  const rejected = useRejectedTerms();
  const { accept, add, reject, restore, error } = useRulings();
  const [{ list, offset }, setPage] = useState<{ list: 'open' | 'rejected'; offset: number }>({
    list: 'open',
    offset: 0,
  });
  const [editing, setEditing] = useState<string>();
  const edit = (pair: TermPair): void => setEditing(idOf(pair));
  const isOpen = list === 'open';
  const [query, setQuery] = useState('');
  const all: Row[] | undefined = isOpen ? open.data : rejected.data;
  const sought = fold(query.trim());
  const items = sought ? all?.filter((pair) => fold(idOf(pair)).includes(sought)) : all;

  return (
    <div className="terms">
      <div className="terms-tools row">
        <SearchField label="Search the candidates" value={query} onChange={setQuery} />
        <Chips
          label="Candidates to show"
          options={[
            { id: 'open', text: 'To review', count: open.data?.length },
            { id: 'rejected', text: 'Rejected', count: rejected.data?.length },
          ]}
          chosen={list}
          onChoose={(chosen) => chosen && setPage({ list: chosen, offset: 0 })}
        />
        <span className="muted">Phrases that your memory translates consistently, the likeliest terms first.</span>
      </div>
      <Failure error={open.error ?? rejected.error ?? error} />
      {!items && !open.error && <Waiting>Looking for terms</Waiting>}
      {items && (
        <>
          <Rows<Row>
            label="Candidates"
            headings={['Occurs', 'Translated so']}
            items={items.slice(offset, offset + PAGE)}
            idOf={idOf}
            page={`${list} ${offset} ${sought}`}
            keys={isOpen ? { Enter: accept, Delete: reject, F2: edit } : { Enter: restore }}
            onDoubleClick={isOpen ? edit : undefined}
            nothing={
              sought
                ? 'No candidate fits this search.'
                : isOpen
                  ? 'There is nothing to review. More turn up as the memory grows.'
                  : 'You have rejected none.'
            }
          >
            {({ count, consistency, ...pair }) =>
              idOf(pair) === editing || isDrafted(subjectOf(pair)) ? (
                <td colSpan={5} className="term-editing">
                  <TermForm
                    label="Edit the candidate"
                    submitLabel="Accept"
                    subject={subjectOf(pair)}
                    isOpened={idOf(pair) === editing}
                    term={{ ...pair, status: 'approved' }}
                    save={(term) => add(pair, term)}
                    onSaved={() => setEditing(undefined)}
                    onCancel={() => setEditing(undefined)}
                  />
                </td>
              ) : (
                <>
                  <PairCells pair={pair} />
                  <td className="muted">{count && countOf(count, 'time')}</td>
                  <td className="muted">{consistency && howOften(consistency)}</td>
                  <td className="term-actions">
                    {isOpen ? (
                      <>
                        <IconButton
                          icon={Check}
                          label="Accept"
                          isSingle
                          excludeFromTabOrder
                          onPress={() => accept(pair)}
                        />
                        <IconButton
                          icon={Pencil}
                          label="Edit and accept"
                          excludeFromTabOrder
                          onPress={() => edit(pair)}
                        />
                        <IconButton icon={X} label="Reject" isSingle excludeFromTabOrder onPress={() => reject(pair)} />
                      </>
                    ) : (
                      <IconButton
                        icon={Undo2}
                        label="Offer it again"
                        isSingle
                        excludeFromTabOrder
                        onPress={() => restore(pair)}
                      />
                    )}
                  </td>
                </>
              )
            }
          </Rows>
          <Pager noun="candidate" total={items.length} offset={offset} onChange={(to) => setPage({ list, offset: to })}>
            {isOpen
              ? 'Enter accepts a candidate, F2 edits it first, and Delete rejects it.'
              : 'Enter offers a candidate again.'}
          </Pager>
        </>
      )}
    </div>
  );
}
