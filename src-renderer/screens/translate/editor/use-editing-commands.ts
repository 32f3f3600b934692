import { plainSegment } from '../../../../src-shared/segment.ts';
import { isBlank, isConfirmed } from '../../../../src-shared/translation-job.ts';
import { useEditor } from './context.ts';
import { useCommands, useHandlers } from './keys/use-commands.ts';
import { confirmActive, nextToDo } from './state/confirming.ts';
import { joinActive } from './state/recutting.ts';
import { redo, undo } from './state/undoing.ts';

const PAGE = 10;

/** The commands that move between segments and change them. */
export function useEditingCommands(): void {
  const { job, session, languages } = useEditor();
  const { segments, notify } = session;
  const { keyLabel } = useCommands();

  function goToUnconfirmed(propagates: boolean): void {
    const next = nextToDo(session, propagates);
    if (next !== undefined) session.activate(next);
    else {
      const isFiltered = segments.shown.length < segments.ids.length;
      notify({ message: `No other segment ${isFiltered ? 'in this filter ' : ''}is left to confirm.` });
      if (isConfirmed(session.active)) session.step(1);
    }
  }

  const below = (): number | undefined => segments.shown[segments.rowOf(session.activeId) + 1];

  function confirm(status: 'confirmed' | 'reviewed', next: number | undefined): boolean {
    if (!isBlank(session.active.target) || !session.field?.hasGhost()) return confirmActive(session, status, next);
    const [all, word] = [keyLabel('acceptAll'), keyLabel('acceptWord')];
    notify({ message: `The grey text is only offered. ${all} takes all of it, and ${word} one word.` });
    return false;
  }

  useHandlers({
    confirm() {
      if (confirm('confirmed', nextToDo(session, job.settings.propagate))) goToUnconfirmed(job.settings.propagate);
    },
    confirmAndStep() {
      if (confirm('confirmed', below())) session.step(1);
    },
    review() {
      if (confirm('reviewed', below())) session.step(1);
    },
    unconfirm() {
      if (isConfirmed(session.active) && session.canEdit()) session.change([{ ...session.active, status: 'draft' }]);
    },
    next: () => session.step(1),
    previous: () => session.step(-1),
    nextUnconfirmed: () => goToUnconfirmed(false),
    first: () => session.step(-Infinity),
    last: () => session.step(Infinity),
    pageDown: () => session.step(PAGE),
    pageUp: () => session.step(-PAGE),
    copySource: () => session.fill(session.active.source, { origin: 'source' }),
    clearTarget: () => session.fill(plainSegment('')),
    nextTag() {
      if (session.canEdit() && !session.field?.placeTag()) notify({ message: 'No tag is missing.' });
    },
    changeCase: () => void (session.canEdit() && session.field?.changeCase(languages.target)),
    lineBreak: () => session.insertText('\n'),
    noBreakSpace: () => session.insertText('\u00a0'),
    undo: () => undo(session),
    redo: () => redo(session),
    lock: () => session.change([{ ...session.active, locked: !session.active.locked }]),
    join: () => joinActive(session),
  });
}
