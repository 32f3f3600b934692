import type { UseMutationResult } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import type { Direction } from '../../src-shared/translation-job.ts';
import { type Client, reply } from './client.ts';
import { useChange } from './memory.ts';

type AlignmentModel = InferRequestType<Client['models']['alignment']['$put']>['json']['model'];
type Rival = InferRequestType<Client['aligners']['$post']>['json']['model'];
type TunedEngine = InferRequestType<Client['tuning'][':engine']['$delete']>['param']['engine'];

export function useTraining(): UseMutationResult<unknown, Error, Direction> {
  return useChange((api, direction) => reply(api.training.$post({ query: { direction } })));
}

export function useRetraining(): UseMutationResult<unknown, Error, AlignmentModel> {
  return useChange((api, model) => reply(api.models.alignment.$put({ json: { model } })));
}

export function useRivalTraining(): UseMutationResult<unknown, Error, Rival> {
  return useChange((api, model) => reply(api.aligners.$post({ json: { model } })));
}

export function useForgetTuning(): UseMutationResult<unknown, Error, { engine: TunedEngine }> {
  return useChange((api, { engine }) => reply(api.tuning[':engine'].$delete({ param: { engine } })));
}

export function useRemoveExtraText(): UseMutationResult<unknown, Error, number> {
  return useChange((api, id) => reply(api['extra-texts'][':id'].$delete({ param: { id: `${id}` } })));
}

export function useRemoveDictionary(): UseMutationResult<unknown, Error, number> {
  return useChange((api, id) => reply(api['general-dictionaries'][':id'].$delete({ param: { id: `${id}` } })));
}
