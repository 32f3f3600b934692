import { Copy, PencilLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Segment } from '../../../src-shared/segment.ts';
import { useModelState } from '../../api/view.ts';
import { IconButton } from '../../components/button.tsx';
import { Notice, ProgressMeter, Waiting } from '../../components/feedback.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { useToast } from '../../components/toast.tsx';
import { useAttention } from './attention.ts';
import type { Line } from './lines.ts';

/** `line` has the sentence that `target` translates, which is an earlier one while the cell waits for its new answer. */
export function CellActions({ line, target }: { line: Line; target: Segment }): ReactElement {
  const { correct } = useAttention();
  const toast = useToast();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(target.text).then(
      () => toast({ message: 'Copied.' }),
      () => toast({ message: 'The browser does not let Exempla copy. Select the text and copy it yourself.' }),
    );
  return (
    <span className="cell-actions">
      <IconButton icon={Copy} label="Copy" onPress={copy} />
      <IconButton icon={PencilLine} label="Correct and confirm" onPress={() => correct({ line, draft: target })} />
    </span>
  );
}

/** Why a cell has nothing to show yet. */
export function CellWait({
  isReady,
  error,
  what,
}: {
  isReady: boolean;
  error: Error | null;
  what: string;
}): ReactElement {
  const { job: activity, halted } = useModelState(useCiting().view);
  if (activity && (error || !isReady)) return <ProgressMeter label={activity.title} progress={activity.progress} />;
  if (error) return <Notice tone="warning">{error.message}</Notice>;
  if (!isReady && halted) return <p className="muted">{halted}</p>;
  return <Waiting>{isReady ? what : 'Loading the models…'}</Waiting>;
}
