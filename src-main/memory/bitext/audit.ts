import type { AuditSummary } from '../../../src-shared/audit.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { Auditor } from '../../engine/curation/audit/auditor.ts';
import type { PrintedFinding } from '../../store/findings.ts';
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
  const found = (await auditor.findings(runner)).filter(
    ({ examples, copies }) => examples.some((id) => wanted.has(id)) || copies?.some(({ id }) => wanted.has(id)),
  );
  return {
    findings: await runner.withMemory(({ findings }) => findings.printed(found, revision)),
    examples: wanted.size,
  };
}

export async function auditForReview(order: AuditOrder, runner: MemoryRunner): Promise<AuditSummary> {
  const { findings, examples } = await audit(order, runner);
  return runner.withMemory((memory) => memory.findings.replace(findings, examples));
}

export const AUDITING = work('audit', auditForReview);
