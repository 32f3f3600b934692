import { rangeOf, type Token } from '../../text/tokens.ts';
import { type Fault, quoted, type Subject } from './check.ts';

/** Words that may rightly be doubled, for a memory that is too small to show it. */
const GRAMMATICAL: Record<string, string[]> = {
  en: ['had', 'that'],
  fr: ['nous', 'vous', 'en'],
  de: ['die', 'das', 'der', 'sie', 'werden'],
  nl: ['die', 'dat', 'je', 'zijn'],
};

/** The positions of the words that repeat the one before. In "FILE file", one of them is a name. */
function repeats(tokens: Token[]): number[] {
  return tokens.flatMap(({ kind, key, text, space }, at) => {
    const before = tokens[at - 1];
    const isRepeat = kind === 'word' && before?.key === key && /^[ \u00a0]{1,2}$/.test(space);
    return isRepeat && before.text.slice(1) === text.slice(1) ? at : [];
  });
}

export function* checkDoubled({ source, target, languages }: Subject): Generator<Fault> {
  const doubled = repeats(target.tokens);
  if (doubled.length === 0 || repeats(source.tokens).length > 0) return;
  for (const at of doubled) {
    const { key, text } = target.tokens[at];
    if (GRAMMATICAL[languages.target.split('-')[0]]?.includes(key)) continue;
    const [first, second] = [rangeOf(target.tokens[at - 1]), rangeOf(target.tokens[at])];
    yield {
      name: key,
      message: `${quoted(text)} is doubled.`,
      target: [{ start: first.start, end: second.end }],
      fix: { start: first.end, end: second.end, becomes: '' },
      excuse: { kind: 'doubled', word: key, target: target.text },
    };
  }
}
