import type { ReactElement, ReactNode } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import type { KeyedMemory } from '../../../../src-shared/workspace.ts';
import { useGoToJob, useJobsElsewhere } from '../../../api/memories.ts';
import { JobTable, JobTableRow } from './job-table.tsx';

interface Placed {
  memory: KeyedMemory;
  job: TranslationJob;
}

const TITLE = 'Jobs in your other memories';

/** Unfinished jobs come first, by their deadlines. The others follow, the last changed first. */
function byUrgency({ job: a }: Placed, { job: b }: Placed): number {
  const due = ({ deadline, documents }: TranslationJob): number =>
    (documents.some(({ confirmed, segments }) => confirmed < segments) && deadline) || Number.MAX_SAFE_INTEGER;
  return due(a) - due(b) || b.changedAt - a.changedAt;
}

export function JobsElsewhere(): ReactNode {
  const placed = useJobsElsewhere().flatMap(({ memory, jobs }) => jobs.map((job) => ({ memory, job })));
  if (placed.length === 0) return null;
  return (
    <>
      <div className="row">
        <h2>{TITLE}</h2>
      </div>
      <JobTable label={TITLE} last="Memory">
        {placed.sort(byUrgency).map((each) => (
          <Row key={`${each.memory.key} ${each.job.id}`} {...each} />
        ))}
      </JobTable>
    </>
  );
}

function Row({ memory, job }: Placed): ReactElement {
  const going = useGoToJob();
  return (
    <JobTableRow
      job={job}
      languages={memory.languages}
      error={going.error}
      onOpen={() => going.mutate({ memory, job: job.id })}
    >
      <bdi className="job-memory" title={memory.name}>
        {memory.name}
      </bdi>
    </JobTableRow>
  );
}
