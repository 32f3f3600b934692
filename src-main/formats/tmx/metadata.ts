import type { Context, Metadata } from '../../../src-shared/memory.ts';
import { isoDate } from '../dates.ts';
import type { WrittenMetadata } from '../memory-format.ts';
import { childrenNamed, textOf, type XmlElement } from '../xml/element.ts';
import { escapeText, markup } from '../xml/write.ts';

/** Attributes of a unit that mean nothing to Exempla. They travel as the properties `tmx:tuid` and so on. */
const CARRIED = ['tuid', 'usagecount', 'lastusagedate'];

/** Holds one context as a query string: `before=…&after=…`. */
const CONTEXT_PROPERTY = 'x-exempla-context';

/** Of a unit: the name of its collection. In the header: one collection, as a query string: `name=…&settings=…`. */
export const COLLECTION_PROPERTY = 'x-exempla-collection';

function context(id?: string | null, before?: string | null, after?: string | null): Context[] {
  const given = Object.entries({ id, before, after }).filter(([, value]) => typeof value === 'string');
  return given.length > 0 ? [Object.fromEntries(given)] : [];
}

/** The metadata of a `tu` or a `tuv`. */
export function readMetadata(element: XmlElement): WrittenMetadata {
  const { attributes } = element;
  const properties: [string, string][] = [];
  const contexts: Context[] = [];
  for (const name of CARRIED) if (attributes[name]) properties.push([`tmx:${name}`, attributes[name]]);
  for (const prop of childrenNamed(element, 'prop')) {
    const { type = '' } = prop.attributes;
    if (type === CONTEXT_PROPERTY) {
      const fields = new URLSearchParams(textOf(prop));
      contexts.push(...context(fields.get('id'), fields.get('before'), fields.get('after')));
    } else if (type !== COLLECTION_PROPERTY) properties.push([type, textOf(prop)]);
  }
  // OmegaT's names.
  const [id, before, after] = ['id', 'prev', 'next'].map((name) => properties.find(([type]) => type === name)?.[1]);
  return {
    createdAt: attributes.creationdate,
    createdBy: attributes.creationid,
    changedAt: attributes.changedate,
    changedBy: attributes.changeid,
    notes: childrenNamed(element, 'note').map(textOf),
    properties,
    contexts: contexts.length > 0 ? contexts : context(id, before, after),
  };
}

function tmxDate(time: number | undefined): string | undefined {
  return isoDate(time)?.replace(/[-:]|\.\d+/g, '');
}

/** The attributes of a `tu`, and the elements that come before its variants. */
export function writeMetadata(metadata: Metadata): { attributes: XmlElement['attributes']; elements: string[] } {
  const attributes: XmlElement['attributes'] = {
    creationdate: tmxDate(metadata.createdAt),
    creationid: metadata.createdBy,
    changedate: tmxDate(metadata.changedAt),
    changeid: metadata.changedBy,
  };
  const elements = (metadata.notes ?? []).map((note) => markup('note', {}, escapeText(note)));
  for (const [type, value] of metadata.properties ?? []) {
    const carried = CARRIED.find((name) => type === `tmx:${name}`);
    if (carried && !attributes[carried]) attributes[carried] = value;
    else elements.push(markup('prop', { type }, escapeText(value)));
  }
  for (const { id, before, after } of metadata.contexts ?? []) {
    const fields = new URLSearchParams({ ...context(id, before, after)[0] });
    elements.push(markup('prop', { type: CONTEXT_PROPERTY }, escapeText(fields.toString())));
  }
  return { attributes, elements };
}
