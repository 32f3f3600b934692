// Android and Rails list a plural's forms under the names of CLDR. The translation needs those of its own language.

import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { plainSegment, type Range } from '../../../../src-shared/segment.ts';
import { Message, numbersOf, setKey } from '../../../engine/text/messages/forms.ts';
import type { Slot } from '../slots.ts';
import type { Edit } from '../text-file.ts';

/** One form of a plural, as the file has it. */
export interface PluralEntry extends Range {
  category: string;
  /** Whether its text has a place for the number. */
  showsCount: boolean;
  /** Its unit has the key and the note of the whole plural. */
  slot: Slot;
  /** All that goes if the target language has no such form. */
  whole: Range;
  /** What would part it from an entry that is put before it. */
  gap: string;
  /** A further entry that is written like this one. */
  copy(category: string, ...translation: Parameters<Slot['render']>): string;
}

interface NeededForm {
  category: string;
  /** The category of the entry that is its source. */
  from: string;
  numbers: number[];
}

/** How many numbers a note names. */
const NAMED = 5;

/** A file's plurals have only a few shapes, and these are worked out once. */
const known = new Map<string, NeededForm[]>();

/** The choice is that of an ICU message with the same branches, each of which holds its own name. */
function neededForms(entries: PluralEntry[], languages: LanguagePair): NeededForm[] {
  const branches = entries.map(({ category, showsCount }) => `${category} {${category}${showsCount ? ' #' : ''}}`);
  const shape = `${languages.source} ${languages.target} ${branches}`;
  const cached = known.get(shape);
  if (cached) return cached;
  const message = Message.read(plainSegment(`{n, plural, ${branches.join(' ')}}`), languages);
  const forms = (typeof message === 'string' ? [] : message.forms).map(({ source, steps: [step] }) => ({
    category: step.selector,
    from: source.text.split(' ')[0],
    numbers: numbersOf(step, languages.target),
  }));
  known.set(shape, forms);
  return forms;
}

/** A slot for each form that the target language needs. The entries have distinct categories, and one is `other`. */
export function pluralSlots(entries: PluralEntry[], languages: LanguagePair): Slot[] {
  const forms = neededForms(entries, languages);
  const named = (name: string): PluralEntry | undefined => entries.find(({ category }) => category === name);
  const set: Edit[] = entries
    .filter((entry) => !forms.some(({ category }) => category === entry.category))
    .map(({ whole }) => ({ ...whole, text: '' }));
  return forms.map(({ category, from, numbers }, at): Slot => {
    const [own, origin] = [named(category), named(from) ?? entries[0]];
    const use = numbers.length > 0 && `For ${numbers.slice(0, NAMED).join(', ')}${numbers.length > NAMED ? '…' : ''}`;
    const unit = {
      ...origin.slot.unit,
      key: setKey(origin.slot.unit.key, category),
      place: `Plural form: ${category}`,
      note: [use, (own ?? origin).slot.unit.note].filter(Boolean).join('\n') || undefined,
    };
    if (own === origin) return { ...own.slot, unit, set };
    const copy: Slot['render'] = (target, take) => origin.copy(category, target, take);
    // The entry is written anew, since its tags are those of another.
    if (own) return { unit, start: own.start, end: own.end, set, render: copy };
    const { start, gap } = forms.slice(at).flatMap((form) => named(form.category) ?? [])[0] ?? origin;
    return { unit, start, end: start, set, render: (target, take) => copy(target, take) + gap };
  });
}

/** The range of an entry together with its lines, if nothing else stands on them. */
export function withOwnLines(text: string, { start, end }: Range): Range {
  let [from, to] = [start, end];
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  while (text[to] === ' ' || text[to] === '\t') to++;
  return text[from - 1] === '\n' && text[to] === '\n' ? { start: from, end: to + 1 } : { start, end };
}
