import type { Range } from '../../../../src-shared/segment.ts';
import type { GlossaryTerm } from '../../text/glossary.ts';
import { type Fault, quoted, type Subject } from './check.ts';

/** An approved term is given the benefit of the doubt, and a forbidden one must be there beyond it. */
export function* checkTerms({ source, target, glossary }: Subject): Generator<Fault> {
  const hits = glossary.find(source.tokens);
  const isApproved = ({ status }: GlossaryTerm): boolean => status === 'approved';
  // A forbidden word may be part of an approved term, or the right translation of another word of the source.
  const wrongUses = (term: GlossaryTerm): Range[] => {
    const uses = glossary.uses(term, target.tokens);
    if (uses.length === 0) return uses;
    const right = hits.flatMap(({ terms }) => terms.filter(isApproved).flatMap((t) => glossary.uses(t, target.tokens)));
    return uses.filter((use) => !right.some(({ start, end }) => start <= use.start && use.end <= end));
  };

  for (const { ranges, terms } of hits) {
    const approved = terms.filter(isApproved);
    const choice = approved.map((term) => quoted(term.target)).join(' or ');
    let isForbidden = false;
    for (const term of terms.filter((each) => !isApproved(each))) {
      const uses = wrongUses(term);
      if (uses.length === 0) continue;
      isForbidden = true;
      const message = `${quoted(term.target)} is forbidden for ${quoted(term.source)}.${choice && ` Use ${choice}.`}`;
      yield { name: `forbidden ${term.target}`, message, source: ranges, target: uses };
    }
    if (isForbidden || !choice || approved.some((term) => glossary.mayUse(term, target.tokens))) continue;
    const message = `${quoted(approved[0].source)} should be ${choice}.`;
    yield { name: `missing ${approved[0].source}`, message, source: ranges };
  }
  for (const term of glossary.banned) {
    const uses = wrongUses(term);
    if (uses.length > 0) {
      yield { name: `forbidden ${term.target}`, message: `${quoted(term.target)} is forbidden.`, target: uses };
    }
  }
}
