import type { MemoryView } from '../../src-shared/view.ts';
import type { Activities } from '../background/activities.ts';
import type { Memory } from '../store/memory.ts';
import { ModelKeeper } from './engines/keeper.ts';
import { EngineOnDemand } from './engines/on-demand.ts';
import { Curation } from './examples/curation.ts';
import { RivalKeeper } from './models/rival-keeper.ts';
import { Proofing } from './proofing/proofing.ts';
import { ScorerKeeper } from './scorer/keeper.ts';

/** All that an open memory holds only while it is in use: its connection, its threads and its models. */
export class Resources {
  readonly rivals: RivalKeeper;
  readonly curation: Curation;
  readonly proofing: Proofing;
  /** By direction. Each starts when it is first asked for. */
  readonly keepers: Partial<Record<MemoryView['direction'], ModelKeeper>> = {};
  private readonly scorers: Partial<Record<MemoryView['direction'], ScorerKeeper>> = {};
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
    this.scorers[direction] ??= new ScorerKeeper(this.store, this.activities, this.keepers[direction], direction);
    return this.keepers[direction];
  }

  /** It starts with the models of its direction. */
  scorer(direction: MemoryView['direction']): ScorerKeeper {
    this.models(direction);
    return this.scorers[direction] as ScorerKeeper;
  }

  get isTrainingScorer(): boolean {
    return Object.values(this.scorers).some(({ isAtWork }) => isAtWork);
  }

  onDemand(direction: MemoryView['direction']): EngineOnDemand {
    this.demanded[direction] ??= new EngineOnDemand(this.store);
    return this.demanded[direction];
  }

  /** Cancels every activity that is still under way. */
  async release(): Promise<void> {
    const keepers = [this.scorers, this.keepers, this.demanded]
      .flatMap((kind) => Object.values(kind))
      .map((keeper) => keeper.close());
    await Promise.all([...keepers, this.curation.finder.close(), this.activities.cancelAll()]);
    await this.proofing.close();
    this.store.close();
  }
}
