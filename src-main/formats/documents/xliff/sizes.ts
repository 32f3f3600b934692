import { type LengthLimit, lengthIn } from '../../../../src-shared/length-limit.ts';
import { childNamed, childrenNamed, inherited, localName, textOf, type XmlElement } from '../../xml/element.ts';
import type { DocumentUnit } from '../document-format.ts';
import { limitOf } from '../limits.ts';

/** The values of `size-unit` that count text. Its default is `pixel`, which cannot be measured without the font. */
const SIZE_UNITS: Record<string, LengthLimit['unit'] | undefined> = {
  char: 'characters',
  glyph: 'characters',
  byte: 'utf-8',
};

/** The standard profiles of XLIFF 2's module for size and length restrictions. */
const PROFILES: Record<string, LengthLimit['unit'] | undefined> = {
  'xliff:codepoints': 'characters',
  'xliff:utf8': 'utf-8',
  'xliff:utf16': 'utf-16',
  'xliff:utf32': 'utf-32',
};

/** A `group` of XLIFF 1.2 gives its units their defaults. */
function limitsOfTransUnit(unit: XmlElement): LengthLimit[] {
  const measure = SIZE_UNITS[inherited(unit, 'size-unit') ?? ''];
  return [
    ...(measure ? limitOf(measure, inherited(unit, 'maxwidth'), inherited(unit, 'minwidth')) : []),
    ...limitOf('utf-8', inherited(unit, 'maxbytes'), inherited(unit, 'minbytes')),
    ...limitOf('characters', unit.attributes['mq:maxlengthchars']),
  ];
}

/** A restriction of XLIFF 2 is written `[min,]max`. */
function restrictionsOf({ attributes }: XmlElement, profiles: XmlElement | undefined): LengthLimit[] {
  return Object.entries(attributes).flatMap(([name, value = '']) => {
    const kind = /:(size|storage)Restriction$/.exec(name)?.[1];
    if (!kind) return [];
    const { generalProfile, storageProfile } = profiles?.attributes ?? {};
    const unit = PROFILES[kind === 'size' ? generalProfile || 'xliff:codepoints' : storageProfile || 'xliff:utf8'];
    const [max, min] = value.split(',').reverse();
    return unit ? limitOf(unit, max, min) : [];
  });
}

/** What stands between the segments of a unit. */
function gapsOf(record: XmlElement): string {
  const ignorable = childrenNamed(record, 'ignorable').map((gap) =>
    textOf(childNamed(gap, 'target') ?? childNamed(gap, 'source')),
  );
  const between = childNamed(record, 'seg-source')?.children.filter((node) => typeof node === 'string') ?? [];
  return [...ignorable, ...between].join('');
}

/** Gives the segments of a record their limits. In XLIFF 2, that of a group or a file holds for all its text together. */
export function addLimits(record: XmlElement, units: DocumentUnit[], profiles: XmlElement | undefined): void {
  const own = localName(record) === 'unit' ? restrictionsOf(record, profiles) : limitsOfTransUnit(record);
  const limits = own.map((limit) =>
    units.length > 1 ? { ...limit, scope: record.opened, taken: lengthIn(limit.unit, gapsOf(record)) } : limit,
  );
  for (let holder = record.parent; holder; holder = holder.parent)
    for (const limit of restrictionsOf(holder, profiles)) limits.push({ ...limit, scope: holder.opened });
  if (limits.length > 0) for (const unit of units) unit.limits = limits;
}
