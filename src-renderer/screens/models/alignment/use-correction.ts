import { useRef, useState } from 'react';
import type { AlignmentComparison } from '../../../../src-shared/models.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { reply } from '../../../api/client.ts';
import { useChange } from '../../../api/memory.ts';
import { useToast } from '../../../components/toast.tsx';

interface Correction {
  /** The links in use, with any change that is still being saved. */
  links: Link[];
  save(links: Link[]): void;
  reset(): void;
  error: Error | null;
}

/** Changes show at once, and are saved in the order in which they were made. */
export function useCorrection(example: AlignmentComparison, isStale: boolean): Correction {
  const toast = useToast();
  const [draft, setDraft] = useState<Link[]>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const change = useChange((api, links: Link[] | undefined) => {
    const { $put, $delete } = api.alignments[':id'].correction;
    const param = { id: `${example.id}` };
    const send = (): Promise<unknown> => (links ? reply($put({ param, json: { links } })) : reply($delete({ param })));
    queue.current = queue.current.then(send, send);
    return queue.current;
  });
  const isDrafted = draft !== undefined && (change.isPending || (isStale && !change.error));
  function save(links: Link[]): void {
    setDraft(links);
    change.mutate(links);
  }
  const links = isDrafted ? draft : example.links;
  function reset(): void {
    setDraft(example.models[example.trainedWith]?.links);
    change.mutate(undefined);
    toast({
      message: `Example ${example.id} has its learned links again.`,
      action: { label: 'Undo', run: () => save(links) },
    });
  }
  return { links, save, reset, error: change.error };
}
