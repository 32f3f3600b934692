import { FileQuestionMark } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState, Failure, Waiting } from '../../../components/feedback.tsx';
import { EditorContext } from './context.ts';
import { CommandsContext, useCommandKeys } from './keys/use-commands.ts';
import { useSession } from './state/use-session.ts';
import { Workbench } from './workbench.tsx';

interface Props {
  job: TranslationJob;
  onClose(): void;
}

export function JobEditor({ job, onClose }: Props): ReactElement {
  const { session, error } = useSession(job);
  const commands = useCommandKeys();
  const { source, target } = facing(job.settings.direction, useMemory().languages);
  const languages = useMemo(() => ({ source, target }), [source, target]);
  const editor = useMemo(() => session && { job, session, languages }, [job, session, languages]);

  const isEmpty = job.documents.every(({ segments }) => segments === 0);
  if (editor && !isEmpty) {
    return (
      <EditorContext value={editor}>
        <CommandsContext value={commands}>
          <Workbench onClose={onClose} />
        </CommandsContext>
      </EditorContext>
    );
  }
  if (!isEmpty && !error) {
    return (
      <div className="empty-state">
        <Waiting>Opening {job.name}…</Waiting>
      </div>
    );
  }
  return (
    <EmptyState
      icon={FileQuestionMark}
      title={error ? 'This job cannot be opened' : 'This job has nothing to translate'}
    >
      {error ? <Failure error={error} /> : <p>Its files hold no text. A scanned page, for one, is only a picture.</p>}
      <Button onPress={onClose}>All jobs</Button>
    </EmptyState>
  );
}
