import type { Term } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { MemoryReader, MemoryWriter, Variant } from './memory-format.ts';
import { termStatusOf } from './term-status.ts';
import { childrenNamed, descendantsNamed, inherited, textOf, type XmlElement } from './xml/element.ts';
import { readRecords } from './xml/read.ts';
import { escapeText, markup, startTag } from './xml/write.ts';

const STATUS_NOTES = ['administrativeStatus', 'normativeAuthorization', 'usageStatus'];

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

function variantsOf(section: XmlElement): Variant[] {
  const groups = ['tig', 'ntig', 'termSec'].flatMap((name) => childrenNamed(section, name));
  return groups.map((group) => ({
    language: section.attributes['xml:lang'] ?? section.attributes.lang ?? '',
    segment: plainSegment(descendantsNamed(group, 'term').map(tidyText)[0] ?? ''),
    metadata: { notes: [...notesOf(section), ...notesOf(group)] },
    forbidden: descendantsNamed(group, 'termNote').some(
      (note) => STATUS_NOTES.includes(note.attributes.type ?? '') && termStatusOf(textOf(note)) === 'forbidden',
    ),
  }));
}

/** TBX 2008 and TBX 2019, which renamed the elements. */
export const tbxReader: MemoryReader = {
  extensions: ['tbx'],
  holdsTerms: true,
  async *read(input, { warn }) {
    const kind = { name: 'TBX', roots: ['martif', 'tbx'], records: ['termEntry', 'conceptEntry'] };
    for await (const entry of readRecords(input, kind, warn)) {
      const sections = [...childrenNamed(entry, 'langSet'), ...childrenNamed(entry, 'langSec')];
      yield {
        place: `line ${entry.line}`,
        variants: sections.flatMap(variantsOf),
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
