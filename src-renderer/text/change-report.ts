import type { ChangeReport, StepReport } from '../../src-shared/bulk-change.ts';
import { countOf, formatNumber } from './format.ts';

const REASONS = {
  readOnly: 'in a read-only collection',
  unstorable: 'would have an empty or overlong side',
  changedSince: 'changed since',
};

/** Says which examples stay as they are, if any do. */
export function describeLeftOut(counts: Partial<ChangeReport>): string {
  const reasons = Object.entries(REASONS).flatMap(([name, reason]) => {
    const count = counts[name as keyof typeof REASONS];
    return count ? `${formatNumber(count)} ${reason}` : [];
  });
  return reasons.length > 0 ? `Left alone: ${reasons.join(', ')}.` : '';
}

/** "3 examples moved. Left alone: 2 in a read-only collection." */
export function describeChange(report: ChangeReport, verb: string): string {
  const count = report.changed > 0 ? countOf(report.changed, 'example') : 'No example';
  return `${count} ${verb}. ${describeLeftOut(report)}`.trim();
}

/** "3 examples and 1 term", and nothing for none of either. */
export function describeCounts(examples: number, terms: number): string {
  return [examples > 0 && countOf(examples, 'example'), terms > 0 && countOf(terms, 'term')]
    .filter(Boolean)
    .join(' and ');
}

/** "Undone: Delete. 3 examples changed. Left alone: 1 changed since." */
export function describeStep(report: StepReport): string {
  const { title, undone, changed, terms, erased } = report;
  const counts = describeCounts(changed, terms);
  return [
    `${undone ? 'Undone' : 'Redone'}: ${title}.`,
    counts && `${counts} changed.`,
    describeLeftOut(report),
    erased > 0 && `Gone for good: ${countOf(erased, 'example')} erased from the bin.`,
  ]
    .filter(Boolean)
    .join(' ');
}
