import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { JobSegment, TranslationJob } from '../../../../src-shared/translation-job.ts';
import type { Session } from './state/session.ts';

export interface Editor {
  job: TranslationJob;
  session: Session;
  /** In the job's direction. */
  languages: LanguagePair;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  return use(EditorContext) as Editor;
}

/** Renders anew when the selected value changes, so it must be one that the session holds, or a primitive. */
export function useSelected<Value>(select: (session: Session) => Value): Value {
  const { session } = useEditor();
  return useSyncExternalStore(session.subscribe, () => select(session));
}

export type SourceOf = Pick<JobSegment, 'id' | 'source' | 'key'>;

/** The active segment's source. Typing does not render its users anew. */
export function useActiveSource(): SourceOf {
  const id = useSelected(({ activeId }) => activeId);
  const source = useSelected(({ active }) => active.source);
  const key = useSelected(({ active }) => active.key);
  return useMemo(() => ({ id, source, key }), [id, source, key]);
}
