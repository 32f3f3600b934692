import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { IconButton } from '../../../components/button.tsx';

interface Props {
  job: TranslationJob;
  onClose(): void;
}

export function JobEditor({ job, onClose }: Props): ReactElement {
  return (
    <div className="row">
      <IconButton icon={ArrowLeft} label="All jobs" onPress={onClose} />
      <h2>{job.name}</h2>
    </div>
  );
}
