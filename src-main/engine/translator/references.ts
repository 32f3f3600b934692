import { lenderOf, lentId } from '../../../src-shared/references.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { Match } from '../../../src-shared/suggestion.ts';
import { type CollectionSettings, ExampleBase, type ExampleText } from '../corpus/example-base.ts';
import { FuzzyIndex, type MatchLimits } from '../corpus/fuzzy/fuzzy-index.ts';
import type { IndexData } from '../corpus/indexing.ts';
import type { Step } from '../text/messages/forms.ts';
import { MessageMatcher } from './messages/matcher.ts';

/** A reference's own index, and what has changed in it since. All ids but the first are those that the reference uses. */
export interface ReferenceIndex {
  id: number;
  index: IndexData;
  removed: number[];
  added: ExampleText[];
  /** Their penalties include the reference's. */
  collections: CollectionSettings[];
  /** Whether the memory's base has examples of it that are switched on. */
  hasLent: boolean;
}

interface Opened {
  id: number;
  base: ExampleBase;
  matcher: MessageMatcher;
}

/**
 * Finds matches in a memory and in its references. The examples that a reference has lent for training are found in
 * the memory's base, which has their links, and all its others in its own index.
 */
export class JointMatcher extends MessageMatcher {
  /** By rank, those that have any example which the base lacks. */
  references: Opened[] = [];
  /** 0 for the memory itself, and then the ids of its references. */
  private ranks = [0];

  /** Takes all the references, by rank. Set the languages first. */
  setReferences(references: readonly ReferenceIndex[]): void {
    const { base: own, languages } = this;
    this.references = references.flatMap(({ id, index, removed, added, collections, hasLent }) => {
      const base = new ExampleBase(index.base);
      const isLent = (example: number): boolean => hasLent && own.indexOf(lentId(id, example)) !== undefined;
      base.source.language = own.source.language;
      base.target.language = own.target.language;
      base.setCollections(collections);
      for (const example of removed) base.remove(example);
      for (const example of added) base.add(example);
      let left = 0;
      for (let at = 0; at < base.count; at++) {
        // What the reference has borrowed itself is not passed on.
        if (at < base.lentCount || isLent(base.idOf(at))) base.remove(base.idOf(at));
        else if (base.isLive(at)) left++;
      }
      const matcher = new MessageMatcher(base, new FuzzyIndex(base, index.fuzzy), index.parts);
      matcher.languages = languages;
      return left > 0 ? { id, base, matcher } : [];
    });
    this.ranks = [0, ...references.map(({ id }) => id)];
  }

  /** Of matches with the same score, the memory's own come first, and then the references' by rank. */
  override find(source: Segment, limits: MatchLimits, steps: readonly Step[]): Match[] {
    if (this.ranks.length === 1) return super.find(source, limits, steps);
    // The base breaks a tie between references by their ids, so there must be room for one from each.
    const found = super.find(source, { ...limits, top: limits.top * Math.max(1, this.ranks.length - 1) }, steps);
    for (const { id, matcher } of this.references)
      for (const match of matcher.find(source, limits, steps)) found.push({ ...match, id: lentId(id, match.id) });
    return found.sort((a, b) => b.score - a.score || this.rankOf(a) - this.rankOf(b)).slice(0, limits.top);
  }

  /** 0 for the memory's own. */
  rankOf({ id }: { id: number }): number {
    return this.ranks.indexOf(lenderOf(id).reference);
  }
}
