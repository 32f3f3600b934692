import type { ExampleLinks } from '../alignment/example-links.ts';
import { mix, seededRandom, shuffle } from '../base/random.ts';
import type { Runner } from '../base/runner.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { Network, type Shape } from './network.ts';
import type { NetworkData } from './reader.ts';
import { holdOut, type SubwordData, subwordsFor, Textbook, wordCount } from './textbook.ts';
import { Trainer, type TrainerState } from './trainer.ts';

/** How a network is sized and taught. */
export interface Recipe {
  /** Of each language. */
  subwords: number;
  width: number;
  /** Of one step. Each has about 250 subwords. */
  shards: number;
  passes: number;
  /** The highest learning rate. */
  rate: number;
  dropout: number;
}

/** A memory with more target words than this gets the large recipe. */
const LARGE_MEMORY = 800_000;
const SMALL: Recipe = { subwords: 2000, width: 160, shards: 4, passes: 8, rate: 0.01, dropout: 0.15 };
const LARGE: Recipe = { subwords: 4000, width: 192, shards: 8, passes: 8, rate: 0.008, dropout: 0.05 };

/** No course has more shards than this, which caps its cost however large the memory is. */
const MOST_SHARDS_TAUGHT = 50_000;
const WARM_UP_STEPS = 40;
/** The rate falls in a line to this share of its peak. Averaging the weights does the rest. */
const LAST_RATE = 0.05;
const LEAST_INTENSITY = 0.3;
/** For each new example, a pass repeats so many old ones, and at least so many in all. */
const [REPEATED, LEAST_REPEATED] = [2, 1000];

/** A run of steps over which the learning rate rises and falls once. */
interface Plan {
  /** From 0. The first course teaches all examples, and each later one those that have come since. */
  number: number;
  /** The examples with ids above `knownId`, up to `newestId`, are new. */
  knownId: number;
  newestId: number;
  /** The share of the recipe's rate. It is that of the new examples among all, or `LEAST_INTENSITY`. */
  intensity: number;
  steps: number;
}

/** A network in training, as plain data from which it can go on. */
export interface StudyData {
  recipe: Recipe;
  subwords: SubwordData;
  /** See `holdOut`. */
  heldShare: number;
  trainer: TrainerState;
  plan: Plan;
  /** How many of the plan's steps are done, and the pass and the shard in it that come next. */
  place: { step: number; pass: number; shard: number };
}

/**
 * Teaches a network the examples of a memory, step by step. The same examples give the same weights, on any number of
 * threads and however often it is stopped and taken up again.
 */
export class Course {
  /** The examples that no course of this network has seen. */
  readonly held: number[];
  private readonly learned: number[];
  private readonly book: Textbook;
  private readonly trainer: Trainer;
  private readonly fixed: Pick<StudyData, 'recipe' | 'subwords' | 'heldShare'>;
  private plan: Plan;
  private place = { step: 0, pass: 0, shard: 0 };
  private shards?: number[][];

  /** Goes on from `earlier`, or else starts a new network, whose recipe `changes` may overrule. */
  constructor(
    private readonly base: ExampleBase,
    links: ExampleLinks,
    runner: Runner,
    earlier?: StudyData,
    changes?: Partial<Recipe>,
  ) {
    const { held, learned, share } = holdOut(base, earlier?.heldShare);
    const recipe = earlier?.recipe ?? {
      ...(wordCount(base.target, learned) > LARGE_MEMORY ? LARGE : SMALL),
      ...changes,
    };
    const subwords = earlier?.subwords ?? subwordsFor(base, learned, recipe.subwords);
    this.held = held;
    this.learned = learned;
    this.fixed = { recipe, subwords, heldShare: share };
    this.book = new Textbook(base, links, subwords);
    const shape = { source: this.book.source.size, target: this.book.target.size, width: recipe.width };
    this.trainer = new Trainer(shape, earlier?.trainer ?? this.untrained(shape), runner);
    this.plan = earlier?.plan ?? this.planned(0, 0);
    if (earlier) this.place = { ...earlier.place };
  }

  get progress(): { done: number; total: number } {
    return { done: this.place.step, total: this.plan.steps };
  }

  /** In all courses so far. */
  get steps(): number {
    return this.trainer.steps;
  }

  get isOver(): boolean {
    return this.place.step >= this.plan.steps;
  }

  /** Whether examples have come that the course does not teach. */
  get isBehind(): boolean {
    return this.learned.some((example) => this.base.idOf(example) > this.plan.newestId);
  }

  get data(): StudyData {
    return { ...this.fixed, trainer: this.trainer.state, plan: this.plan, place: { ...this.place } };
  }

  /** All that scoring needs. */
  get network(): NetworkData {
    const { subwords, recipe } = this.fixed;
    return { subwords, width: recipe.width, weights: this.trainer.state.average };
  }

  /** Starts the next course, for the examples that have come since this one began. */
  follow(): void {
    this.plan = this.planned(this.plan.number + 1, this.plan.newestId);
    this.place = { step: 0, pass: 0, shard: 0 };
  }

  async step(): Promise<void> {
    const { plan, place } = this;
    const { shards: count, rate: peak, dropout } = this.fixed.recipe;
    this.shards ??= this.shardsOf(plan, place.pass);
    const lessons = this.shards
      .slice(place.shard, place.shard + count)
      .map((shard) => shard.map((example) => this.book.lesson(example)));
    const share = Math.min((place.step + 1) / WARM_UP_STEPS, 1 - ((1 - LAST_RATE) * place.step) / plan.steps);
    // A pass has fewer shards than it had if examples were deleted meanwhile.
    if (lessons.length > 0) await this.trainer.step(lessons, { rate: peak * share * plan.intensity, dropout });
    place.step++;
    place.shard += count;
    if (place.shard < this.shards.length) return;
    this.place = { step: place.step, pass: place.pass + 1, shard: 0 };
    this.shards = undefined;
  }

  private untrained(shape: Shape): TrainerState {
    const weights = new Network(shape).initialWeights(this.book.counts(this.learned), 1);
    const zeros = new Float32Array(weights.length);
    return { weights, average: weights, means: zeros, squares: zeros, steps: 0 };
  }

  private planned(number: number, knownId: number): Plan {
    const { shards, passes } = this.fixed.recipe;
    const newestId = this.learned.reduce((newest, example) => Math.max(newest, this.base.idOf(example)), knownId);
    const fresh = this.learned.filter((example) => this.base.idOf(example) > knownId).length;
    const plan = { number, knownId, newestId, intensity: Math.max(fresh / this.learned.length, LEAST_INTENSITY) };
    this.shards = this.shardsOf(plan, 0);
    return {
      ...plan,
      steps: Math.min(passes * Math.ceil(this.shards.length / shards), Math.ceil(MOST_SHARDS_TAUGHT / shards)),
    };
  }

  private shardsOf({ number, knownId, newestId }: Omit<Plan, 'steps'>, pass: number): number[][] {
    const { base, learned } = this;
    const seed = mix(1 + number * 1000 + pass);
    const fresh = learned.filter((example) => base.idOf(example) > knownId && base.idOf(example) <= newestId);
    const known = learned.filter((example) => base.idOf(example) <= knownId);
    const repeated = shuffle(known, seededRandom(seed)).slice(0, Math.max(REPEATED * fresh.length, LEAST_REPEATED));
    return this.book.shards([...fresh, ...repeated], seed);
  }
}
