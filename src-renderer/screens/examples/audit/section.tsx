import { CircleCheck, Stethoscope } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FaultKind } from '../../../../src-shared/audit.ts';
import { useAuditQueue } from '../../../api/audit.ts';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { Findings } from './findings.tsx';
import { Panel } from './panel.tsx';

export default function AuditSection(): ReactElement {
  const [kind, setKind] = useState<FaultKind>();
  const { data: queue, error, isPlaceholderData } = useAuditQueue(kind);
  if (!queue) return <Failure error={error} />;
  return (
    <div className="section-split">
      <Panel queue={queue} kind={kind} onKind={setKind} />
      <div className="review">
        <Failure error={error} />
        <Findings key={`${queue.last?.at} ${kind}`} findings={queue.findings} isStale={isPlaceholderData} />
        {!queue.last && (
          <EmptyState icon={Stethoscope} title="Find the examples that mislead">
            <p>
              An audit reads the whole memory, and lists misaligned and partial pairs, duplicates, conflicts, wrong
              languages, garbled characters, and numbers or tags that differ. Nothing changes until you decide.
            </p>
          </EmptyState>
        )}
        {queue.last && queue.findings.length === 0 && (
          <EmptyState icon={CircleCheck} title="Nothing to review">
            <p>Audit again after your next import.</p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}
