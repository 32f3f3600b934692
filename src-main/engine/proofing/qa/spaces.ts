import { AFTER_ELISION } from '../../text/stray-spaces.ts';
import { isPlaceable } from '../../text/tokens.ts';
import { blanked, type Fault, quoted, rangeOfMatch, type Subject } from './check.ts';

/** A mark after a word that is followed by a space or the end, and so is no part of a time, a name or an emoticon. */
const MARK = /(?<=[\p{L}\p{N})»”\0])([ \u00a0\u202f\u2009]?)([,.:;!?])(?=\s|$)/gu;
const GUILLEMET = /«(?=[\p{L}\p{N}\0])|(?<=[\p{L}\p{N}\0.!?])»/gu;
const DOUBLE = /(?<=\S)[ \u00a0\u202f]{2,9}(?=\S)/g;
const RUN_ON = /(?<=(?:^|\s)\p{L}{0,30}\p{Ll}{2})(?:,(?=\p{L}{2,30}(?:\s|$))|[.!?](?=\p{Lu}\p{Ll}{1,30}(?:\s|$)))/gu;
const NO_BREAK = '\u00a0';
const WIDE_MARK = /[\u3000-\u303f\uff00-\uffef]/;

/** The marks that must have a space before them, and those that may. */
function habitsOf(language: string): { must: string; may: string } {
  if (!/^fr\b/.test(language)) return { must: '', may: '' };
  if (/-CH\b/.test(language)) return { must: '', may: ':;!?' };
  return { must: /-CA\b/.test(language) ? ':' : ':;!?', may: ':;!?' };
}

export function* checkSpaces({ source, target, languages }: Subject): Generator<Fault> {
  // The marks inside a placeable follow no language's habits.
  const [given, text] = [source, target].map((side) => blanked(side, isPlaceable));
  const emptyTags = new Set(target.tags.filter(({ kind }) => kind === 'empty').map(({ at }) => at));
  const matches = (pattern: RegExp): RegExpExecArray[] =>
    [...text.matchAll(pattern)].filter(({ index }) => !emptyTags.has(index) && !emptyTags.has(index + 1));
  const at = (match: RegExpExecArray, becomes: string): Pick<Fault, 'target' | 'fix'> => ({
    target: [rangeOfMatch(match)],
    fix: { ...rangeOfMatch(match), becomes },
  });

  if (!/\s\s/.test(given)) {
    for (const match of matches(DOUBLE))
      yield {
        name: 'double',
        message: 'There is a double space.',
        ...at(match, match[0].replaceAll(' ', '')[0] ?? ' '),
      };
  }
  const { must, may } = habitsOf(languages.target);
  const spacedInSource = new Set([...given.matchAll(/(?<=\s)[,.:;!?]/g)].map(([mark]) => mark));
  for (const mark of habitsOf(languages.source).may) spacedInSource.delete(mark);
  // In "%s: not found" the colon belongs to a format that programs read.
  const isLabel = ({ index, 0: mark }: RegExpExecArray): boolean =>
    mark === ':' && text[index - 1] === '\0' && given.includes('\0:');
  for (const match of matches(MARK)) {
    const [, space, mark] = match;
    if (space && !may.includes(mark) && !spacedInSource.has(mark)) {
      yield { name: `before ${mark}`, message: `There is a space before ${quoted(mark)}.`, ...at(match, mark) };
    } else if (must.includes(mark) && (space === '' || space === ' ') && !isLabel(match)) {
      const message = `${space ? 'The space' : 'There should be a no-break space'} before ${quoted(mark)}${space && ' should be a no-break space'}.`;
      yield {
        name: `no-break ${mark}`,
        message,
        ...at(match, NO_BREAK + mark),
        excuse: { kind: 'spacing', mark, space },
      };
    }
  }
  for (const match of must ? matches(GUILLEMET) : []) {
    const message = 'There should be a no-break space inside « and ».';
    const spaced = match[0] === '«' ? `«${NO_BREAK}` : `${NO_BREAK}»`;
    yield { name: 'guillemets', message, ...at(match, spaced), excuse: { kind: 'spacing', mark: '»', space: '' } };
  }
  for (const match of /^fr\b/.test(languages.target) ? matches(AFTER_ELISION) : []) {
    yield { name: 'elision', message: 'There is a space after an apostrophe.', ...at(match, '') };
  }
  for (const match of matches(RUN_ON)) {
    if (new RegExp(String.raw`\S[${match[0]}]\p{L}`, 'u').test(given)) continue;
    yield {
      name: `after ${match[0]}`,
      message: `A space is missing after ${quoted(match[0])}.`,
      ...at(match, `${match[0]} `),
    };
  }

  for (const [edge, position] of [['starts', 0] as const, ['ends', -1] as const]) {
    const [was, is] = [source, target].map((side) => side.text.at(position) ?? '');
    if (/\s/.test(was) === /\s/.test(is) || WIDE_MARK.test(was + is)) continue;
    const [has, lacks] = /\s/.test(is) ? ['translation', 'source'] : ['source', 'translation'];
    const { length } = target.text;
    const [start, end] =
      position === 0 ? [0, length - target.text.trimStart().length] : [target.text.trimEnd().length, length];
    const fix = { start, end, becomes: has === 'source' ? was : '' };
    yield { name: edge, message: `The ${has} ${edge} with a space, but the ${lacks} does not.`, fix };
  }
}
