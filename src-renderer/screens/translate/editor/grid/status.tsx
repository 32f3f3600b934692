import {
  Check,
  CheckCheck,
  CircleAlert,
  FileDiff,
  Flag,
  GitCompareArrows,
  Lock,
  type LucideIcon,
  MessageSquareText,
  PencilLine,
  Repeat2,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Severity } from '../../../../../src-shared/qa.ts';
import {
  flagsOf,
  type JobSegment,
  type SegmentOrigin,
  type SegmentStatus,
} from '../../../../../src-shared/translation-job.ts';
import { MatchRate } from '../../../../components/ratings.tsx';

const STATUSES: Record<SegmentStatus, [LucideIcon | undefined, string]> = {
  untranslated: [undefined, 'Untranslated'],
  draft: [PencilLine, 'Draft'],
  confirmed: [Check, 'Confirmed'],
  reviewed: [CheckCheck, 'Reviewed'],
};

const ORIGINS: Partial<Record<SegmentOrigin, [short: string, meaning: string]>> = {
  machine: ['MT', 'Machine translation'],
  propagated: ['Rep', 'Filled from a repetition'],
  source: ['Src', 'Copied from the source'],
  file: ['File', 'Came with the file'],
};

const CLASHES = { negation: 'a negation', opposite: 'an opposite', quantity: 'a quantity' };
const LIST = new Intl.ListFormat('en-GB');

function Sign({ icon: Icon, label, tone }: { icon?: LucideIcon; label: string; tone?: string }): ReactElement {
  return (
    <span className="sign" data-tone={tone} title={label}>
      {Icon && <Icon />}
      <span className="visually-hidden">{label}</span>
    </span>
  );
}

function Origin({ origin, match }: Pick<JobSegment, 'origin' | 'match'>): ReactNode {
  if (match !== undefined && origin !== 'machine') return <MatchRate score={match} />;
  const [short, meaning] = (origin && ORIGINS[origin]) ?? [];
  return (
    short && (
      <abbr className="match-rate" title={meaning}>
        {short}
      </abbr>
    )
  );
}

interface Props {
  segment: JobSegment;
  isRepeated: boolean;
  severity?: Severity;
}

export function Status({ segment, isRepeated, severity }: Props): ReactElement {
  const { status, locked, note, fileNote, asides, origin, match } = segment;
  const [icon, label] = STATUSES[status];
  const flags = LIST.format(flagsOf(segment).map((kind) => CLASHES[kind]));
  return (
    <>
      {flags && <Sign icon={Flag} label={`Its match differs by ${flags}`} tone="bad" />}
      {severity === 'grave' && <Sign icon={CircleAlert} label="Has a QA error" tone="bad" />}
      {severity === 'mild' && <Sign icon={TriangleAlert} label="Has QA warnings" tone="warning" />}
      {asides && <Sign icon={GitCompareArrows} label="Has a translation set aside" tone="warning" />}
      {(note || fileNote) && <Sign icon={MessageSquareText} label={note ? 'Has a note' : 'Has a comment'} />}
      {segment.changed && <Sign icon={FileDiff} label="New or changed in this version" />}
      {isRepeated && <Sign icon={Repeat2} label="Repeated in this job" />}
      <Origin origin={origin} match={match} />
      {locked ? <Sign icon={Lock} label={`${label}, locked`} /> : <Sign icon={icon} label={label} tone={status} />}
    </>
  );
}
