import { canonicalLanguage } from '../../../../src-shared/language.ts';
import { declaredLanguages, XLIFF } from '../../xliff/structure.ts';
import { childNamed, descendantsNamed, inherited, localName, type XmlElement } from '../../xml/element.ts';
import { parseRecords } from '../../xml/read.ts';
import { changedGroups, type UnitGroup } from '../changes.ts';
import type { DocumentFormat, DocumentOptions, OpenDocument } from '../document-format.ts';
import { type Edit, TextFile } from '../text-file.ts';
import { XML_DECLARATION, XmlSource } from '../xml-source.ts';
import { LockedTexts } from './locked-text.ts';
import { memoqDialect } from './memoq.ts';
import { addLimits } from './sizes.ts';
import { standardDialect } from './standard.ts';
import { TradosHeader, tradosDialect } from './trados.ts';
import { readTransUnit } from './trans-unit.ts';
import { readUnit } from './unit.ts';

type RecordGroup = UnitGroup & { record: XmlElement };

function ancestor(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return !element || localName(element) === name ? element : ancestor(element.parent, name);
}

/** The dialect is told by what a unit holds, since memoQ and Trados files are often named `.xlf`. */
function readRecord(
  record: XmlElement,
  xml: XmlSource,
  header: TradosHeader,
  locks: LockedTexts,
): UnitGroup | undefined {
  if (localName(record) === 'unit') return readUnit(record, xml);
  if (childNamed(record, 'seg-defs')) return readTransUnit(record, xml, tradosDialect(record, xml, header, locks));
  // Trados keeps a document's structure, and locked text, in units that it never shows.
  if (record.attributes.translate === 'no' && inherited(record, 'sdl:version')) return undefined;
  return readTransUnit(record, xml, inherited(record, 'xmlns:mq') ? memoqDialect(record) : standardDialect(record));
}

/** Names the target language wherever a unit gains a target without one. */
function languageEdits(xml: XmlSource, records: XmlElement[], language: string): Edit[] {
  const holders = new Map<XmlElement | undefined, string>();
  for (const record of records.filter((each) => !declaredLanguages(each).target)) {
    if (localName(record) === 'unit') holders.set(ancestor(record, 'xliff'), 'trgLang');
    else holders.set(ancestor(record, 'file'), 'target-language');
  }
  return [...holders].flatMap(([holder, name]) => (holder ? xml.setAttributes(holder, { [name]: language }) : []));
}

/** Units are placed by their original file's name if there are several, or if `isPacked` hides that name. */
export function openXliff(bytes: Uint8Array, options: DocumentOptions, isPacked = false): OpenDocument {
  const file = new TextFile(bytes, options, XML_DECLARATION);
  const [xml, header, warnings] = [new XmlSource(file.text), new TradosHeader(), new Set(file.warnings)];
  const kind = { ...XLIFF, records: [...XLIFF.records, ...TradosHeader.records, 'profiles'] };
  const groups: RecordGroup[] = [];
  const warn = (reason: string): unknown => warnings.add(`In the text that is shown, ${reason}.`);
  const all = [...parseRecords(file.text, options.name, kind, warn)];
  const locks = new LockedTexts(xml, all);
  const profiles = new Map<XmlElement | undefined, XmlElement>();
  for (const record of all) {
    if (localName(record) === 'profiles') profiles.set(record.parent, record);
    else if (TradosHeader.records.includes(localName(record))) header.add(record);
    else {
      const group = readRecord(record, xml, header, locks);
      if (!group?.units.length) continue;
      addLimits(record, group.units, profiles.get(ancestor(record, 'file')));
      groups.push({ units: group.units, edits: group.edits, record });
    }
  }
  if (groups.some(({ record }) => descendantsNamed(childNamed(record, 'source'), 'sub').length > 0)) {
    warnings.add('Some tags hold text of their own (<sub>). It is kept as it is, and is not translated.');
  }
  const files = groups.map(({ record }) => ancestor(record, 'file'));
  if (isPacked || files[0] !== files.at(-1)) {
    for (const [i, { units }] of groups.entries()) {
      for (const unit of units) unit.place = files[i]?.attributes.original?.split(/[/\\]/).at(-1) || undefined;
    }
  }
  const { source = '', target = '' } = groups[0] ? declaredLanguages(groups[0].record) : {};
  return {
    units: groups.flatMap(({ units }) => units),
    languages: { source: canonicalLanguage(source), target: canonicalLanguage(target) },
    encoding: file.encoding,
    warnings: [...warnings],
    write(translations) {
      const changed = changedGroups(groups, translations);
      const records = changed.map(({ group }) => group.record);
      return file.write([
        ...changed.flatMap(({ group, edits }) => locks.unshared(group.record, edits)),
        ...languageEdits(xml, records, options.languages.target),
      ]);
    },
  };
}

export const xliffFormats: DocumentFormat[] = [
  { name: 'XLIFF', extensions: ['xlf', 'xliff'], open: openXliff },
  { name: 'SDLXLIFF', extensions: ['sdlxliff'], open: openXliff },
  { name: 'MQXLIFF', extensions: ['mqxliff'], open: openXliff },
];
