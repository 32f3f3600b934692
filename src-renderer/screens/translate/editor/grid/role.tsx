import { Heading, List, type LucideIcon, Superscript, Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SegmentRole } from '../../../../../src-shared/translation-job.ts';

const ROLES: Record<SegmentRole, [LucideIcon, string]> = {
  heading: [Heading, 'Heading'],
  item: [List, 'List item'],
  cell: [Table2, 'Table cell'],
  note: [Superscript, 'Note'],
};

/** What a segment is in its document. Its `place` is the more exact name of a note. */
export function RoleSign({ role, place }: { role: SegmentRole; place?: string }): ReactElement {
  const [Icon, name] = ROLES[role];
  const label = role === 'note' ? (place ?? name) : name;
  return (
    <span className="sign role-sign" role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}
