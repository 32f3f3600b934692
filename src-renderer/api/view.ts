import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { MemoryView } from '../../src-shared/view.ts';
import type { ModelState } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { STATUS, useApi, useMemory } from './memory.ts';

const NOT_STARTED: ModelState = {
  canMatch: false,
  canTranslate: false,
  behind: false,
  tuned: false,
  changes: 0,
  version: '',
};

/** The state of the models that a view needs. Those of the other direction are started by the first one to ask. */
export function useModelState({ direction }: MemoryView): ModelState {
  const api = useApi();
  const queries = useQueryClient();
  const { key, models, reverseModels } = useMemory();
  useQuery({
    queryKey: ['reverse models', key],
    queryFn: async () => {
      const state = await reply(api.models.reverse.$post());
      await queries.invalidateQueries({ queryKey: STATUS });
      return state;
    },
    enabled: direction === 'reverse' && !reverseModels,
    staleTime: 0,
  });
  return direction === 'forward' ? models : (reverseModels ?? NOT_STARTED);
}
