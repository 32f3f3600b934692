import lunr from 'lunr';
import { fold } from '../../../../../src-shared/fold.ts';
import { codeOf, toolsFor } from '../../../../../src-shared/lunr-languages.ts';
import type { LanguagePair } from '../../../../../src-shared/memory.ts';
import { occurrenceFinder } from './occurrences.ts';
import { type Hit, isLoose, type Occurrence, type Query, type Searched, type Side } from './query.ts';
import { WordIndex } from './word-index.ts';

/** A word is found as it is spelt and by its stem, both without accents. */
function wordIndexFor(language: string): WordIndex {
  const tools = toolsFor(codeOf(language));
  return new WordIndex((word) => [word, String(tools?.stemmer(new lunr.Token(word, {})) ?? '') || word].map(fold));
}

/** Searches the segments of a job. */
export class Finder {
  private readonly segments = new Map<number, Searched>();
  private readonly words: Record<Side, WordIndex>;

  constructor({ source, target }: LanguagePair) {
    this.words = { source: wordIndexFor(source), target: wordIndexFor(target) };
  }

  update(changed: Searched[], gone: number[]): void {
    for (const segment of changed) this.segments.set(segment.id, segment);
    for (const id of gone) this.segments.delete(id);
  }

  /** By the ids of the segments. A misspelt word finds its neighbours only where nothing else is found. */
  find(query: Query): Map<number, Hit> {
    const exactly = occurrenceFinder(query);
    if (!isLoose(query)) return this.hits(query, () => exactly);
    const loosely = (side: Side, allowsTypos: boolean): ((text: string) => Occurrence[]) => {
      const texts = Array.from(this.segments.values(), (segment) => segment[side]);
      const byWords = this.words[side].finder(query.text, texts, allowsTypos);
      // Signs are no part of any word, so a query such as "%s" or "E-1" means just that.
      const hasSigns = /[^\p{L}\p{M}\p{N}\s'’]/u.test(query.text);
      return (text) => {
        const found = exactly(text);
        return found.length > 0 || hasSigns ? found : byWords(text);
      };
    };
    const hits = this.hits(query, (side) => loosely(side, false));
    return hits.size > 0 ? hits : this.hits(query, (side) => loosely(side, true));
  }

  private hits({ sides }: Query, finderFor: (side: Side) => (text: string) => Occurrence[]): Map<number, Hit> {
    const [inSource, inTarget] = (['source', 'target'] as const).map((side) =>
      sides.includes(side) ? finderFor(side) : () => [],
    );
    const hits = new Map<number, Hit>();
    for (const { id, source, target } of this.segments.values()) {
      const hit = { source: inSource(source), target: inTarget(target), targetText: target };
      if (hit.source.length + hit.target.length > 0) hits.set(id, hit);
    }
    return hits;
  }
}
