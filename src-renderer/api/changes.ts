import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { BulkChange, ChangeReport, ChangeRequest } from '../../src-shared/bulk-change.ts';
import { useToast } from '../components/toast.tsx';
import { ALREADY_UNDONE, type Undoing } from '../hooks/use-undo-history.ts';
import { describeChange } from '../text/change-report.ts';
import { type Client, reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

const VERBS = {
  delete: 'moved to the bin',
  restore: 'restored',
  move: 'moved',
  swap: 'swapped',
  metadata: 'changed',
  replace: 'changed',
};

export function sendChange(api: Client, json: ChangeRequest): Promise<ChangeReport> {
  return 'edits' in json ? reply(api.changes.edits.$post({ json })) : reply(api.changes.$post({ json }));
}

/** Takes the id of a bulk change, and says in a toast how undoing it went. */
export function useUndoChange(): UseMutationResult<ChangeReport, Error, number> {
  const toast = useToast();
  return useChange(async (api, id: number) => {
    try {
      const report = await reply(api.changes[':id'].undo.$post({ param: { id: `${id}` } }));
      toast({ message: `Undone. ${describeChange(report, 'put back')}` });
      return report;
    } catch (error) {
      toast({ message: (error as Error).message });
      throw error;
    }
  });
}

/** A toast and a key can each undo the same change. */
const undone = new WeakSet<ChangeReport>();

/** Gives the way to undo what a report tells of, if anything was changed. */
export function useUndoingFor(): (report?: ChangeReport) => Undoing | undefined {
  const undo = useUndoChange();
  return (report) => {
    if (report?.change === undefined) return undefined;
    const { change } = report;
    return async () => {
      if (undone.has(report)) return ALREADY_UNDONE;
      undone.add(report);
      return undo.mutateAsync(change).catch((error) => {
        undone.delete(report);
        throw error;
      });
    };
  };
}

/** A request for a bulk change, whose outcome is told in a toast that offers to undo it. */
export function useUndoable<Input>(
  request: (api: Client, input: Input) => Promise<ChangeReport>,
  describe: (report: ChangeReport, input: Input) => string,
): UseMutationResult<ChangeReport, Error, Input> {
  const toast = useToast();
  const undoingFor = useUndoingFor();
  return useChange(async (api, input: Input) => {
    const report = await request(api, input);
    const undoing = undoingFor(report);
    const action = undoing && { label: 'Undo', run: () => void Promise.allSettled([undoing()]) };
    toast({ message: describe(report, input), action });
    return report;
  });
}

export function useBulkChange(): UseMutationResult<ChangeReport, Error, ChangeRequest> {
  return useUndoable(sendChange, (report, request) =>
    describeChange(report, 'edits' in request ? 'changed' : VERBS[request.operation.kind]),
  );
}

export function useChangeList(): UseQueryResult<BulkChange[]> {
  return useFollowing(['changes'], (api) => reply(api.changes.$get()));
}

export function useEmptyBin(): UseMutationResult<ChangeReport, Error, void> {
  return useUndoable(
    (api) => reply(api.bin.$delete()),
    (report) => describeChange(report, 'erased for good'),
  );
}
