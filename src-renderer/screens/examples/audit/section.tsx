import { CircleCheck, Stethoscope } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FaultKind } from '../../../../src-shared/audit.ts';
import { useAuditQueue } from '../../../api/audit.ts';
import { useFeedingRun } from '../../../api/job-tasks.ts';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { Pager } from '../../../components/pager.tsx';
import { Findings } from './findings.tsx';
import { OrderField } from './order-field.tsx';
import { Panel } from './panel.tsx';

export default function AuditSection(): ReactElement {
  const [kind, setKind] = useState<FaultKind>();
  const [offset, setOffset] = useState(0);
  const [job, setJob] = useState<number>();
  const run = useFeedingRun();
  const feeding = job !== undefined && run.status?.state === 'done' ? run.status.id : undefined;
  const { data: queue, error, isPlaceholderData } = useAuditQueue(kind, offset, feeding);
  if (!queue) return <Failure error={error} />;
  const total = queue.counts.reduce((sum, count) => sum + (count.kind === (kind ?? count.kind) ? count.open : 0), 0);
  return (
    <div className="section-split">
      <Panel
        queue={queue}
        kind={kind}
        onKind={(chosen) => {
          setKind(chosen);
          setOffset(0);
        }}
      >
        <OrderField
          job={job}
          run={run}
          onChange={(chosen) => {
            setJob(chosen);
            setOffset(0);
          }}
        />
      </Panel>
      <div className="review">
        <Failure error={error} />
        <Findings
          key={`${queue.last?.at} ${kind} ${offset} ${feeding}`}
          findings={queue.findings}
          isStale={isPlaceholderData}
        />
        {total > 0 && <Pager noun="finding" total={total} offset={offset} onChange={setOffset} />}
        {!queue.last && (
          <EmptyState icon={Stethoscope} title="Find the examples that mislead">
            <p>
              An audit reads the whole memory, and lists misaligned and partial pairs, duplicates, conflicts, wrong
              languages, garbled characters, and numbers or tags that differ. Nothing changes until you decide.
            </p>
          </EmptyState>
        )}
        {queue.last && total === 0 && (
          <EmptyState icon={CircleCheck} title="Nothing to review">
            <p>Audit again after your next import.</p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}
