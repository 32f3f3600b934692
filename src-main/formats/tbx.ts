import type { Term, TermDetail } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { MemoryReader, MemoryWriter, Variant } from './memory-format.ts';
import { Headings } from './table/headings.ts';
import { answerOf, noteForbids, strictest, termStatusOf, type WrittenStatus } from './term-status.ts';
import { childrenNamed, descendantsNamed, inherited, textOf, type XmlElement } from './xml/element.ts';
import { readRecords } from './xml/read.ts';
import { escapeText, markup, startTag } from './xml/write.ts';

/** These tell how far the work on an entry has come, and not whether its terms may be used. */
const WORK_STATUSES = ['processStatus', 'elementWorkingStatus'];

function tidyText(element: XmlElement): string {
  return textOf(element)
    .replace(/\s*\n\s*/g, ' ')
    .trim();
}

function notesOf(element: XmlElement): string[] {
  return childrenNamed(element, 'note').map(tidyText).filter(Boolean);
}

/** The fields that tell no status. A type such as `partOfSpeech` is named "Part of speech". */
function detailsIn(fields: XmlElement[]): TermDetail[] {
  return fields.flatMap((field): TermDetail[] => {
    const { type = '' } = field.attributes;
    if (type !== 'usageNote' && statusesIn([field]).length > 0) return [];
    const words = type.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return [[/^[a-z]+([A-Z][a-z]+)*$/.test(type) ? words[0].toUpperCase() + words.slice(1) : type, tidyText(field)]];
  });
}

/** What the fields say of a term's status. Tools name them as they would head a column: "Status", "forbidden". */
function statusesIn(fields: XmlElement[]): WrittenStatus[] {
  return fields.flatMap((field): WrittenStatus | [] => {
    const [{ type = '' }, text] = [field.attributes, tidyText(field)];
    if (!text || WORK_STATUSES.includes(type)) return [];
    const role = Headings.for([]).read(type)?.role;
    if (role === 'status' || (role === 'usage' && !text.includes(' '))) return termStatusOf(text);
    if (role === 'approval') return answerOf(text) ? 'approved' : termStatusOf(text);
    const isForbidden =
      role === 'forbidden' ? answerOf(text) : (role === 'usage' || type === 'usageNote') && noteForbids(text);
    return isForbidden ? 'forbidden' : [];
  });
}

const FIELDS = ['termNote', 'descrip', 'admin'];

/** The fields of an entry or a language that are not those of one term. */
function ownFields(element: XmlElement): XmlElement[] {
  return FIELDS.flatMap((name) =>
    [element, ...childrenNamed(element, `${name}Grp`)].flatMap((each) => childrenNamed(each, name)),
  );
}

function variantsOf(section: XmlElement, entry: XmlElement): Variant[] {
  const groups = ['tig', 'ntig', 'termSec'].flatMap((name) => childrenNamed(section, name));
  const fieldsOf = (group: XmlElement): XmlElement[] => [
    ...ownFields(section),
    ...FIELDS.flatMap((name) => descendantsNamed(group, name)),
  ];
  return groups.map((group) => ({
    language: section.attributes['xml:lang'] ?? section.attributes.lang ?? '',
    segment: plainSegment(descendantsNamed(group, 'term').map(tidyText)[0] ?? ''),
    metadata: { notes: [...notesOf(section), ...notesOf(group)], properties: detailsIn(fieldsOf(group)) },
    status: strictest(statusesIn([...ownFields(entry), ...fieldsOf(group)])),
  }));
}

/** TBX 2008 and TBX 2019, which renamed the elements. */
export const tbxReader: MemoryReader = {
  name: 'TBX',
  extensions: ['tbx'],
  holdsTerms: true,
  async *read(input, { warn }) {
    const kind = { name: 'TBX', roots: ['martif', 'tbx'], records: ['termEntry', 'conceptEntry'] };
    for await (const entry of readRecords(input, kind, warn)) {
      const sections = [...childrenNamed(entry, 'langSet'), ...childrenNamed(entry, 'langSec')];
      yield {
        place: `line ${entry.line}`,
        variants: sections.flatMap((section) => variantsOf(section, entry)),
        metadata: { notes: notesOf(entry), properties: detailsIn(ownFields(entry)) },
        original: inherited(entry, 'xml:lang'),
      };
    }
  },
};

/** The details that TBX has a type for, and their elements. All others are a `descrip` under their own name. */
const STANDARD_DETAILS = new Map([
  ['definition', ['descrip', 'definition']],
  ['subject field', ['descrip', 'subjectField']],
  ['part of speech', ['termNote', 'partOfSpeech']],
  ['grammatical gender', ['termNote', 'grammaticalGender']],
  ['term type', ['termNote', 'termType']],
  ['usage note', ['termNote', 'usageNote']],
]);

/** Those of the details that are written as this element. */
function detailMarkup(details: TermDetail[], wanted: 'descrip' | 'termNote'): string {
  const written = details.map(([name, value]) => {
    const [element, type] = STANDARD_DETAILS.get(name.toLowerCase()) ?? ['descrip', name];
    return element === wanted ? markup(element, { type }, escapeText(value)) : '';
  });
  return written.join('');
}

function langSet(language: string, term: string, status?: string, notes = ''): string {
  const statusNote = status ? markup('termNote', { type: 'administrativeStatus' }, status) : '';
  return markup(
    'langSet',
    { 'xml:lang': language },
    `<tig>${markup('term', {}, escapeText(term))}${statusNote}${notes}</tig>`,
  );
}

/** TBX 2008, which more tools read than its successor. */
export const tbxWriter: MemoryWriter<Term> = {
  name: 'TBX, for other terminology tools',
  extension: 'tbx',
  *write(terms, { languages }) {
    yield `<?xml version="1.0" encoding="UTF-8"?>\n${startTag('martif', { type: 'TBX', 'xml:lang': languages.source })}\n`;
    yield '<martifHeader><fileDesc><sourceDesc><p>Exempla</p></sourceDesc></fileDesc></martifHeader>\n<text><body>\n';
    for (const { id, source, target, status, note, details = [] } of terms) {
      const content = [
        detailMarkup(details, 'descrip'),
        note ? markup('note', {}, escapeText(note)) : '',
        langSet(languages.source, source),
        langSet(
          languages.target,
          target,
          status === 'approved' ? 'preferredTerm-admn-sts' : 'deprecatedTerm-admn-sts',
          detailMarkup(details, 'termNote'),
        ),
      ];
      yield `${markup('termEntry', { id: `t${id}` }, content.join(''))}\n`;
    }
    yield '</body></text>\n</martif>\n';
  },
};
