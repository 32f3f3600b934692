import { FileUp } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { FileTrigger } from 'react-aria-components';
import { canAccept, type ReviewFinding, type ReviewReport } from '../../../../src-shared/review.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice, Waiting } from '../../../components/feedback.tsx';
import { Pager } from '../../../components/pager.tsx';
import { IS_MAC } from '../../../hooks/shortcuts.ts';
import { countOf, formatNumber } from '../../../text/format.ts';
import { keyOf } from '../../../text/keys.ts';
import { useEditor, useSelected } from '../editor/context.ts';
import { useCommands } from '../editor/keys/use-commands.ts';
import { Finding } from './finding.tsx';
import { useReview } from './use-review.ts';
import './review.css';

const PAGE = 25;

const undecidedAmong = (findings: ReviewFinding[]): number =>
  findings.filter(({ decision }) => decision === 'undecided').length;

function describe({ rows, added, known }: ReviewReport): string {
  const read = `Read ${countOf(rows, 'row')}`;
  if (added + known === 0) return `${read}. The reviser has changed nothing.`;
  if (added === 0) return `${read}. All that it has was taken back before.`;
  return `${read}, with ${countOf(added, 'finding')}${known > 0 ? ` besides ${formatNumber(known)} from before` : ''}.`;
}

function acceptLabel({ proposed, faults, comments }: ReviewFinding): string {
  if (!proposed && comments.length > 0) return 'Keep as a note';
  return faults.includes('tags') ? 'Take as a draft' : 'Accept';
}

/** Takes back a reviser's file, and goes through what this and earlier ones brought. */
export function ReviewDialog({ onClose, onGoTo }: { onClose(): void; onGoTo(segment: number): void }): ReactElement {
  const { job, session } = useEditor();
  const { bindings, keyLabel } = useCommands();
  const review = useReview();
  const { findings = [], cursor, moveTo, decide, report } = review;
  const inHand: ReviewFinding | undefined = findings[cursor];
  const [list, listId] = [useRef<HTMLDivElement>(null), useId()];
  const hasFindings = findings.length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list takes the focus when it appears, and after each file.
  useEffect(() => list.current?.focus(), [hasFindings, report]);

  function goTo(): void {
    if (!inHand?.segment || !session.segments.has(inHand.segment.id)) return;
    onClose();
    onGoTo(inHand.segment.id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOf(event.nativeEvent, IS_MAC) ?? '';
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => moveTo(cursor + 1),
      ArrowUp: () => moveTo(cursor - 1),
      PageDown: () => moveTo(cursor + PAGE),
      PageUp: () => moveTo(cursor - PAGE),
      Home: () => moveTo(0),
      End: () => moveTo(findings.length),
      A: () => decide('accepted'),
      R: () => decide('rejected'),
      U: () => decide('undecided'),
      Enter: goTo,
    };
    const action = bindings.undo.includes(key) ? review.undo : actions[key];
    if (action) event.preventDefault();
    action?.();
  }

  /** A button that is pressed hands the keys back to the list. */
  const pressing = (action: () => void) => (): void => {
    action();
    list.current?.focus();
  };
  const isOpen = inHand?.decision === 'undecided';
  const actions = (
    <>
      {review.sound.length > 1 && (
        <Button onPress={pressing(review.acceptSound)}>
          Accept all {formatNumber(review.sound.length)} without a warning
        </Button>
      )}
      <span className="grow" />
      {inHand && !isOpen && (
        <Button onPress={pressing(() => decide('undecided'))}>
          Undo the decision <kbd>U</kbd>
        </Button>
      )}
      {inHand && isOpen && (
        <>
          <Button isSingle onPress={pressing(() => decide('rejected'))}>
            {inHand.proposed ? 'Reject' : 'Dismiss'} <kbd>R</kbd>
          </Button>
          <Button
            isSingle
            variant="primary"
            isDisabled={!canAccept(inHand)}
            onPress={pressing(() => decide('accepted'))}
          >
            {acceptLabel(inHand)} <kbd>A</kbd>
          </Button>
        </>
      )}
      <Button onPress={onClose}>Done</Button>
    </>
  );
  const offset = cursor - (cursor % PAGE);
  return (
    <Dialog title={`Review of ${job.name}`} isWide onClose={onClose} actions={actions}>
      <div className="row">
        <span className="grow" role="status">
          {report && `${describe(report)} `}
          {hasFindings &&
            `${formatNumber(undecidedAmong(findings))} of ${formatNumber(findings.length)} still to decide.`}
          {!report && review.findings?.length === 0 && 'Choose the Word or XLIFF file that the reviser has returned.'}
        </span>
        {review.isReading && <Waiting>Reading…</Waiting>}
        <FileTrigger onSelect={(files) => files?.[0] && review.takeBack(files[0])}>
          <Button icon={FileUp} variant={hasFindings ? 'plain' : 'primary'} autoFocus>
            Take back a file…
          </Button>
        </FileTrigger>
      </div>
      <Failure error={review.error} />
      {hasFindings && (
        <div className="review-findings">
          <div
            ref={list}
            role="listbox"
            tabIndex={0}
            aria-label="The reviser’s edits and comments"
            aria-activedescendant={`${listId}${cursor}`}
            onKeyDown={onKeyDown}
          >
            {findings.slice(offset, offset + PAGE).map((finding, at) => (
              <Finding
                key={finding.id}
                finding={finding}
                elementId={`${listId}${offset + at}`}
                isInHand={offset + at === cursor}
                onChoose={() => moveTo(offset + at)}
              />
            ))}
          </div>
          <Pager noun="finding" total={findings.length} offset={offset} size={PAGE} onChange={moveTo}>
            ↑ and ↓ move, Enter goes to the segment, and {keyLabel('undo')} undoes.
          </Pager>
        </div>
      )}
    </Dialog>
  );
}

/** Says that a review still has findings to decide. */
export function ReviewReminder(): ReactNode {
  const { run } = useCommands();
  const count = useSelected(({ follower }) => follower.undecided ?? 0);
  return (
    count > 0 && (
      <Notice tone="info">
        <div className="row">
          <span className="grow">The review has {countOf(count, 'finding')} still to decide.</span>
          <Button onPress={() => run('takeBackReview')}>Go through them</Button>
        </div>
      </Notice>
    )
  );
}
