import type { CategoryRuling } from '../../../../src-shared/categories.ts';
import { PairNumbers } from '../../base/pair-numbers.ts';
import { mix } from '../../base/random.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import type { TrainingSet } from '../training-set.ts';
import { Catalogue } from './catalogue.ts';
import { Habits } from './habits.ts';
import { type CategoryData, induceCategoriesTask } from './induction.ts';
import { Members } from './members.ts';
import { isLabel, label } from './rewriting.ts';
import { Membership, REJECTED } from './rulings.ts';
import { Tags } from './tags.ts';

export const ROOT = 0;

/** The members by their source symbols: a trie, whose nodes are numbered from `ROOT`. */
class Patterns {
  private readonly edges = new PairNumbers();
  private readonly ends: number[][] = [];

  constructor(members: Members, membership: Membership) {
    for (let member = 0; member < members.count; member++) {
      if (membership.categoryOf(member) === REJECTED) continue;
      let node = ROOT;
      for (const symbol of members.source(member))
        node = this.edges.add(mix(isLabel(symbol) ? label(membership.heirOf(label(symbol))) : symbol), node);
      this.ends[node] ??= [];
      this.ends[node].push(member);
    }
  }

  /** The node after one more symbol, or a negative number if no member goes on so. */
  next(node: number, symbol: number): number {
    return this.edges.find(mix(symbol), node);
  }

  membersAt(node: number): readonly number[] {
    return this.ends[node] ?? [];
  }
}

/** A memory's categories as they stand: those that training induced, after the user's rulings. */
export class Categories {
  readonly members: Members;
  readonly tags: Tags;
  readonly habits: Habits;
  membership: Membership;
  private knownPatterns?: Patterns;
  private knownCatalogue?: { catalogue: Catalogue; version: number };

  static train({ bitext, alignments, runner }: TrainingSet): Promise<CategoryData> {
    return runner.run(induceCategoriesTask, { bitext, alignments });
  }

  constructor(base: ExampleBase, data: CategoryData) {
    this.members = new Members(base, data);
    this.tags = new Tags(data.tags);
    this.habits = new Habits(data.habits);
    this.membership = new Membership(this.members, []);
  }

  get patterns(): Patterns {
    this.knownPatterns ??= new Patterns(this.members, this.membership);
    return this.knownPatterns;
  }

  get catalogue(): Catalogue {
    const { version } = this.members.base;
    if (this.knownCatalogue?.version !== version)
      this.knownCatalogue = { catalogue: new Catalogue(this.members, this.membership), version };
    return this.knownCatalogue.catalogue;
  }

  /** Takes all the rulings, oldest first. */
  setRulings(rulings: readonly CategoryRuling[]): void {
    this.membership = new Membership(this.members, rulings);
    this.knownPatterns = undefined;
    this.knownCatalogue = undefined;
  }
}
