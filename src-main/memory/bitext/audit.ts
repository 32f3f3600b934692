import type { AuditSummary } from '../../../src-shared/audit.ts';
import type { AuditFinding, AuditOptions, Watching } from '../../../src-shared/library.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { Auditor } from '../../engine/curation/audit/auditor.ts';
import type { PrintedFinding } from '../../store/findings.ts';
import type { Memory } from '../../store/memory.ts';
import { collectionId } from '../export/export.ts';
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

export function startAudit(
  { activities, store }: { activities: Activities; store: Memory },
  input: AuditOrder,
): Activity {
  const title =
    input.collection === undefined ? 'Auditing' : `Auditing “${store.collections.get(input.collection).name}”`;
  return activities.start({ work: AUDITING, title, input });
}

export const AUDITING = work('audit', auditForReview);

async function listFindings(order: Omit<AuditOptions, keyof Watching>, runner: MemoryRunner): Promise<AuditFinding[]> {
  const { kinds, collection: name, min = 0, top } = order;
  const collection = name === undefined ? name : await runner.withMemory((memory) => collectionId(memory, name));
  const wanted = (await audit({ collection }, runner)).findings
    .filter(({ kind, score, kept }) => (kinds?.includes(kind) ?? true) && score >= min && (order.kept || !kept))
    .slice(0, top);
  return runner.withMemory((memory) =>
    wanted.map(({ kind, score, reason, repair, examples }) => ({
      kind,
      score,
      reason,
      repair,
      examples: memory.examples.stored(examples),
    })),
  );
}

export const LISTING_FINDINGS = work('audit', listFindings, 'list-findings');
