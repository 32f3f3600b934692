import { ListChecks, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { QaWarning } from '../../../../src-shared/qa.ts';
import type { JobSegment, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useDismissal } from '../../../api/qa.ts';
import { IconButton } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { useEditor } from '../editor/context.ts';
import { useCommands, useHandlers } from '../editor/keys/use-commands.ts';
import { applyFixes, isFixable } from './fixing.ts';
import { useWarnings } from './use-warnings.ts';
import { DismissButton, WarningText } from './warning.tsx';
import '../aids/aids.css';

interface Props {
  job: TranslationJob;
  /** With its target as it is being typed. */
  segment: JobSegment;
  onGoTo(segment: number): void;
}

/** The warnings that any sentence has until it is finished. */
const AT_THE_END = /^punctuation: .* as none$|^spaces: ends$/;

function isHalfTyped({ status, source, target }: JobSegment): boolean {
  return status === 'draft' && target.text.length < 0.7 * source.text.length;
}

/** Live QA of the active segment. It handles the commands `dismissWarning` and `fixWarnings`. */
export function SegmentWarnings({ job, segment, onGoTo }: Props): ReactElement {
  const { warnings: all, text, error } = useWarnings(job.id, segment);
  const warnings = isHalfTyped(segment) ? all?.filter(({ key }) => !AT_THE_END.test(key)) : all;
  const { session } = useEditor();
  const dismissal = useDismissal(job.id);
  const { run, keyLabel } = useCommands();
  const toggle = ({ key, dismissed }: QaWarning): void =>
    dismissal.mutate({ warnings: [{ segment: segment.id, key }], dismissed: !dismissed });
  const first = warnings?.find(({ dismissed }) => !dismissed);
  function fix(some: QaWarning[]): void {
    if (session.canEdit()) applyFixes(session, [{ id: segment.id, text, warnings: some }]);
  }
  useHandlers({ dismissWarning: () => first && toggle(first), fixWarnings: () => fix(warnings ?? []) });

  return (
    <section className="aid" aria-label="QA">
      <div className="row">
        <h2 className="caption grow">QA</h2>
        <IconButton
          icon={ListChecks}
          label={`Check the whole job (${keyLabel('runQa')})`}
          onPress={() => run('runQa')}
        />
      </div>
      <Failure error={error ?? dismissal.error} />
      {warnings?.length === 0 && (
        <p className="muted">
          {segment.target.text.trim() ? 'No warnings.' : 'The translation is checked as you type.'}
        </p>
      )}
      <ul aria-live="polite">
        {warnings?.map(({ other, ...warning }) => (
          <li key={warning.key} className="row qa-live">
            <WarningText warning={warning} />
            {other !== undefined && (
              <Button className="aid-word qa-other" onPress={() => onGoTo(other)}>
                Go there
              </Button>
            )}
            {isFixable(warning) && (
              <IconButton
                icon={Wrench}
                label={`Fix it (${keyLabel('fixWarnings')} fixes all)`}
                preventFocusOnPress
                onPress={() => fix([warning])}
              />
            )}
            <DismissButton warning={warning} onPress={() => toggle(warning)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
