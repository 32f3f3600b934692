import { z } from 'zod';
import type { ScorerRecord } from '../../../src-shared/models.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import type { ScorerData } from '../../engine/models/scorer.ts';
import type { StudyData } from '../../engine/neural/course.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from './cache.ts';
import { type Version, versionOf } from './snapshot.ts';

/** Whether the user has switched the scorer off. */
export const SCORER_OFF = { key: 'scorer-off', schema: z.boolean() };

/** Rises with each weighing, which tells the engines of every process to read the scorer again. */
const EDITION = { key: 'scorer-edition', schema: z.number() };

/** How far the training has come. It can be read without the network. */
export interface StudyNote {
  done: number;
  total: number;
  /** The revision of the memory whose examples the present course teaches. */
  revision: number;
  /** How many steps the network has taken in all its courses. */
  steps: number;
}

/** What the last weighing found, and what it weighed. */
export interface ScorerNote {
  record: ScorerRecord;
  steps: number;
  /** Stands for the weights of `best`. */
  beside: number;
}

/** The scorer's two files in the model cache: the network in training, and the one that was last weighed. */
export class ScorerFiles {
  private readonly cache: ModelCache;

  constructor(
    private readonly memory: Memory,
    direction: Direction,
  ) {
    this.cache = new ModelCache(memory, direction);
  }

  get studyNote(): StudyNote | undefined {
    return this.cache.noteOn('scorer-training');
  }

  get scorerNote(): ScorerNote | undefined {
    return this.cache.noteOn('scorer');
  }

  async loadStudy(): Promise<StudyData | undefined> {
    return (await this.cache.load<StudyData>('scorer-training', () => true))?.tree;
  }

  /** `version` is the state of the memory that the examples were read from. */
  saveStudy(version: Version, study: StudyData, note: StudyNote): Promise<void> {
    return this.cache.save('scorer-training', version, study, note);
  }

  /** The scorer that suggestions are to use, if it helps and is switched on. */
  inUse(): ScorerData | undefined {
    return this.memory.settings.get(SCORER_OFF) || !this.scorerNote?.record.helps
      ? undefined
      : this.cache.loadNow('scorer');
  }

  async saveScorer(scorer: ScorerData, note: ScorerNote): Promise<void> {
    const { memory } = this;
    await this.cache.save('scorer', versionOf(memory), scorer, note);
    memory.write(() => memory.settings.set(EDITION, (memory.settings.get(EDITION) ?? 0) + 1));
  }
}
