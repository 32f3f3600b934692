import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { AuditQueue, FaultKind } from '../../src-shared/audit.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { describeChange } from '../text/change-report.ts';
import { useLatestActivity } from './activities.ts';
import { useRecorded, useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

export function useAuditQueue(kind?: FaultKind): UseQueryResult<AuditQueue> {
  const activity = useLatestActivity('audit', 'done');
  return useFollowing(['audit', kind, activity?.id], (api) => reply(api.audit.$get({ query: { kind } })));
}

export function useStartAudit(): UseMutationResult<Activity, Error, { collection?: number }> {
  return useChange((api, json) => reply(api.audit.$post({ json })));
}

export function useKeepFinding(): UseMutationResult<unknown, Error, number> {
  return useRecorded((api, id: number) =>
    reply(api.audit.findings[':id'].$patch({ param: { id: `${id}` }, json: { kept: true } })),
  );
}

export function useReopenKept(): UseMutationResult<unknown, Error, void> {
  return useRecorded((api) => reply(api.audit.kept.$delete()));
}

export function useKeepOnly(): UseMutationResult<ChangeReport, Error, { finding: number; example: number }> {
  return useUndoable(
    (api, { finding, example }) =>
      reply(api.audit.findings[':id']['keep-only'].$post({ param: { id: `${finding}` }, json: { example } })),
    (report) => describeChange(report, 'moved to the bin'),
  );
}

export function useFixAll(): UseMutationResult<ChangeReport, Error, FaultKind> {
  return useUndoable(
    (api, kind) => reply(api.audit.fixes.$post({ json: { kind } })),
    (report, kind) => describeChange(report, kind === 'duplicate' ? 'moved to the bin' : 'repaired'),
  );
}
