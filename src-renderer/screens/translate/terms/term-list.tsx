import { Ban, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Term } from '../../../../src-shared/memory.ts';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useRecognisedTerms } from '../../../api/terms.ts';
import { IconButton } from '../../../components/button.tsx';
import { TermDetails } from '../../../components/term-details.tsx';
import { insertWords } from '../aids/insert-words.ts';
import { selectedWords } from '../aids/selection.ts';
import { useEditor } from '../editor/context.ts';
import { useCommands, useHandlers } from '../editor/keys/use-commands.ts';
import { AddTermDialog, type TermStart } from './add-term-dialog.tsx';
import { nextTerm } from './next-term.ts';
import '../aids/aids.css';
import './terms.css';

interface Props {
  job: TranslationJob;
  /** With its target as it is being typed. */
  segment: CheckedSegment;
}

/** The terms of the active segment. It handles the commands `insertTerm` and `addTerm`. */
export function TermList({ job, segment }: Props): ReactElement {
  const { session } = useEditor();
  const languages = facing(job.settings.direction, useMemory().languages);
  const { keyLabel } = useCommands();
  const found = useRecognisedTerms(job.settings, segment.source);
  const [adding, setAdding] = useState<TermStart>();
  const next = nextTerm(found ?? [], segment.target.text);
  function add(): void {
    setAdding(selectedWords(languages) ?? { text: '', side: 'source' });
    // The dialog gives the focus back to where it was, which must not be the source.
    session.field?.focus();
  }
  useHandlers({ insertTerm: () => next && insertWords(session, next.target), addTerm: add });

  const translation = (term: Term): ReactElement =>
    term.status === 'forbidden' ? (
      <span key={term.id} className="term-forbidden">
        <Ban /> not <s lang={languages.target}>{term.target}</s>
      </span>
    ) : (
      <Button key={term.id} className="aid-word" onPress={() => insertWords(session, term.target)}>
        <bdi lang={languages.target}>{term.target}</bdi> {term === next && <kbd>{keyLabel('insertTerm')}</kbd>}
      </Button>
    );
  return (
    <section className="aid" aria-label="Terms">
      <div className="row">
        <h2 className="caption grow">Terms</h2>
        <IconButton icon={Plus} label={`Add a term (${keyLabel('addTerm')})`} preventFocusOnPress onPress={add} />
      </div>
      {found?.length === 0 && (
        <p className="muted">None here. Select words and press {keyLabel('addTerm')} to add one.</p>
      )}
      <ul className="found-terms">
        {found?.map(({ terms }) => (
          <li key={terms[0].id}>
            <bdi lang={languages.source}>{terms[0].source}</bdi> <span className="muted">→</span>{' '}
            {terms.map(translation)}
            {terms.map(
              ({ id, note }) =>
                note && (
                  <span key={id} className="field-hint" dir="auto">
                    {note}
                  </span>
                ),
            )}
            {terms.map((term) => (
              <TermDetails key={term.id} term={term} />
            ))}
          </li>
        ))}
      </ul>
      {adding && (
        <AddTermDialog view={job.settings} start={adding} segment={segment} onClose={() => setAdding(undefined)} />
      )}
    </section>
  );
}
