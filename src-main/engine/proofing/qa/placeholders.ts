import { hasChoice } from '../../text/messages/icu.ts';
import { keepsOrder } from '../../text/placeables.ts';
import { rangeOf, type Token } from '../../text/tokens.ts';
import { type CheckedText, type Fault, isVerbatim, quoted, type Subject, unmatched } from './check.ts';

/** Line breaks, a literal per cent sign and entities come and go with the wording. */
const FREE = /^(?:\\[nrt]|%%|&.*;|<br ?\/?>)$/;
/** A link of Sphinx with a label, or a role whose text is prose. */
const LABELLED = /^(:(?:guilabel|menuselection|term|abbr|dfn|emphasis|strong|kbd):|:[^`]*(?=`.*<))?`[^<]*(<.*>)?`_*$/;
const POSITION = /^%\d+\$/;

function placeablesOf({ text: whole, tokens }: CheckedText): Token[] {
  // Lisp's line break is "~%", and the word after it is no conversion.
  return tokens.filter(
    ({ kind, text, start }) => isVerbatim(kind) && !FREE.test(text) && whole[start - 1] + text[0] !== '~%',
  );
}

/** What must stay the same: `%s` may become `%2$s`, a column's width may change, and so may an attribute's text or a link's label. */
function identity({ kind, text }: Token): string {
  if (kind === 'url') return text.split(/[|[<]/)[0];
  if (kind === 'markup') return /^<\/?[\w:-]+/.exec(text)?.[0].toLowerCase() ?? text;
  const [, role = '', target] = LABELLED.exec(text) ?? [];
  if (role || target) return role + (target ?? '');
  if (text.startsWith('{')) return text.replace(/\s/g, '');
  if (text.startsWith('%<') && text.endsWith('%>'))
    return (
      text
        .slice(2, -2)
        .match(/%[^<>]/g)
        ?.join('') ?? ''
    );
  return text.replace(POSITION, '%').replace(/^%-?\d+(?=[a-z]+$)/, '%');
}

/** Placeholders, markup that is written in the text, addresses and command-line options. */
export function* checkPlaceholders({ source, target }: Subject): Generator<Fault> {
  // A branch of one word looks like a placeholder. The check of syntax compares the arguments of such a message.
  if (hasChoice(source.text)) return;
  const [given, written] = [source, target].map((side) => placeablesOf(side).filter(identity));
  const count = (text: string, part: string): number => text.split(part).length;
  // What stands beside a placeholder can hide it from the tokeniser.
  const known = new Map<string, boolean>();
  const differs = ({ text }: Token): boolean => {
    if (!known.has(text)) known.set(text, count(source.text, text) !== count(target.text, text));
    return known.get(text) === true;
  };
  // One with a name or a number can be used any number of times.
  const lacks = (tokens: Token[]): ((token: Token) => boolean) => {
    const texts = new Set(tokens.map(({ text }) => text));
    return ({ kind, text }) => kind === 'markup' || keepsOrder('placeholder', text) || !texts.has(text);
  };
  const missing = unmatched(given, written, identity).filter(lacks(written)).filter(differs);
  const extra = unmatched(written, given, identity).filter(lacks(given)).filter(differs);
  const isKept = (option: string): boolean =>
    new RegExp(option.length > 2 ? `${option}(?![a-z-])` : option).test(target.text);
  const options = source.tokens.filter(({ kind, text }) => kind === 'option' && !isKept(text));
  for (const token of [...missing, ...options.filter(({ text }) => text.startsWith('--') || text.length === 2)]) {
    yield { name: `missing ${token.text}`, message: `${quoted(token.text)} is missing.`, source: [rangeOf(token)] };
  }
  for (const token of extra) {
    const fault = source.text.includes(token.text) ? 'is there more often than in the source' : 'is not in the source';
    yield { name: `extra ${token.text}`, message: `${quoted(token.text)} ${fault}.`, target: [rangeOf(token)] };
  }

  const [before, after] = [given, written].map((tokens) =>
    tokens.filter(({ kind, text }) => kind === 'placeholder' && text[0] === '%' && keepsOrder(kind, text)),
  );
  if (missing.length + extra.length > 0 || before.length !== after.length) return;
  const moved = after.filter((token, at) => identity(token) !== identity(before[at]));
  if (moved.length > 0) {
    const message = 'The placeholders have changed places. Keep their order, or number them, as in %2$s.';
    yield { name: 'order', message, target: moved.map(rangeOf) };
  }
}
