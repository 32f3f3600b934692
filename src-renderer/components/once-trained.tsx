import { BookDashed, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemory } from '../api/memory.ts';
import { useHasExamples } from '../api/references.ts';
import { EmptyState } from './feedback.tsx';

/** Shows its children once the memory has examples and models, and until then why it does not. */
export function OnceTrained({ children }: { children: ReactNode }): ReactNode {
  const { models } = useMemory();
  if (!useHasExamples()) {
    return (
      <EmptyState icon={BookDashed} title="Nothing has been learned yet">
        <p>Import some translations, or confirm a few. Exempla then works out by itself which words go together.</p>
      </EmptyState>
    );
  }
  if (models.canTranslate) return children;
  return (
    <EmptyState icon={Hourglass} title="The models are not ready yet">
      <p>{models.halted ?? 'This page fills in as soon as they have been trained.'}</p>
    </EmptyState>
  );
}
