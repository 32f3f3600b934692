import type { ReactNode } from 'react';
import { useFaults } from '../../api/suggestions.ts';
import { Warnings } from '../../components/feedback.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { missingWords } from '../../text/diff.ts';

interface Props {
  source: string;
  target: string;
  /** The translations that it is held against. */
  rivals: string[];
  /** The engine's own. */
  warnings?: string[];
}

/** What a column's translation lacks: words that its rivals all have, and what it has lost of the source. */
export function Lacks({ source, target, rivals, warnings = [] }: Props): ReactNode {
  const { languages, view } = useCiting();
  const { data: faults = [] } = useFaults(source, target, view);
  const [first = [], ...others] = rivals.map((rival) => missingWords(target, rival));
  const missing = first.filter((words) => others.every((all) => all.includes(words)));
  // An unknown word is marked where it stands.
  const lost = faults.flatMap(({ kind, message }) => (kind === 'untranslated' ? [] : message));
  return (
    <>
      {missing.length > 0 && (
        <p className="caption">
          Lacks “<bdi lang={languages.target}>{missing.join(' … ')}</bdi>”
        </p>
      )}
      <Warnings warnings={[...warnings, ...lost]} />
    </>
  );
}
