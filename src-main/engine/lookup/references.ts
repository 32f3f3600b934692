// Lookups that go beyond the memory's base, into the examples that its references have not lent. Those have no links.

import type { Concordance, ConcordanceQuery } from '../../../src-shared/concordance.ts';
import { lenderOf, lentId } from '../../../src-shared/references.ts';
import type { Evidence, Span } from '../../../src-shared/suggestion.ts';
import type { Engine } from '../translator/engine.ts';
import { concordance } from './concordance/concordance.ts';
import { markedExample } from './evidence.ts';

/** The memory's own hits come first, and then the references' by rank. */
export function jointConcordance({ base, trained, matcher }: Engine, query: ConcordanceQuery): Concordance {
  const own = concordance(base, trained?.links, query, (id) => matcher.rankOf({ id }));
  const others = matcher.references.map((reference) => {
    const found = concordance(reference.base, undefined, query);
    return { ...found, hits: found.hits.map((hit) => ({ ...hit, id: lentId(reference.id, hit.id) })) };
  });
  const all = [own, ...others].filter(({ total }) => total > 0);
  const scattered = all.length > 0 && all.every((each) => each.scattered);
  const taken = all.filter((each) => each.scattered === scattered);
  const hits = taken.flatMap((each) => each.hits).sort((a, b) => matcher.rankOf(a) - matcher.rankOf(b));
  const total = taken.reduce((sum, each) => sum + each.total, 0);
  return { ...own, scattered, total, hits: hits.slice(0, query.limit) };
}

/** Those of a span's examples that only a reference's own index has. No words are marked in them. */
export function unlinkedEvidence({ matcher }: Engine, { examples }: Span): Evidence[] {
  return examples.flatMap((id) => {
    const lender = lenderOf(id);
    const base = matcher.references.find((each) => each.id === lender.reference)?.base;
    const index = base?.indexOf(lender.id);
    if (!base || index === undefined || !base.isLive(index)) return [];
    return { ...markedExample(base, index, { source: [], target: [] }), id };
  });
}
