import { plainSegment } from '../../../../src-shared/segment.ts';
import { setKey } from '../../../engine/text/messages/forms.ts';
import { Plurals } from '../../../engine/text/plurals.ts';
import type { UnitGroup } from '../changes.ts';
import type { DocumentUnit } from '../document-format.ts';
import { limitIn } from '../limits.ts';
import type { Edit } from '../text-file.ts';
import { type Comment, type Entry, fieldText } from './entries.ts';

const flagsOf = ({ text }: Comment): string[] =>
  text.startsWith('#,')
    ? text
        .slice(2)
        .trim()
        .split(/\s*,\s*/)
    : [];

/** gettext wants a translation to begin and end with a line break if its original does, so those are kept aside. */
function edges(text: string): [before: string, core: string, after: string] {
  const start = text.search(/[^\n]|$/);
  let end = text.length;
  while (end > start && text[end - 1] === '\n') end--;
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

function commentsOf({ comments, msgctxt }: Entry): string[] {
  const marked = (pattern: RegExp): string[] => comments.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
  const [previous, places] = [marked(/^#\|\s*(.*)/), marked(/^#:\s*(.*)/)];
  return [
    ...(msgctxt?.value ? [`Context: ${msgctxt.value}`] : []),
    ...marked(/^#(?:\.|(?![,:|]))\s*(.+)/),
    ...(previous.length > 0
      ? [
          `Was: ${previous
            .join('')
            .replaceAll('""', '')
            .replace(/^msgid /, '')}`,
        ]
      : []),
    ...(places.length > 0 ? [`Used in ${places.slice(0, 3).join(' ')}`] : []),
  ];
}

/** The original of a plural form. The singular serves only if it can show every number that the form takes. */
function originalOf(singular: string, plural: string, numbers: number[]): string {
  const showsNumber = /[%{]/.test(singular) || !/[%{]/.test(plural);
  return numbers.includes(1) && (numbers.length === 1 || (numbers.length < 100 && showsNumber)) ? singular : plural;
}

/** Sets or clears the flag. An entry that is no longer fuzzy loses its earlier original, too. */
function fuzzyEdits({ comments, start }: Entry, fuzzy: boolean): Edit[] {
  const lines = comments.filter(({ text }) => text.startsWith('#,'));
  const previous = comments.filter(({ text }) => text.startsWith('#|'));
  const flagged = (line: Comment, flags: string[]): Edit => {
    const kept = flags.filter(Boolean);
    return { start: line.start, end: line.end + 1, text: kept.length > 0 ? `#, ${kept.join(', ')}\n` : '' };
  };
  if (!fuzzy)
    return [...lines, ...previous].map((line) =>
      flagged(
        line,
        flagsOf(line).filter((flag) => flag !== 'fuzzy'),
      ),
    );
  if (lines[0]) return [flagged(lines[0], ['fuzzy', ...flagsOf(lines[0])])];
  const at = previous[0]?.start ?? start;
  return [{ start: at, end: at, text: '#, fuzzy\n' }];
}

/** Whether each of an entry's translations is its original. */
export function copiesOriginal({ msgid, msgid_plural: plural, msgstr }: Entry): boolean {
  return msgstr.every(({ value }) => value === msgid?.value || value === plural?.value);
}

/**
 * An entry's units: one, or one for each plural form. `forms` has the numbers that take each. An entry that copies its
 * original is untranslated if it is fuzzy, or if its whole catalog `isPrefilled`.
 */
export function readMessage(
  entry: Entry,
  forms: number[][] | undefined,
  isPrefilled: boolean,
  language: string,
): UnitGroup & { entry: Entry } {
  const { msgctxt, msgid, msgid_plural: plural, msgstr } = entry;
  const [singular, flags, notes] = [msgid?.value ?? '', entry.comments.flatMap(flagsOf), commentsOf(entry)];
  const limits = limitIn(flags.join());
  const wasFuzzy = flags.includes('fuzzy');
  const isCopy = (wasFuzzy || isPrefilled) && copiesOriginal(entry);
  const numbersOf = plural ? (forms ?? msgstr.map((_, i) => (i === 0 && msgstr.length > 1 ? [1] : []))) : [[1]];
  const originals = numbersOf.map((numbers) => edges(originalOf(singular, plural?.value ?? singular, numbers)));
  const units = originals.map(([, original], i): DocumentUnit => {
    const unit: DocumentUnit = { source: plainSegment(original), whole: true, status: 'untranslated' };
    const [, target] = edges(msgstr[i]?.value ?? '');
    if (target && !isCopy)
      Object.assign(unit, { target: plainSegment(target), status: wasFuzzy ? 'draft' : 'confirmed', origin: 'file' });
    const numbers = plural && forms ? forms[i] : [];
    const use = numbers.length > 0 ? [`For ${numbers.slice(0, 5).join(', ')}${numbers.length > 5 ? '…' : ''}`] : [];
    if (use.length + notes.length > 0) unit.note = [...use, ...notes].join('\n');
    if (limits.length > 0) unit.limits = limits;
    if (msgctxt?.value) unit.key = msgctxt.value;
    if (plural) {
      const last = numbersOf[i].at(-1);
      const category = last === undefined ? undefined : Plurals.of(language, 'plural')?.categoryOf(last);
      unit.key = setKey(unit.key, category ?? 'other');
      unit.place = `Plural form ${i + 1} of ${originals.length}`;
    }
    return unit;
  });
  return {
    entry,
    units,
    edits(changes) {
      if (!changes.some((change) => change?.restated)) return [];
      const [before, , after] = edges(singular);
      const values = changes.map((change, i) => {
        if (!change?.retyped) return msgstr[i]?.value ?? '';
        const [, text] = edges(change.target.text);
        return text && before + text + after;
      });
      const unfinished = units.some(
        (unit, i) => !values[i] || !['confirmed', 'reviewed'].includes((changes[i] ?? unit).status ?? ''),
      );
      // A form that is missing from a live entry would show as nothing.
      const fuzzy = unfinished && values.some(Boolean);
      const edits = fuzzy === wasFuzzy ? [] : fuzzyEdits(entry, fuzzy);
      if (msgstr.length === values.length && !changes.some((change) => change?.retyped)) return edits;
      const fields = values.map((value, i) =>
        fieldText(plural ? `msgstr[${i}]` : 'msgstr', value, !flags.includes('no-wrap')),
      );
      return [...edits, { start: msgstr[0].start, end: msgstr[msgstr.length - 1].end, text: fields.join('\n') }];
    },
  };
}
