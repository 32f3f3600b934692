import type { MessagePort } from 'node:worker_threads';
import { LazyThread } from '../../background/lazy-thread.ts';
import { connect } from '../../background/service-thread.ts';
import { Memory } from '../../store/memory.ts';
import type { Place } from '../../store/place.ts';
import { Finder } from './finder.ts';

type FinderCall = 'page' | 'toAlign' | 'resolve' | 'affectedBy' | 'preview' | 'makeUp';

interface FinderService {
  ask(place: Place, call: FinderCall, args: unknown[]): unknown;
  close(): Promise<void>;
}

/** A `Finder` on a thread of its own, which starts at the first call, and again if it has died. */
export class FinderThread {
  private readonly thread = new LazyThread<FinderService>('finder');

  constructor(private readonly place: Place) {}

  ask<Call extends FinderCall>(call: Call, ...args: Parameters<Finder[Call]>): ReturnType<Finder[Call]> {
    return this.thread.service.ask(this.place, call, args) as never;
  }

  /** The thread leaves the memory first, since ending it inside the SQLite driver would crash the process. */
  async close(): Promise<void> {
    if (this.thread.isRunning) await this.thread.service.close();
    await this.thread.stop();
  }
}

/** The other side of a `FinderThread`. */
export function serveFinder(port: MessagePort): void {
  let memory: Memory | undefined;
  let finder: Finder | undefined;
  connect<object, FinderService>(port, {
    ask(place, call, args) {
      memory ??= Memory.reopen(place);
      finder ??= new Finder(memory);
      return Reflect.apply(finder[call], finder, args);
    },
    async close() {
      await finder?.close();
      memory?.close();
    },
  });
}
