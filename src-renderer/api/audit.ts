import { type UseMutationResult, type UseQueryResult, useQueryClient } from '@tanstack/react-query';
import type { AuditQueue, FaultKind } from '../../src-shared/audit.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { describeChange } from '../text/change-report.ts';
import { useLatestActivity } from './activities.ts';
import { useUndoable } from './changes.ts';
import { type Client, reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

const AUDIT = 'audit';

export function useAuditQueue(kind?: FaultKind): UseQueryResult<AuditQueue> {
  const activity = useLatestActivity('audit', 'done');
  return useFollowing([AUDIT, kind, activity?.id], (api) => reply(api.audit.$get({ query: { kind } })));
}

export function useStartAudit(): UseMutationResult<Activity, Error, { collection?: number }> {
  return useChange((api, json) => reply(api.audit.$post({ json })));
}

/** Keeping changes no example, so the queue has to be told. */
function useKeeping<Input>(
  request: (api: Client, input: Input) => Promise<unknown>,
): UseMutationResult<void, Error, Input> {
  const queries = useQueryClient();
  return useChange(async (api, input: Input) => {
    await request(api, input);
    await queries.invalidateQueries({ queryKey: [AUDIT] });
  });
}

export function useKeepFinding(): UseMutationResult<void, Error, { id: number; kept: boolean }> {
  return useKeeping((api, { id, kept }) =>
    reply(api.audit.findings[':id'].$patch({ param: { id: `${id}` }, json: { kept } })),
  );
}

export function useReopenKept(): UseMutationResult<void, Error, void> {
  return useKeeping((api) => reply(api.audit.kept.$delete()));
}

export function useFixAll(): UseMutationResult<ChangeReport, Error, FaultKind> {
  return useUndoable(
    (api, kind) => reply(api.audit.fixes.$post({ json: { kind } })),
    (report, kind) => describeChange(report, kind === 'duplicate' ? 'moved to the bin' : 'repaired'),
  );
}
