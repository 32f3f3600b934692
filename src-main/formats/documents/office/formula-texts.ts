// The quoted texts of Excel's formulas, and how each is compared with a cell (ECMA-376, part 1, 18.17).
import type { Range } from '../../../../src-shared/segment.ts';

/** Words in a formula or a rule that cells may be compared with. */
export interface Criterion extends Range {
  /** Without an operator before it, or wildcards at its ends. */
  text: string;
  /** Where in a cell the text must stand. */
  reach: 'whole' | 'start' | 'end' | 'anywhere';
}

/** A text, a sheet's name in quotes, a table's column, or a function or a bracket opening or closing. */
const TOKEN = /"((?:[^"]|"")*)"|'(?:[^']|'')*'|\[(?:'.|[^[\]'])*\]|([\w.]+)(\()?|[(),]/g;

/** Functions whose texts are Excel's own words, with the first argument that is one. */
const RESERVED: Record<string, number | undefined> = {
  ADDRESS: 0,
  CELL: 0,
  CONVERT: 1,
  DATEDIF: 2,
  GETPIVOTDATA: 0,
  INDIRECT: 0,
  INFO: 0,
  TEXT: 1,
};

const WITH_WILDCARDS = /^(?:(?:COUNT|SUM|AVERAGE|MAX|MIN)IFS?|X?MATCH|[HVX]LOOKUP|SEARCH)$/;
const SEARCHING = /^(?:SEARCH|FIND|SUBSTITUTE|TEXTBEFORE|TEXTAFTER)$/;

/** The criterion of `"<>done*"` is the `done` at the start of a cell. `start` is the offset of the value. */
export function criterionOf(value: string, start: number, hasWildcards: boolean): Criterion {
  const head = hasWildcards ? (/^(?:<>|=)?\**/.exec(value)?.[0] ?? '') : '';
  let end = value.length;
  while (hasWildcards && end > head.length && value[end - 1] === '*') end--;
  const [isOpenBefore, isOpenAfter] = [head.endsWith('*'), end < value.length];
  const reach = isOpenBefore ? (isOpenAfter ? 'anywhere' : 'end') : isOpenAfter ? 'start' : 'whole';
  return { text: value.slice(head.length, end), reach, start: start + head.length, end: start + end };
}

export function criteriaOf(formula: string): Criterion[] {
  const criteria: Criterion[] = [];
  const calls: { name: string; argument: number; isReserved: boolean }[] = [];
  const cutter = /\b(LEFT|RIGHT|MID)\(/i.exec(formula)?.[1].toUpperCase();
  for (const { 0: token, 1: value, 2: word = '', 3: bracket, index } of formula.matchAll(TOKEN)) {
    const call = calls.at(-1);
    const isReserved = !!call && (call.isReserved || call.argument >= (RESERVED[call.name] ?? Infinity));
    if (bracket || token === '(')
      calls.push({ name: word.replace(/^_xlfn\./, '').toUpperCase(), argument: 0, isReserved });
    else if (token === ')') calls.pop();
    else if (token === ',' && call) call.argument++;
    else if (value && !isReserved) {
      const criterion = criterionOf(value, index + 1, WITH_WILDCARDS.test(call?.name ?? ''));
      const isCompared = /[=>] ?$/.test(formula.slice(Math.max(0, index - 2), index));
      if (SEARCHING.test(call?.name ?? '')) criterion.reach = 'anywhere';
      else if (cutter && isCompared)
        criterion.reach = cutter === 'MID' ? 'anywhere' : cutter === 'LEFT' ? 'start' : 'end';
      criteria.push({ ...criterion, text: criterion.text.replaceAll('""', '"') });
    }
  }
  return criteria;
}

/** The choices of a validation list that is typed in, as in `"Yes, No"`. */
export function choicesOf(formula: string): Criterion[] {
  return Array.from(formula.slice(1, -1).matchAll(/[^,\s](?:[^,]*[^,\s])?/g), ({ 0: text, index }) => ({
    text: text.replaceAll('""', '"'),
    reach: 'whole',
    start: index + 1,
    end: index + 1 + text.length,
  }));
}

/** Both texts are in lower case. A wildcard within the criterion stands for any characters. */
export function meets(cell: string, text: string, reach: Criterion['reach']): boolean {
  const pieces = text.split(/[*?]/);
  if ((reach === 'start' || reach === 'whole') && !cell.startsWith(pieces[0])) return false;
  if ((reach === 'end' || reach === 'whole') && !cell.endsWith(pieces[pieces.length - 1])) return false;
  let done = 0;
  for (const piece of pieces) {
    const at = cell.indexOf(piece, done);
    if (at < 0) return false;
    done = at + piece.length;
  }
  return reach !== 'whole' || pieces.length > 1 || cell === text;
}
