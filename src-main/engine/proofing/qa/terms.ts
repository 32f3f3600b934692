import type { Range } from '../../../../src-shared/segment.ts';
import { bySource, type Term, textRangeOf, wrongUsesOf } from '../../text/terms.ts';
import { type Fault, quoted, type Subject } from './check.ts';

/** An approved term counts as used if it may be there in any form. A forbidden one is reported only if it surely is. */
export function* checkTerms({ source, target, termbase }: Subject): Generator<Fault> {
  const hits = termbase.find(source.tokens);
  const isApproved = ({ status }: Term): boolean => status === 'approved';
  const wrongUses = (term: Term): Range[] =>
    wrongUsesOf(term, hits, target.tokens).map((use) => textRangeOf(use, target.tokens));

  for (const { ranges, terms } of bySource(hits, source.tokens)) {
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
    if (isForbidden || !choice || approved.some((term) => termbase.mayUse(term, target.tokens))) continue;
    const message = `${quoted(approved[0].source)} should be ${choice}.`;
    yield { name: `missing ${approved[0].source}`, message, source: ranges };
  }
  for (const term of termbase.banned) {
    const uses = wrongUses(term);
    if (uses.length > 0) {
      yield { name: `forbidden ${term.target}`, message: `${quoted(term.target)} is forbidden.`, target: uses };
    }
  }
}
