import { type QaWarning, type Severity, severityOf } from '../../../../../src-shared/qa.ts';
import { plainSegment, type Range, type Segment } from '../../../../../src-shared/segment.ts';
import type { ChangeKind, JobNews } from '../../../../../src-shared/segment-change.ts';
import { isBlank, type JobSegment, type Provenance } from '../../../../../src-shared/translation-job.ts';
import type { Toast } from '../../../../components/toast.tsx';
import type { TargetView } from '../target/target-view.ts';
import type { Backend } from './backend.ts';
import { Follower, saveWhatRemains } from './following.ts';
import { History, type Step } from './history.ts';
import { type Edit, Outbox, type Postman } from './outbox.ts';
import { SegmentList } from './segment-list.ts';

export type Notify = (notice: Toast) => void;

/** The segment with another target, which makes it a draft. It is typed, unless it is given an origin. */
export function withTarget(segment: JobSegment, target: Segment, provenance?: Provenance): JobSegment {
  if (isBlank(target)) return { ...segment, target, status: 'untranslated', origin: undefined, match: undefined };
  const { origin = 'typed', match } = provenance ?? {};
  return { ...segment, target, status: 'draft', origin, match };
}

/**
 * A job while it is being translated. It is ahead of the server: a change shows at once, and the outbox follows.
 * Components read it through `useSelected`, so a keystroke renders only what depends on it.
 */
export class Session {
  readonly segments: SegmentList;
  readonly history = new History();
  readonly outbox: Outbox;
  readonly follower: Follower;
  activeId: number;
  /** The field of the active segment, while there is one. */
  field?: TargetView;
  /** Whether that field is to take the focus when it appears. */
  wantsFocus = true;
  /** Confirmations that suggestions do not reflect yet. */
  learning = 0;
  /** The memory's version after the last of them, until the rest of the screen knows it too. Suggestions go ahead by it. */
  taught?: string;
  /** When each segment was last changed here, by `segments.changes`. */
  private readonly touched = new Map<number, number>();
  /** The segments that had a QA warning when they were confirmed here, and still have. */
  readonly warned = new Map<number, Severity>();
  private readonly listeners = new Set<() => void>();

  constructor(
    { changed: segments, version, undecided }: Pick<JobNews, 'changed' | 'version' | 'undecided'>,
    position: number | undefined,
    readonly backend: Backend,
    readonly notify: Notify,
  ) {
    this.segments = new SegmentList(segments);
    this.activeId = position !== undefined && this.segments.has(position) ? position : segments[0].id;
    const postman: Postman = {
      save: (changes, options) => (options ? backend.save(changes, options) : saveWhatRemains(this, changes)),
      savePosition: (id, options) => backend.savePosition(id, options),
      catchUp: () => this.follower.catchUp(),
    };
    this.follower = new Follower(this, version, undecided);
    this.outbox = new Outbox(postman, () => this.emit());
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(): void {
    for (const listener of this.listeners) listener();
  }

  get active(): JobSegment {
    return this.segments.get(this.activeId);
  }

  /** A segment that the filter hides is shown all the same. */
  activate(id: number, wantsFocus = true): void {
    this.segments.reveal(id);
    this.wantsFocus = wantsFocus;
    if (id !== this.activeId) this.outbox.savePosition(id);
    else if (wantsFocus) this.field?.focus();
    this.activeId = id;
    this.emit();
  }

  /** Moves down the rows that are shown, or up, as far as they go. */
  step(rows: number, wantsFocus = true): void {
    const { shown } = this.segments;
    const row = Math.max(0, Math.min(shown.length - 1, this.segments.rowOf(this.activeId) + rows));
    if (shown.length > 0) this.activate(shown[row], wantsFocus);
  }

  hide(ids: Set<number>): void {
    const { segments } = this;
    segments.hide(ids);
    this.wantsFocus = this.field?.hasFocus() ?? this.wantsFocus;
    if (ids.has(this.activeId) && segments.shown.length > 0) this.activate(segments.shown[0], this.wantsFocus);
    this.emit();
  }

  /** Like `withTarget`, except that a slip which is rubbed out leaves a confirmed segment as it was. */
  edited(id: number, target: Segment, provenance?: Provenance): JobSegment {
    const segment = this.segments.get(id);
    const old = this.history.confirmedWith(segment, target);
    if (!old) return withTarget(segment, target, provenance);
    return { ...segment, target, status: old.status, origin: old.origin, match: old.match };
  }

  /** Changes segments, as one step to undo. */
  change(after: JobSegment[], { label, kind }: Pick<Step, 'label'> & { kind?: ChangeKind } = {}): void {
    this.history.record({ before: after.map(({ id }) => this.segments.get(id)), after, label });
    this.store(after, kind);
  }

  /** Records and saves a keystroke. The field shows it already, and listeners hear of it at the next `emit`. */
  type(segment: JobSegment, typedAt: number): void {
    const before = this.segments.get(segment.id);
    this.history.record({ before: [before], after: [segment], typedAt });
    this.touch(segment);
    this.outbox.save([[before, segment]]);
  }

  /** Shows and saves segments, leaving the history alone. */
  store(segments: JobSegment[], kind?: ChangeKind): void {
    const edits = segments.map((segment): Edit => [this.segments.get(segment.id), segment]);
    for (const segment of segments) this.touch(segment);
    this.outbox.save(edits, kind);
    this.emit();
  }

  /** Shows a change that the caller sends to the server. */
  touch(segment: JobSegment): void {
    this.segments.put(segment);
    this.touched.set(segment.id, this.segments.changes);
  }

  /** Whether it has been changed here at all, or since `segments.changes` had this value. */
  isTouched(id: number, since = 0): boolean {
    return (this.touched.get(id) ?? 0) > since;
  }

  /** Gives notice of a change to many segments. Undoing it from there leaves alone those that have changed again. */
  offerUndo(message: string, { before, after }: Step): void {
    const run = (): void => {
      const unchanged = this.segments.moved(after, before);
      if (unchanged.length > 0) this.change(unchanged, { label: 'the undo', kind: 'undo' });
      this.field?.focus();
    };
    this.notify({ message, action: { label: 'Undo', run }, isBrief: true });
  }

  noteWarnings(id: number, warnings: QaWarning[]): void {
    const severity = severityOf(warnings);
    if (severity) this.warned.set(id, severity);
    else this.warned.delete(id);
    this.emit();
  }

  /** For what reads the job from the server, or leaves it. If saving fails the editor says so, and this does not run. */
  async whenSaved(run: () => void): Promise<void> {
    await this.outbox.flush();
    if (this.outbox.isEmpty || !this.outbox.error) run();
  }

  /** Says why not, if the active segment is locked. */
  canEdit(): boolean {
    if (this.active.locked) this.notify({ message: 'This segment is locked.' });
    return !this.active.locked;
  }

  /** Puts text in place of a range of the active target, or else of its selection. */
  insertText(text: string, range?: Range): void {
    if (this.canEdit()) this.field?.insert(plainSegment(text), range);
  }

  /** Puts a match into the active segment unasked, if that is empty and has not been changed here. */
  offer(target: Segment, provenance: Provenance): void {
    const { active } = this;
    if (!isBlank(active.target) || active.locked || this.isTouched(active.id)) return;
    this.change([withTarget(active, target, provenance)], { kind: 'offer' });
    this.field?.moveToEnd();
  }

  /** Replaces the whole active target, and leaves the caret at its end. */
  fill(target: Segment, provenance?: Provenance): void {
    if (!this.canEdit()) return;
    this.change([this.edited(this.activeId, target, provenance)]);
    this.field?.moveToEnd();
  }
}
