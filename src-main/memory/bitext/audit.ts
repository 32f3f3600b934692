import { type AuditSummary, type FaultKind, surplusCopies } from '../../../src-shared/audit.ts';
import type { ChangeRequest } from '../../../src-shared/bulk-change.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { Auditor } from '../../engine/curation/audit/auditor.ts';
import type { PrintedFinding } from '../../store/findings.ts';
import type { Memory } from '../../store/memory.ts';
import { examplesIn } from './consulting.ts';

export interface AuditOrder {
  /** The one collection to report on. The others still teach the models, and count for duplicates and conflicts. */
  collection?: number;
}

/** Worst first. */
export async function audit(
  { collection }: AuditOrder,
  runner: MemoryRunner,
): Promise<{ findings: PrintedFinding[]; examples: number }> {
  const auditor = await Auditor.create(await runner.withMemory(({ languages }) => languages));
  const wanted = new Set<number>();
  const revision = await runner.withMemory((memory) =>
    memory.read(() => {
      for (const example of examplesIn(memory, runner)) {
        auditor.add(example);
        if (collection === undefined || example.collection === collection) wanted.add(example.id);
      }
      return memory.revision;
    }),
  );
  const found = (await auditor.findings(runner)).filter(({ examples }) => examples.some((id) => wanted.has(id)));
  return {
    findings: await runner.withMemory(({ findings }) => findings.printed(found, revision)),
    examples: wanted.size,
  };
}

export async function auditForReview(order: AuditOrder, runner: MemoryRunner): Promise<AuditSummary> {
  const { findings, examples } = await audit(order, runner);
  return runner.withMemory((memory) => memory.findings.replace(findings, examples));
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

export const AUDITING = work('audit', auditForReview);
