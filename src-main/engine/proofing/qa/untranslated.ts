import { shapeOf } from '../../../../src-shared/casing.ts';
import { CLOSING_QUOTE, OPENING_QUOTE, rangeOf, type Token } from '../../text/tokens.ts';
import { type Fault, quoted, type Subject } from './check.ts';

/** Fewer words in a row than this are a name or a borrowed phrase more often than a slip. */
const SHORTEST_RUN = 4;

/** Acronyms, names such as LibreOffice and single letters are the same in any language. */
function isTranslatable({ kind, key, text }: Token): boolean {
  return kind === 'word' && key.length > 1 && ['lower', 'capitalised'].includes(shapeOf(text));
}

/** The runs of the target's words, outside quotations, that the source has too. */
function copiedRuns(source: Token[], target: Token[]): Token[][] {
  const gramAt = (tokens: Token[], start: number): string | undefined => {
    const gram = tokens.slice(start, start + SHORTEST_RUN);
    const isProse = gram.length === SHORTEST_RUN && gram.every(({ kind }) => kind === 'word');
    return isProse ? gram.map(({ text }) => text).join(' ') : undefined;
  };
  const given = new Set(source.flatMap((_, start) => gramAt(source, start) ?? []));
  const runs: { start: number; end: number }[] = [];
  let isQuoted = false;
  target.forEach(({ key }, start) => {
    if (key === OPENING_QUOTE || key === CLOSING_QUOTE) isQuoted = key === OPENING_QUOTE;
    if (isQuoted || !given.has(gramAt(target, start) ?? '')) return;
    const last = runs.at(-1);
    if (last && start < last.end) last.end = start + SHORTEST_RUN;
    else runs.push({ start, end: start + SHORTEST_RUN });
  });
  return runs.map(({ start, end }) => target.slice(start, end));
}

export function* checkUntranslated({ source, target, languages, termbase }: Subject): Generator<Fault> {
  if (languages.source.split('-')[0] === languages.target.split('-')[0]) return;
  const isCopy = source.text.trim() === target.text.trim();
  const runs = isCopy
    ? [target.tokens]
    : copiedRuns(source.tokens, target.tokens).filter(
        (run) => run.filter(({ text }) => shapeOf(text) === 'lower').length > run.length / 2,
      );
  if (runs.length === 0) return;
  const terms = termbase.find(source.tokens).map((hit) => hit.term);
  const approved = new Set(
    terms.flatMap(({ status, targetTokens }) => (status === 'approved' ? targetTokens.map(({ key }) => key) : [])),
  );
  for (const run of runs) {
    const words = run.filter((token) => isTranslatable(token) && !approved.has(token.key)).map(({ key }) => key);
    if (words.length === 0) continue;
    const range = { start: run[0].start, end: rangeOf(run[run.length - 1]).end };
    const text = target.text.slice(range.start, range.end);
    yield {
      name: isCopy ? 'copy' : text.slice(0, 80),
      message: isCopy ? 'The translation is the same as the source.' : `${quoted(text)} is still as in the source.`,
      target: isCopy ? [] : [range],
      excuse: { kind: 'kept', words: [...new Set(words)], target: target.text },
    };
  }
}
