import { EMPTY_TARGET, QA_CHECKS, type QaCheck, type QaReport, type QaWarning } from '../../../../src-shared/qa.ts';

/** Dismissed warnings and empty segments are kept apart, since they would bury the rest. */
export type Group = QaCheck | 'empty' | 'dismissed';

export interface ReportRow {
  id: string;
  group: Group;
  segment: QaReport['segments'][number];
  warning: QaWarning;
}

export const GROUPS: Group[] = [...QA_CHECKS, 'empty', 'dismissed'];

export function rowsOf({ segments }: QaReport): ReportRow[] {
  return segments.flatMap((segment) =>
    segment.warnings.map((warning) => ({
      id: `${segment.id} ${warning.key}`,
      group: warning.dismissed ? 'dismissed' : warning.key === EMPTY_TARGET ? 'empty' : warning.check,
      segment,
      warning,
    })),
  );
}

/** Without a group, all that need a look. */
export function inGroup(rows: ReportRow[], chosen: Group | undefined): ReportRow[] {
  return rows.filter(({ group }) => (chosen ? group === chosen : group !== 'empty' && group !== 'dismissed'));
}
