import { type AuditSummary, type FaultKind, surplusCopies } from '../../../src-shared/audit.ts';
import type { ChangeRequest } from '../../../src-shared/bulk-change.ts';
import { Auditor } from '../../engine/bitext/audit/auditor.ts';
import type { PrintedFinding } from '../../store/findings.ts';
import type { Memory } from '../../store/memory.ts';
import type { MemoryJob } from '../jobs/context.ts';
import { examplesIn } from './consulting.ts';

export interface AuditOrder {
  /** The one collection to report on. The others still teach the models, and count for duplicates and conflicts. */
  collection?: number;
}

/** Worst first. */
export async function audit(
  { collection }: AuditOrder,
  job: MemoryJob,
): Promise<{ findings: PrintedFinding[]; examples: number }> {
  const auditor = await Auditor.create(await job.withMemory(({ languages }) => languages));
  const wanted = new Set<number>();
  const revision = await job.withMemory((memory) =>
    memory.read(() => {
      for (const example of examplesIn(memory, job)) {
        auditor.add(example);
        if (collection === undefined || example.collection === collection) wanted.add(example.id);
      }
      return memory.revision;
    }),
  );
  const found = (await auditor.findings(job)).filter(({ examples }) => examples.some((id) => wanted.has(id)));
  return { findings: await job.withMemory(({ findings }) => findings.printed(found, revision)), examples: wanted.size };
}

export async function auditForReview(order: AuditOrder, job: MemoryJob): Promise<AuditSummary> {
  const { findings, examples } = await audit(order, job);
  return job.withMemory((memory) => memory.findings.replace(findings, examples));
}

/** The change that settles a kind's open findings: duplicates are deleted, and other examples get their repairs. */
export function fixAll(memory: Memory, kind: FaultKind): ChangeRequest {
  const findings = memory.read(() => memory.findings.open(kind));
  if (kind === 'duplicate') {
    const collections = memory.collections.all();
    const ids = findings.flatMap(({ examples }) => surplusCopies(examples, collections));
    return { title: 'Audit: delete duplicates', selection: { ids }, operation: { kind: 'delete' } };
  }
  const edits = findings.flatMap(({ repair, examples: [{ id }] }) => (repair ? { id, ...repair } : []));
  return { title: `Audit: repair “${kind}”`, edits };
}
