import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import {
  type AuditQueue,
  type FaultKind,
  isCopying,
  type QuarantineChoice,
  type QuarantineList,
  type QuarantinePreview,
} from '../../src-shared/audit.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { describeChange } from '../text/change-report.ts';
import { useLatestActivity } from './activities.ts';
import { useRecorded, useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

/** `feeding` is a finished activity of `useFeedingRun`, whose job then decides the order. */
export function useAuditQueue(
  kind: FaultKind | undefined,
  offset: number,
  feeding?: number,
): UseQueryResult<AuditQueue> {
  const activity = useLatestActivity('audit', 'done');
  const query = { kind, offset: `${offset}`, feeding: feeding?.toString() };
  return useFollowing(['audit', query, activity?.id], (api) => reply(api.audit.$get({ query })));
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
    (report, kind) => describeChange(report, isCopying(kind) ? 'moved to the bin' : 'repaired'),
  );
}

export function useQuarantinePreview(json: QuarantineChoice): UseQueryResult<QuarantinePreview> {
  const activity = useLatestActivity('audit', 'done');
  return useFollowing(['quarantine preview', json, activity?.id], (api) =>
    reply(api.quarantine.preview.$post({ json })),
  );
}

export function useQuarantineAll(): UseMutationResult<ChangeReport, Error, QuarantineChoice> {
  return useUndoable(
    (api, json) => reply(api.quarantine.$post({ json })),
    (report) => describeChange(report, 'quarantined'),
  );
}

export function useQuarantine(offset: number): UseQueryResult<QuarantineList> {
  return useFollowing(['quarantine', offset], (api) => reply(api.quarantine.$get({ query: { offset: `${offset}` } })));
}

/** Without ids, all leave it. */
export function useLeaveQuarantine(): UseMutationResult<ChangeReport, Error, { to: 'memory' | 'bin'; ids?: number[] }> {
  return useUndoable(
    (api, json) => reply(api.quarantine.release.$post({ json })),
    (report, { to }) => describeChange(report, to === 'bin' ? 'moved to the bin' : 'released'),
  );
}
