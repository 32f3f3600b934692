import { failureOf, UserError } from '../../src-shared/errors.ts';
import type { Progress } from '../../src-shared/progress.ts';
import type { Activity, ActivityKind, ActivityOutcome, ActivityResults } from '../../src-shared/workspace.ts';
import type { Place } from '../store/place.ts';
import { ActivityThread, type Lent } from './activity-thread.ts';
import { type ReceivedFile, receiveUploads, type Uploads } from './upload.ts';
import type { Work } from './work.ts';

/** How many ended activities of each kind are remembered. */
const KEPT = 10;

export const CLOSED = 'The memory has been closed. Open it again.';
export const CUT_OFF = 'The memory was moved or closed while this was under way. Try again.';

export type ActivityOrder<Kind extends ActivityKind, Input, Output> = {
  work: Work<Kind, Input, Output>;
  title: string;
  input: NoInfer<Input>;
  automatic?: boolean;
  yields?: Lent['yields'];
  /** For a caller that follows the work by itself, and is given the error that it fails with. */
  caller?: Omit<Lent, 'signal'> & { fail(error: unknown): void };
} & ([Output] extends [ActivityResults[Kind]] ? Partial<Finish<Kind, Output>> : Finish<Kind, Output>);

interface Finish<Kind extends ActivityKind, Output> {
  /** Takes the work's output, and gives the result to keep. Without it, the output is the result. */
  finish(output: NoInfer<Output>): ActivityResults[NoInfer<Kind>];
}

interface Entry {
  status: Activity;
  result?: ActivityResults[ActivityKind];
  controller: AbortController;
  /** Never rejects. */
  ended: Promise<void>;
}

/** The activities of one memory. Those of one kind take turns, and those of different kinds run side by side. */
export class Activities {
  private readonly entries = new Map<number, Entry>();
  /** No two memories share an id, so a client that missed a switch of memory cannot cancel the wrong activity. */
  private static lastId = 0;
  /** A thread that was started ahead of the next activity. */
  private spare?: ActivityThread;
  private uploads = 0;
  private isClosed = false;

  constructor(private readonly memory: { place: Place }) {}

  /** The status that it gives keeps up with the activity. */
  start<Kind extends ActivityKind, Input, Output>(order: ActivityOrder<Kind, Input, Output>): Activity {
    if (this.isClosed) throw new UserError('closed', CLOSED);
    const {
      work: { kind },
      title,
      automatic = false,
    } = order;
    const earlier = [...this.entries.values()].filter(({ status }) => status.kind === kind);
    for (const { status } of earlier.filter(hasEnded).slice(0, -KEPT)) this.entries.delete(status.id);

    const status: Activity = { id: ++Activities.lastId, kind, title, automatic, state: 'waiting', iterations: [] };
    const turn = Promise.all(earlier.map(({ ended }) => ended));
    const controller = new AbortController();
    const dropped = new Promise((resolve) => controller.signal.addEventListener('abort', resolve));
    const entry: Entry = {
      status,
      controller,
      ended: Promise.race([turn, dropped]).then(() => this.run(entry, order)),
    };
    this.entries.set(status.id, entry);
    return status;
  }

  /** Waits for the activity's result. `cancelled` is what to say if it is cancelled. */
  async complete<Kind extends ActivityKind, Input, Output>(
    order: ActivityOrder<Kind, Input, Output>,
    cancelled: string,
  ): Promise<ActivityResults[Kind]> {
    const { state, result, error = cancelled, code = 'interrupted', values } = await this.ended(this.start(order).id);
    if (state !== 'done') throw new UserError(code, error, values);
    return result as ActivityResults[Kind];
  }

  /** Gives the work's own output or error, and keeps neither. */
  async perform<Input, Output>(work: Work<ActivityKind, Input, Output>, input: Input, lent: Lent): Promise<Output> {
    let outcome: { output: Output } | { error: unknown } = { error: new UserError('interrupted', CUT_OFF) };
    const finish = (output: Output): undefined => {
      outcome = { output };
    };
    const fail = (error: unknown): void => {
      outcome = { error };
    };
    const { id } = this.start({ work, title: work.name, input, finish, caller: { ...lent, fail } });
    const { controller, ended } = this.entry(id);
    lent.signal.addEventListener('abort', () => controller.abort());
    return ended.then(() => ('output' in outcome ? outcome.output : Promise.reject(outcome.error)));
  }

  /** Takes in the uploads whole, and keeps them until the activity that is made of them has ended. */
  async startOn<Kind extends ActivityKind, Input, Output>(
    uploads: Uploads,
    orderFor: (files: ReceivedFile[]) => ActivityOrder<Kind, Input, Output>,
  ): Promise<Activity> {
    const started = receiveUploads(uploads).then(async ({ files, discard }) => {
      try {
        const activity = this.start(orderFor(files));
        void this.ended(activity.id).then(discard);
        return activity;
      } catch (error) {
        await discard();
        throw error;
      }
    });
    this.uploads++;
    return started.finally(() => this.uploads--);
  }

  /** Oldest first, without results. */
  list(): Activity[] {
    return Array.from(this.entries.values(), ({ status }) => status);
  }

  underWay(): Activity[] {
    return [...this.entries.values()].filter((entry) => !hasEnded(entry)).map(({ status }) => status);
  }

  get(id: number): ActivityOutcome {
    const { status, result } = this.entry(id);
    return { ...status, result } as ActivityOutcome;
  }

  /** The result of a finished activity of this kind, which the refusal of any other calls `noun`. */
  resultOf<Kind extends ActivityKind>(id: number, kind: Kind, noun: string): ActivityResults[Kind] {
    const { status, result } = this.entry(id);
    if (status.kind !== kind || !result)
      throw new UserError('not-ready', `Activity ${id} is not a finished ${noun}.`, { id });
    return result as ActivityResults[Kind];
  }

  /** Waits until an activity is done, has failed or is cancelled. */
  async ended(id: number): Promise<ActivityOutcome> {
    const entry = this.entry(id);
    await entry.ended;
    return { ...entry.status, result: entry.result } as ActivityOutcome;
  }

  /** Waits until the activity has stopped. One that was past the point of no return is `done` all the same. */
  cancel(id: number): Promise<ActivityOutcome> {
    this.entry(id).controller.abort();
    return this.ended(id);
  }

  /** Whether no activity is under way, or being uploaded. */
  get isIdle(): boolean {
    return this.uploads === 0 && this.underWay().length === 0;
  }

  /** Has a thread ready for the next activity, unless one is under way and needs the cores. */
  standBy(): void {
    if (!this.isClosed && !this.spare?.alive && this.isIdle) this.spare = new ActivityThread();
  }

  /** Leaves no thread running. The results of what has ended are kept. */
  async cancelAll(): Promise<void> {
    const { spare } = this;
    this.spare = undefined;
    await Promise.all([spare?.stop(), ...Array.from(this.entries.keys(), (id) => this.cancel(id))]);
  }

  /** Cancels every activity that is still under way, and refuses new ones. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.cancelAll();
  }

  private entry(id: number): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw new UserError('not-found', `This memory has no activity ${id}.`, { id });
    return entry;
  }

  private async run<Kind extends ActivityKind, Input, Output>(
    entry: Entry,
    { work, input, finish, caller, yields }: ActivityOrder<Kind, Input, Output>,
  ): Promise<void> {
    const { status } = entry;
    const { signal } = entry.controller;
    const report = (progress: Progress): void => {
      status.progress = progress;
      if (progress.iteration) status.iterations.push(progress.iteration);
      caller?.report(progress);
    };
    try {
      status.state = 'running';
      signal.throwIfAborted();
      const thread = this.spare?.alive ? this.spare : new ActivityThread();
      this.spare = undefined;
      const output = await thread.run(this.memory.place, work.name, input, { ...caller, report, signal, yields });
      entry.result = finish ? finish(output as Output) : (output as ActivityResults[Kind]);
      status.state = 'done';
    } catch (error) {
      status.state = signal.aborted ? 'cancelled' : 'failed';
      if (signal.aborted) return;
      Object.assign(status, failureOf(error));
      if (caller) caller.fail(error);
      else if (!(error instanceof UserError)) console.error(error);
    }
  }
}

function hasEnded({ status }: Entry): boolean {
  return status.state !== 'waiting' && status.state !== 'running';
}
