import { useEffect, useMemo, useRef, useState } from 'react';
import type { JobDocument } from '../../../../src-shared/translation-job.ts';
import { fetchLayout } from '../../../api/layout.ts';
import { useApi } from '../../../api/memory.ts';
import { useEditor, useSelected } from '../editor/context.ts';
import { LivePage } from './live-page.ts';
import { pageFor } from './paper.ts';

/** The least time between two updates, in milliseconds, so that a long document is not laid out at every keystroke. */
const PACE = 120;

/** Keeps a document's translation in `paper`, the frame's document, and goes to the segment that is clicked there. */
export function useLivePage(
  paper: Document | undefined,
  { id: document, format }: JobDocument,
): { isLoading: boolean; error: Error | null } {
  const api = useApi();
  const { job, session, languages } = useEditor();
  const ids = useSelected(({ segments }) => segments.ids);
  /** A split or a join needs a new layout. The old one stays until that is there. */
  const cut = useMemo(
    () => ids.filter((id) => session.segments.get(id)?.document === document).join(),
    [session, ids, document],
  );
  const live = useRef<LivePage>(undefined);
  const [outcome, setOutcome] = useState<{ cut: string; error: Error | null }>();

  useEffect(() => {
    if (!paper) return;
    const loading = new AbortController();
    const { signal } = loading;
    async function load(into: Document): Promise<void> {
      const page = await pageFor(into, format, await fetchLayout(api, job.id, document, signal));
      if (!signal.aborted) live.current = new LivePage(into, page, session, languages);
    }
    const end = (error: Error | null): unknown => signal.aborted || setOutcome({ cut, error });
    load(paper).then(() => end(null), end);
    return () => loading.abort();
  }, [paper, api, job.id, document, format, cut, session, languages]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = session.subscribe(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        live.current?.update();
      }, PACE);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [session]);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // The focus stays in the editor, whose keys the frame would not hear.
    paper?.addEventListener('mousedown', (event) => event.preventDefault(), options);
    paper?.addEventListener(
      'click',
      (event) => {
        event.preventDefault();
        const id = live.current?.segmentAt(event);
        if (id !== undefined) session.activate(id);
      },
      options,
    );
    paper?.addEventListener('keydown', ({ key }) => ['Escape', 'F6'].includes(key) && session.field?.focus(), options);
    return () => listening.abort();
  }, [paper, session]);

  return { isLoading: outcome?.cut !== cut, error: outcome?.error ?? null };
}
