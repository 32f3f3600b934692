import type { ExampleQuery, FoundExample, SideChoice } from '../../../src-shared/browsing.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import { compilePattern, locatePattern } from '../../../src-shared/pattern.ts';
import type { Range } from '../../../src-shared/segment.ts';
import { locateParts, parseQuery, type QueryPart } from '../../engine/lookup/examples/word-query.ts';
import type { SearchedField } from '../../store/listing.ts';

/** How the text of a query is looked for: as terms in the index, or else by a pattern in the examples themselves. */
export interface TextSearch {
  terms: QueryPart[];
  pattern?: RegExp;
  fields: SearchedField[];
}

export function fieldsOf(within: SideChoice | 'notes' = 'both'): SearchedField[] {
  return within === 'both' ? ['source', 'target'] : [within];
}

/** The index has no punctuation and no notes, so a search in notes or for signs alone is for the text as it is typed. */
export function textSearchOf({ text = '', mode = 'words', within, matchCase }: ExampleQuery): TextSearch {
  const fields = fieldsOf(within);
  if (mode === 'regex' || mode === 'literal') {
    const regex = mode === 'regex';
    return { terms: [], fields, pattern: text ? compilePattern({ find: text, regex, matchCase }) : undefined };
  }
  const terms = within === 'notes' ? [] : parseQuery(text, mode);
  // A quotation mark, a minus sign or a star alone is the start of a search that is still being typed.
  const isLiteral = terms.length === 0 && (mode === 'words' ? /[^\s"*-]/ : /\S/).test(text);
  return { terms, fields, pattern: isLiteral ? compilePattern({ find: text.trim() }) : undefined };
}

export function hitsIn(pair: Pair, { terms, pattern, fields }: TextSearch): FoundExample['hits'] {
  const locate = (side: 'source' | 'target'): Range[] => {
    const isSearched = fields.includes(side);
    if (pattern && isSearched) return locatePattern(pair[side].text, pattern).filter(({ start, end }) => end > start);
    const wanted = terms.filter((term) => !term.isExcluded && (term.side ? term.side === side : isSearched));
    return wanted.length > 0 ? locateParts(pair[side].text, wanted) : [];
  };
  return { source: locate('source'), target: locate('target') };
}
