// The strings of JSON, PO and XLIFF files have a syntax of their own. This reads it on top of the file's reader: markup
// becomes tags, and an ICU message becomes one unit for each form that the target language needs.

import { plainSegment, type Segment, sameSegment } from '../../../src-shared/segment.ts';
import { SEGMENT_STATUSES } from '../../../src-shared/translation-job.ts';
import { blocksOf, interleaved, joined } from '../../engine/text/messages/blocks.ts';
import { parseFault } from '../../engine/text/messages/faults.ts';
import { type Form, formKey, Message, numbersOf } from '../../engine/text/messages/forms.ts';
import { hasChoice, isIcu, withQuoting } from '../../engine/text/messages/icu.ts';
import { canStandFor, isMarkup, readMarkup, withIdsOf, writeMarkup } from '../../engine/text/messages/markup.ts';
import { tagName } from '../../engine/text/segmenting/numbering.ts';
import { extensionOf } from '../bytes.ts';
import type { DocumentOptions, DocumentUnit, OpenDocument, UnitTranslation } from './document-format.ts';
import { isEmpty } from './slots.ts';

/** How a string is offered, and how it is written from a text for each of its units. */
interface Reading {
  units: DocumentUnit[];
  write(targets: Segment[]): Segment;
  /** Why these targets cannot be written, as the end of a sentence. */
  fault?(targets: Segment[]): string | undefined;
}

/** How many numbers a note names for a plural form. */
const NAMED = 5;

function formUnit(unit: DocumentUnit, { source, target, steps, lacking }: Form, language: string): DocumentUnit {
  const uses = steps.flatMap((step) => {
    const numbers = step.selector.startsWith('=') ? [] : numbersOf(step, language);
    const named = `${numbers.slice(0, NAMED).join(', ')}${numbers.length > NAMED ? '…' : ''}`;
    return numbers.length > 0 ? `For ${step.name} = ${named}` : [];
  });
  const form = steps.map(({ name, selector }) => `${name}: ${selector}`).join(', ');
  const held = target && !isEmpty(target) ? target : undefined;
  return {
    ...unit,
    source,
    whole: true,
    key: formKey(unit.key, steps),
    place: [unit.place, form && `Form for ${form}`].filter(Boolean).join(', ') || undefined,
    note: [...uses, unit.note].filter(Boolean).join('\n') || undefined,
    target: held,
    status: held && lacking ? 'draft' : target && !held ? 'untranslated' : unit.status,
  };
}

/** Flutter shows both apostrophes of a pair unless a project asks for quoting. The typographic one is safe either way. */
function forFlutter({ text, tags }: Segment): Segment {
  return { text: text.replace(/(?<=\p{L})'(?=[{}#]|$)/gu, '’'), tags };
}

function readForms(unit: DocumentUnit, message: Message, { name, languages }: DocumentOptions): Reading {
  const isArb = extensionOf(name) === 'arb';
  const quoted = (target: Segment): Segment => message.quoted(isArb ? forFlutter(target) : target);
  return {
    units: message.forms.map((form) => formUnit(unit, form, languages.target)),
    write: (targets) => writeMarkup(joined(interleaved(message.gaps, targets.map(quoted)))),
    fault: (targets) =>
      message.forms.map(({ source, steps }, at) => parseFault(source, targets[at], steps)).find(Boolean),
  };
}

/** `inIcu` tells that the file's program reads its strings as ICU messages. */
function readString(unit: DocumentUnit, inIcu: boolean, { name }: DocumentOptions): Reading {
  const { segment: source } = readMarkup(unit.source);
  const { text } = unit.source;
  const quotes = (inIcu || isIcu(text)) && /[{<]/.test(text) && !/(?<!')'[{<]/.test(text) && !hasChoice(text);
  const write = (target: Segment): Segment => {
    if (!quotes) return writeMarkup(target);
    return writeMarkup(withQuoting(extensionOf(name) === 'arb' ? forFlutter(target) : target, 'before syntax'));
  };
  const fault = (inIcu || isIcu(text)) && (([target]: Segment[]) => parseFault(source, target, []));
  if (source !== unit.source && !unit.whole && !unit.target && !unit.limits?.length) {
    const { blocks, gaps } = blocksOf(source);
    if (blocks.length > 0) {
      const units = blocks.map((block) => ({ ...unit, source: block.source }));
      return { units, write: (targets) => write(joined(interleaved(gaps, targets))) };
    }
  }
  // A string of markup alone is still the file's unit, and has to have a text.
  if (source === unit.source || !source.text.trim())
    return { units: [unit], write: ([target]) => write(target), fault: fault || undefined };
  const target = unit.target && withIdsOf(source, readMarkup(unit.target).segment);
  return { units: [{ ...unit, source, target }], write: ([target]) => write(target), fault: fault || undefined };
}

/** A tag whose address or title was translated, in a match or else in the file, keeps that. */
function withCodes({ source, target: held }: DocumentUnit, target: Segment): Segment {
  const [given, kept] = [source, held].map((side) => new Map(side?.tags.map((tag) => [tagName(tag), tag])));
  const tags = target.tags.map((tag) => {
    const [original, known] = [given.get(tagName(tag)), kept.get(tagName(tag))];
    const isOwn = original && tag.code !== original.code && canStandFor(tag.code, original);
    return !isMarkup(tag) || isOwn ? tag : { ...tag, code: (known ?? original)?.code ?? '' };
  });
  return { text: target.text, tags };
}

/** A string's translation from those of its units, or why it cannot be written. A unit without one keeps its source. */
function translationOf(
  unit: DocumentUnit,
  { units, write, fault }: Reading,
  given: readonly (UnitTranslation | undefined)[],
): UnitTranslation | string | undefined {
  if (!given.some(Boolean)) return undefined;
  const parts = units.map(
    ({ target = plainSegment(''), status = 'untranslated', origin, match, locked }, at) =>
      given[at] ?? { target, status, origin, match, locked },
  );
  const done = parts.filter(({ target }) => !isEmpty(target));
  const locked = parts.every((part) => part.locked);
  if (done.length === 0) return { ...parts[0], locked };

  const targets = parts.map(({ target }, at) => (isEmpty(target) ? units[at].source : withCodes(units[at], target)));
  const isKept = (side: 'source' | 'target'): boolean =>
    parts.every(({ target }, at) => sameSegment(target, units[at][side] ?? plainSegment('')));
  const kept = isKept('target') ? unit.target : units.length === 1 && isKept('source') ? unit.source : undefined;
  const broken = kept ? undefined : fault?.(targets);
  if (broken) return broken;
  const statuses: string[] = parts.map(({ target, status }) =>
    isEmpty(target) || status === 'untranslated' ? 'draft' : status,
  );
  const origins = new Set(
    done.map(({ origin }) => origin).filter((origin) => origin !== 'source' || done.length === 1),
  );
  return {
    target: kept ?? write(targets),
    status:
      parts.length === 1 ? parts[0].status : (SEGMENT_STATUSES.find((status) => statuses.includes(status)) ?? 'draft'),
    origin: origins.size === 1 ? [...origins][0] : origins.has('machine') ? 'machine' : 'typed',
    match: done.reduce((least, { match = 0 }) => Math.min(least, match), Infinity) || undefined,
    locked,
  };
}

/** The document with the syntax in its strings parsed. */
export function withParsedStrings(literal: OpenDocument, options: DocumentOptions): OpenDocument {
  const inIcu = literal.units.some(({ source }) => hasChoice(source.text));
  const warnings = [...literal.warnings];
  const readings = literal.units.map((unit) => {
    const message = hasChoice(unit.source.text) && Message.read(unit.source, options.languages, unit.target);
    if (!message) return readString(unit, inIcu, options);
    if (typeof message !== 'string' && message.forms.length > 0) return readForms(unit, message, options);
    if (typeof message === 'string') {
      const subject = `The message “${unit.source.text.slice(0, 40)}…”${unit.target ? ' or its translation' : ''}`;
      warnings.push(`${subject} is offered whole, with its syntax, since ${message}.`);
    }
    const fault = ([target]: Segment[]): string | undefined => parseFault(unit.source, target, []);
    return { units: [{ ...unit, whole: true as const }], write: ([target]: Segment[]) => target, fault };
  });
  return {
    ...literal,
    literal,
    units: readings.flatMap(({ units }) => units),
    warnings,
    write(translations, warn) {
      let next = 0;
      const strings = readings.map((reading, at) => {
        const unit = literal.units[at];
        next += reading.units.length;
        const translation = translationOf(unit, reading, translations.slice(next - reading.units.length, next));
        if (typeof translation !== 'string') return translation;
        warn?.(`A translation was not written, since the message would not parse: ${translation}`, unit.source.text);
        return undefined;
      });
      return literal.write(strings, warn);
    },
  };
}
