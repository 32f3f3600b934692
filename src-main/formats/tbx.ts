import type { Term } from '../../src-shared/memory.ts';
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

/** The definitions and notes that belong to the element itself. */
function notesOf(element: XmlElement): string[] {
  const descriptions = [element, ...childrenNamed(element, 'descripGrp')].flatMap((each) =>
    childrenNamed(each, 'descrip'),
  );
  const definitions = descriptions.filter(({ attributes }) => attributes.type?.toLowerCase() === 'definition');
  return [...definitions, ...childrenNamed(element, 'note')].map(tidyText).filter(Boolean);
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
  return groups.map((group) => ({
    language: section.attributes['xml:lang'] ?? section.attributes.lang ?? '',
    segment: plainSegment(descendantsNamed(group, 'term').map(tidyText)[0] ?? ''),
    metadata: { notes: [...notesOf(section), ...notesOf(group)] },
    status: strictest(
      statusesIn([
        ...ownFields(entry),
        ...ownFields(section),
        ...FIELDS.flatMap((name) => descendantsNamed(group, name)),
      ]),
    ),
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
        metadata: { notes: notesOf(entry) },
        original: inherited(entry, 'xml:lang'),
      };
    }
  },
};

function langSet(language: string, term: string, status?: string): string {
  const statusNote = status ? markup('termNote', { type: 'administrativeStatus' }, status) : '';
  return markup('langSet', { 'xml:lang': language }, `<tig>${markup('term', {}, escapeText(term))}${statusNote}</tig>`);
}

/** TBX 2008, which more tools read than its successor. */
export const tbxWriter: MemoryWriter<Term> = {
  name: 'TBX, for other terminology tools',
  extension: 'tbx',
  *write(terms, { languages }) {
    yield `<?xml version="1.0" encoding="UTF-8"?>\n${startTag('martif', { type: 'TBX', 'xml:lang': languages.source })}\n`;
    yield '<martifHeader><fileDesc><sourceDesc><p>Exempla</p></sourceDesc></fileDesc></martifHeader>\n<text><body>\n';
    for (const { id, source, target, status, note } of terms) {
      const content = [
        note ? markup('note', {}, escapeText(note)) : '',
        langSet(languages.source, source),
        langSet(languages.target, target, status === 'approved' ? 'preferredTerm-admn-sts' : 'deprecatedTerm-admn-sts'),
      ];
      yield `${markup('termEntry', { id: `t${id}` }, content.join(''))}\n`;
    }
    yield '</body></text>\n</martif>\n';
  },
};
