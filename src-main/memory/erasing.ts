import { setTimeout } from 'node:timers/promises';
import type { Backup } from '../../src-shared/backups.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import type { Activities } from '../background/activities.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { BackupFolder } from './backups/folder.ts';
import { ModelCache } from './models/cache.ts';

/** How long the log's emptying waits for others who are reading the memory, and how often it tries. In milliseconds. */
const PATIENCE = 30_000;
const RETRY_INTERVAL = 100;

/** Takes what was erased out of the cache, the file and its log. Gives the backups that still hold some of it. */
export function finishErasing(_: undefined, runner: MemoryRunner): Promise<Backup[]> {
  return runner.withMemory(async (memory) => {
    const report = (): void => runner.report({ stage: 'Erasing', done: 0, total: 1 });
    report();
    const cache = new ModelCache(memory);
    await cache.dropErased();
    await cache.dropErasedNearby();
    if (memory.erasures.needsScrub) memory.erasures.scrub();
    for (let waited = 0; !memory.settle(); waited += RETRY_INTERVAL) {
      if (waited > PATIENCE) throw new UserError('busy', 'Another program is reading the memory, or the disk is full.');
      report();
      await setTimeout(RETRY_INTERVAL);
    }
    return backupsHoldingErased(memory.path);
  });
}

/** None if the memory cannot be read, since only it knows what was erased. */
export function backupsHoldingErased(path: string): Backup[] {
  let backups: Backup[] = [];
  attempt(() => {
    const memory = Memory.open(path);
    try {
      backups = new BackupFolder(path, memory.id).listWith(memory.erasures);
    } finally {
      memory.close();
    }
  });
  return backups.filter(({ holdsErased }) => holdsErased);
}

export const ERASING = work('erase', finishErasing);

/** Sees to it that the erasing in one open memory is finished. */
export class Eraser {
  /** How many rows had been erased when the file was last scrubbed, or that was tried. */
  private triedUpTo?: number;

  constructor(private readonly memory: { store: Memory; activities: Activities }) {}

  /** Runs `work`, and then waits until whatever it erased is gone from the file and the cache. */
  async around<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const { memory } = this;
    const before = memory.store.erasures.count;
    const result = await work();
    if (memory.store.erasures.count > before) await memory.activities.ended(this.start('Erasing', false).id);
    return result;
  }

  /** Finishes what another program erased, or an erasing that was cut short. */
  catchUp(): void {
    const { needsScrub, count } = this.memory.store.erasures;
    if (needsScrub && count !== this.triedUpTo) this.start('Tidying the memory', true);
  }

  private start(title: string, automatic: boolean): Activity {
    this.triedUpTo = this.memory.store.erasures.count;
    return this.memory.activities.start({ work: ERASING, title, input: undefined, automatic });
  }
}
