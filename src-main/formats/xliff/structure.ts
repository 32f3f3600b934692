import type { LanguagePair } from '../../../src-shared/memory.ts';
import { childNamed, childrenNamed, descendantsNamed, inherited, textOf, type XmlElement } from '../xml/element.ts';
import type { XmlKind } from '../xml/read.ts';

/** The records are the units of XLIFF 1.2 and 2. */
export const XLIFF: XmlKind = { name: 'XLIFF', roots: ['xliff'], records: ['trans-unit', 'unit'] };

/** As the file spells them. */
export function declaredLanguages(unit: XmlElement): Partial<LanguagePair> {
  return {
    source: inherited(unit, 'source-language') ?? inherited(unit, 'srcLang'),
    target: inherited(unit, 'target-language') ?? inherited(unit, 'trgLang'),
  };
}

export function segmentMarkers(element: XmlElement | undefined): XmlElement[] {
  return descendantsNamed(element, 'mrk').filter(({ attributes }) => attributes.mtype === 'seg');
}

export function byAttribute(elements: XmlElement[], attribute: string): Map<string | undefined, XmlElement> {
  return new Map(elements.map((element) => [element.attributes[attribute], element]));
}

/** The native code of an XLIFF 2 unit's tags, by its id. */
export function originalData(unit: XmlElement): Map<string | undefined, string> {
  return new Map(
    childrenNamed(childNamed(unit, 'originalData'), 'data').map((data) => [data.attributes.id, textOf(data)]),
  );
}

/** Finds the `sdl:seg` in which Trados describes the segment that a marker encloses. */
export function tradosDefinitions(unit: XmlElement): (marker: XmlElement) => XmlElement | undefined {
  const definitions = byAttribute(childrenNamed(childNamed(unit, 'seg-defs'), 'seg'), 'id');
  // Trados writes the space in the id of a split segment as an XML name would.
  return (marker) => definitions.get(marker.attributes.mid?.replaceAll('_x0020_', ' '));
}

/**
 * Whether an `sdl:seg` tells of no work on its segment: it has no confirmation level, or is a draft that came from
 * neither a translator, a memory nor a machine. A target that copies the source is then no translation.
 */
export function isUnworked(definition: XmlElement | undefined): boolean {
  const { conf = 'Unspecified', origin = 'not-translated' } = definition?.attributes ?? {};
  return conf === 'Unspecified' || (conf === 'Draft' && (origin === 'source' || origin === 'not-translated'));
}
