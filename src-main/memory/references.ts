import { lenderOf } from '../../src-shared/references.ts';
import type { Match, Span, Suggestion, Translation } from '../../src-shared/suggestion.ts';
import type { Memory } from '../store/memory.ts';
import { ModelCache } from './models/cache.ts';

/** Nothing of the reference is left in the memory's cache by the time that this returns. */
export async function detachReference(memory: Memory, id: number): Promise<void> {
  memory.references.detach(id);
  await new ModelCache(memory).dropRecalled();
}

/** Words an engine's answers for those who know a reference by its name, and its examples by the ids that it uses itself. */
export class Attribution {
  private readonly names: Map<number, string>;

  constructor(memory: Memory) {
    this.names = new Map(memory.references.lenders().map(({ id, name }) => [id, name]));
  }

  readonly matches = (matches: Match[]): Match[] =>
    matches.map((match) => {
      const { reference, id } = lenderOf(match.id);
      return reference ? { ...match, id, reference: this.names.get(reference) } : match;
    });

  readonly suggestion = (suggestion: Suggestion): Suggestion => ({
    ...this.translation(suggestion),
    alternatives: suggestion.alternatives.map((each) => this.translation(each)),
  });

  private translation<Whole extends Translation>(whole: Whole): Whole {
    return { ...whole, spans: whole.spans.map((span) => this.span(span)) };
  }

  private span(span: Span): Span {
    const cited = span.examples.map(lenderOf);
    const from = (wanted: number): number[] => cited.flatMap(({ reference, id }) => (reference === wanted ? id : []));
    const references = [...this.names].map(([id, name]) => ({ name, examples: from(id) }));
    const lent = references.filter(({ examples }) => examples.length > 0);
    return { ...span, examples: from(0), ...(lent.length > 0 && { references: lent }) };
  }
}
