import { type Segment, sameSegment } from '../../../../../src-shared/segment.ts';
import { sameTranslation } from '../../../../../src-shared/segment-change.ts';
import { isConfirmed, type JobSegment } from '../../../../../src-shared/translation-job.ts';

/** One thing to undo. The lists are of the same segments, except after a split or a join. */
export interface Step {
  before: JobSegment[];
  after: JobSegment[];
  /** Names a step that changed more than the segment on screen. */
  label?: string;
  /** Where the one source is cut in two, for a split or a join. */
  cut?: number;
  /** When its last key was pressed, for typing. */
  typedAt?: number;
  /** Undoes or redoes a step that the server keeps, whose lists are empty. */
  perform?(isUndo: boolean): void;
  isUndone?: boolean;
}

const MOST_STEPS = 2000;
const TYPING_PAUSE_MS = 1000;

/** A word is undone at a time: typing starts a new step after a pause, and with each space that it adds. */
function continues(last: Step, step: Step): boolean {
  if (last.typedAt === undefined || step.typedAt === undefined || last.after[0].id !== step.after[0].id) return false;
  // Another window's text may have come between two keys.
  if (!sameSegment(last.after[0].target, step.before[0].target)) return false;
  const [was, now] = [step.before, step.after].map(([{ target }]) => target.text.split(/\s/).length);
  return step.typedAt - last.typedAt < TYPING_PAUSE_MS && now <= was;
}

/** One line of undo for the whole job, so that it does not matter in which segment a change was made. */
export class History {
  private past: Step[] = [];
  private future: Step[] = [];

  get last(): Step {
    return this.past[this.past.length - 1];
  }

  record(step: Step): void {
    const last = this.past.at(-1);
    if (last && this.future.length === 0 && continues(last, step))
      Object.assign(last, { ...step, before: last.before });
    else if (this.past.push(step) > MOST_STEPS) this.past.shift();
    this.future = [];
  }

  /** The segment as it was last confirmed, if it had this target then and only edits of its text have come since. */
  confirmedWith(segment: JobSegment, target: Segment): JobSegment | undefined {
    let state = segment;
    for (let at = this.past.length - 1; at >= 0 && !isConfirmed(state); at--) {
      const { before, after, cut } = this.past[at];
      if (cut !== undefined || after.length !== 1 || after[0].id !== segment.id) continue;
      const isSetBack = isConfirmed(before[0]) && sameSegment(before[0].target, after[0].target);
      if (isSetBack || !sameTranslation(after[0], state)) return undefined;
      [state] = before;
    }
    return isConfirmed(state) && sameSegment(state.target, target) ? state : undefined;
  }

  /** Drops the steps that are about a version of a document which has been left. */
  forget(document: number): void {
    const stays = ({ after, perform }: Step): boolean => !!perform || after.some((one) => one.document !== document);
    this.past = this.past.filter(stays);
    this.future = this.future.filter(stays);
  }

  undo(): Step | undefined {
    return move(this.past, this.future, true);
  }

  redo(): Step | undefined {
    return move(this.future, this.past, false);
  }
}

function move(from: Step[], to: Step[], isUndone: boolean): Step | undefined {
  const step = from.pop();
  if (step) to.push(Object.assign(step, { isUndone }));
  return step;
}
