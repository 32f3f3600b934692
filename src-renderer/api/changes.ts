import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { CHANGE_HEADER } from '../../src-shared/api/protocol.ts';
import type {
  BinContents,
  Change,
  ChangeReport,
  ChangeRequest,
  StepReport,
  Way,
} from '../../src-shared/bulk-change.ts';
import { useToast } from '../components/toast.tsx';
import { describeChange, describeCounts, describeLeftOut, describeStep } from '../text/change-report.ts';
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

let lastRequest: Promise<unknown> = Promise.resolve();
let lastSentAt = 0;

/** When this window last asked for a change that enters the history, by the clock of events. */
export function lastChangeTime(): number {
  return lastSentAt;
}

/**
 * A request that enters the memory's history. These are sent one after the other, since keys are quicker than the
 * server: an Undo that overtook a change would reach an older one.
 */
export function useRecorded<Result, Input = void>(
  request: (api: Client, input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useChange((api, input: Input) => {
    const result = lastRequest.then(() => request(api, input));
    [lastRequest, lastSentAt] = [result.catch(() => {}), performance.now()];
    return result;
  });
}

export function sendChange(api: Client, json: ChangeRequest): Promise<ChangeReport> {
  return 'edits' in json ? reply(api.changes.edits.$post({ json })) : reply(api.changes.$post({ json }));
}

/** The id of the change that a request for one example or term made. */
export async function changeMadeBy(request: Parameters<typeof reply>[0]): Promise<number> {
  await reply(request);
  return Number((await request).headers.get(CHANGE_HEADER));
}

/** Undoes or redoes a change, by default the one whose turn it is. A toast says how it went, and offers the way back. */
export function useStep(): UseMutationResult<StepReport, Error, { way: Way; change?: number }> {
  const toast = useToast();
  const stepping = useRecorded(async (api, { way, change }: { way: Way; change?: number }): Promise<StepReport> => {
    try {
      const report = await reply(
        change === undefined ? api.changes[way].$post() : api.changes[':id'][way].$post({ param: { id: `${change}` } }),
      );
      const run = (): void => stepping.mutate({ way: 'undo', change: report.change });
      toast({ message: describeStep(report), action: { label: report.undone ? 'Redo' : 'Undo', run }, isBrief: true });
      return report;
    } catch (error) {
      toast({ message: (error as Error).message });
      throw error;
    }
  });
  return stepping;
}

/** A request whose outcome is told in a toast, which offers to undo the change if there was one. */
export function useUndoable<Input, Report extends { change?: number } = ChangeReport>(
  request: (api: Client, input: Input) => Promise<Report>,
  describe: (report: Report, input: Input) => string,
): UseMutationResult<Report, Error, Input> {
  const toast = useToast();
  const stepping = useStep();
  return useRecorded(async (api, input: Input) => {
    const report = await request(api, input);
    const { change } = report;
    const undo = { label: 'Undo', run: () => stepping.mutate({ way: 'undo', change }) };
    toast({ message: describe(report, input), action: change ? undo : undefined });
    return report;
  });
}

export function useBulkChange(): UseMutationResult<ChangeReport, Error, ChangeRequest> {
  return useUndoable(sendChange, (report, request) =>
    describeChange(report, 'edits' in request ? 'changed' : VERBS[request.operation.kind]),
  );
}

export function useChangeList(): UseQueryResult<Change[]> {
  return useFollowing(['changes'], (api) => reply(api.changes.$get()));
}

export function useBin(isWanted = true): BinContents | undefined {
  return useFollowing(['bin'], (api) => reply(api.bin.$get()), isWanted).data;
}

export function useEmptyBin(): UseMutationResult<ChangeReport, Error, void> {
  return useUndoable(
    (api) => reply(api.bin.$delete()),
    (report) =>
      `${describeCounts(report.changed, report.terms) || 'Nothing'} erased for good. ${describeLeftOut(report)}`.trim(),
  );
}
