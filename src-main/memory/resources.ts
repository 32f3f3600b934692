import type { MemoryView } from '../../src-shared/view.ts';
import type { Activities } from '../background/activities.ts';
import type { Memory } from '../store/memory.ts';
import { ModelKeeper } from './engines/keeper.ts';
import { EngineOnDemand } from './engines/on-demand.ts';
import { Curation } from './examples/curation.ts';
import { RivalKeeper } from './models/rival-keeper.ts';
import { Proofing } from './proofing/proofing.ts';

/** All that an open memory holds only while it is in use: its connection, its threads and its models. */
export class Resources {
  readonly rivals: RivalKeeper;
  readonly curation: Curation;
  readonly proofing: Proofing;
  /** By direction. Each starts when it is first asked for. */
  readonly keepers: Partial<Record<MemoryView['direction'], ModelKeeper>> = {};
  private readonly demanded: Partial<Record<MemoryView['direction'], EngineOnDemand>> = {};

  constructor(
    readonly store: Memory,
    private readonly activities: Activities,
  ) {
    this.curation = new Curation(store, activities);
    this.proofing = new Proofing(store);
    this.rivals = new RivalKeeper(store, activities);
  }

  models(direction: MemoryView['direction']): ModelKeeper {
    this.keepers[direction] ??= new ModelKeeper(this.store, this.activities, direction);
    return this.keepers[direction];
  }

  onDemand(direction: MemoryView['direction']): EngineOnDemand {
    this.demanded[direction] ??= new EngineOnDemand(this.store);
    return this.demanded[direction];
  }

  /** Cancels every activity that is still under way. */
  async release(): Promise<void> {
    const keepers = [...Object.values(this.keepers), ...Object.values(this.demanded)].map((keeper) => keeper.close());
    await Promise.all([...keepers, this.curation.finder.close(), this.activities.cancelAll()]);
    await this.proofing.close();
    this.store.close();
  }
}
