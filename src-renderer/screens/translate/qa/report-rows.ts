import { EMPTY_TARGET, QA_CHECKS, type QaCheck, type QaReport, type QaWarning } from '../../../../src-shared/qa.ts';

/** Unknown words, empty segments and dismissed warnings are kept apart, since they would bury the rest. */
export type Group = QaCheck | 'empty' | 'dismissed';

export interface ReportRow {
  id: string;
  group: Group;
  segment: QaReport['segments'][number];
  warning: QaWarning;
}

const APART: Group[] = ['spelling', 'empty', 'dismissed'];
export const GROUPS: Group[] = [...QA_CHECKS, ...APART];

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
  return rows.filter(({ group }) => (chosen ? group === chosen : !APART.includes(group)));
}
