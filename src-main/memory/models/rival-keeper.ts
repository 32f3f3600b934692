import type { AlignmentModel } from '../../../src-shared/models.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { type Rivals, trainRival } from '../../engine/models/rivals.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from './cache.ts';
import type { CacheFile } from './formats.ts';
import { takeSnapshot } from './indexing.ts';
import { hasChangedMuch, type Version } from './snapshot.ts';
import type { Labelled } from './tree-file.ts';

type Rival = keyof Rivals;
type Trained = Labelled<Version, Rivals>;

const TITLES: Record<Rival, string> = {
  agreement: 'Training the default aligner',
  ladder: 'Training Models 1 to 5 and the HMM',
};

/** Keeps the alignment models that the memory is not trained with. They are trained only when the user asks. */
export class RivalKeeper {
  private readonly kept = new Map<Rival, Promise<Trained | undefined>>();
  private readonly training = new Map<Rival, Activity>();

  constructor(
    private readonly memory: Memory,
    private readonly activities: Activities,
  ) {}

  /** Those that were trained, now or in an earlier launch, on much the same examples as the memory has now. */
  async current(): Promise<Rivals> {
    const found = await Promise.all([this.load('agreement'), this.load('ladder')]);
    return Object.assign({}, ...found.map((trained) => trained && this.isFresh(trained.label) && trained.tree));
  }

  /** Gives the activity that is training this model already, if there is one. */
  train(model: AlignmentModel): Activity {
    const rival = model === 'best' ? 'agreement' : 'ladder';
    const underWay = this.training.get(rival);
    if (underWay) return underWay;
    const finish = (trained: Trained): undefined => void this.kept.set(rival, Promise.resolve(trained));
    const activity = this.activities.start({ work: RIVAL_TRAINING, title: TITLES[rival], input: rival, finish });
    this.training.set(rival, activity);
    void this.activities.ended(activity.id).then(() => this.training.delete(rival));
    return activity;
  }

  private load(rival: Rival): Promise<Trained | undefined> {
    const loaded =
      this.kept.get(rival) ??
      new ModelCache(this.memory).load<Rivals>(partOf(rival), (version) => this.isFresh(version));
    this.kept.set(rival, loaded);
    return loaded;
  }

  private isFresh({ revision, stamp }: Version): boolean {
    return this.memory.stampOf(revision) === stamp && !hasChangedMuch(this.memory, revision);
  }
}

/** Trains a rival on the memory as it stands, and caches it. */
export async function trainRivalOnMemory(rival: Rival, runner: MemoryRunner): Promise<Trained> {
  const { index, revision, stamp } = await runner.withMemory((memory) => takeSnapshot(memory, runner));
  const trained = { label: { revision, stamp }, tree: await trainRival(index, rival, runner) };
  await runner.withMemory((memory) => new ModelCache(memory).save(partOf(rival), trained.label, trained.tree));
  return trained;
}

function partOf(rival: Rival): CacheFile {
  return `aligner-${rival}`;
}

export const RIVAL_TRAINING = work('align', trainRivalOnMemory);
