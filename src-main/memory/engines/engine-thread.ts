import { setTimeout as sleep } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { SMALL_HEAP } from '../../background/heaps.ts';
import { connect, ServiceThread } from '../../background/service-thread.ts';
import type { Engine } from '../../engine/translator/engine.ts';
import { REHEARSALS, rehearse } from '../../engine/translator/rehearsal.ts';
import { type Ask, answer, type EngineCall } from './calls.ts';
import { applyUpdate, createEngine, type EngineSeed, type Update } from './update.ts';

interface EngineService {
  create(seed: EngineSeed): void;
  update(update: Update): void;
  ask(call: EngineCall, args: unknown[], scope: number[] | undefined): unknown;
  rehearse(round: number): void;
}

/** Calls that no one is waiting to see. They follow a confirmation, just when the next segment's suggestions are made anew. */
const UNHURRIED: ReadonlySet<EngineCall> = new Set(['correctionsMadeBy', 'correctDrafts']);
/** They wait for the other calls to pause so long, but no longer than the second figure. In milliseconds. */
const [LULL, LONGEST_WAIT] = [80, 1500];

/** An engine on a thread of its own, which takes updates and all but unhurried calls in the order in which they are made. */
export class EngineThread {
  /** The revision of the memory that the next call will see. */
  revision: number;
  /** Answers for the seed's scope. */
  readonly ask: Ask;
  private readonly thread = new ServiceThread<EngineService>('engine', {}, SMALL_HEAP);
  private readonly pending = new Set<Promise<unknown>>();
  /** How many calls that may not wait have been made, and how many of them answered. */
  private readonly hurried = { made: 0, answered: 0 };
  private hasRehearsed = false;

  constructor(seed: EngineSeed) {
    this.revision = seed.update.revision;
    this.ask = this.within(seed.scope);
    this.tell(this.thread.service.create(seed));
  }

  get alive(): boolean {
    return this.thread.alive;
  }

  /** How many calls wait for their answer. */
  get load(): number {
    return this.pending.size;
  }

  update(update: Update): void {
    this.revision = update.revision;
    this.tell(this.thread.service.update(update));
  }

  /** Each call carries its own scope, so calls for several views can share the thread in any order. */
  within(scope: number[] | undefined): Ask {
    return async (call, ...args) => {
      const send = (): Promise<unknown> => this.thread.service.ask(call, args, scope);
      const reply = UNHURRIED.has(call) ? this.lull().then(send) : this.counted(send());
      this.pending.add(reply);
      try {
        return (await reply) as never;
      } finally {
        this.pending.delete(reply);
      }
    };
  }

  /** Has the engine practise, once in its life, whenever the calls pause. It must have models. */
  async rehearse(): Promise<void> {
    if (this.hasRehearsed) return;
    this.hasRehearsed = true;
    for (let round = 0; round < REHEARSALS && this.alive; ) {
      // A thread that has died is started again by the next call.
      if (await this.pauses()) await this.thread.service.rehearse(round++).catch(() => {});
    }
  }

  /** Stops once the calls made so far are answered. */
  async retire(): Promise<void> {
    await Promise.allSettled(this.pending);
    await this.stop();
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }

  private counted(reply: Promise<unknown>): Promise<unknown> {
    this.hurried.made++;
    return reply.finally(() => this.hurried.answered++);
  }

  private async lull(): Promise<void> {
    for (let waited = 0; waited < LONGEST_WAIT; waited += LULL) if (await this.pauses()) return;
  }

  private async pauses(): Promise<boolean> {
    const { answered } = this.hurried;
    await sleep(LULL);
    return this.hurried.made === answered;
  }

  /** An engine that has missed a change must not answer any more. */
  private tell(sent: Promise<void>): void {
    sent.catch((error) => this.thread.stop(error));
  }
}

/** The other side of an `EngineThread`. */
export function serveEngine(port: MessagePort): void {
  let engine: Engine;
  connect<object, EngineService>(port, {
    create(seed: EngineSeed): void {
      engine = createEngine(seed);
    },
    update: (update) => applyUpdate(engine, update),
    rehearse: (round) => rehearse(engine, round),
    ask(call: EngineCall, args: unknown[], scope: number[] | undefined): unknown {
      engine.base.setScope(scope);
      return answer(engine, call, args);
    },
  });
}
