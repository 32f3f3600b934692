import { randomUUID } from 'node:crypto';
import { childNamed, descendantsNamed, textOf, type XmlElement } from '../../xml/element.ts';
import { applyEdits, type Edit } from '../text-file.ts';
import type { XmlSource } from '../xml-source.ts';

const PREFIX = 'lockTU_';

/** The markup of a tag up to its `xid`, and that. Text cannot pass for it, since its `<` is escaped. */
const REFERENCE = new RegExp(`(<(?:[\\w.-]+:)?x\\s[^<>]*?\\bxid\\s*=\\s*["'])(${PREFIX}[^"']*)`, 'g');

export const isLockedText = ({ attributes }: XmlElement): boolean => !!attributes.xid?.startsWith(PREFIX);

/** The tags within an element that stand for locked text. */
export const lockedTags = (element: XmlElement | undefined): XmlElement[] =>
  descendantsNamed(element, 'x').filter(isLockedText);

/**
 * Trados keeps locked text in units of its own, to which a tag refers by its `xid`. No two tags share a unit: the
 * `source`, the `seg-source` and the `target` have one each.
 */
export class LockedTexts {
  private readonly units = new Map<string | undefined, XmlElement>();

  constructor(
    private readonly xml: XmlSource,
    records: XmlElement[],
  ) {
    for (const record of records) {
      if (record.attributes.id?.startsWith(PREFIX)) this.units.set(record.attributes.id, record);
    }
  }

  textOf(xid: string | undefined): string {
    return textOf(childNamed(this.units.get(xid), 'source'));
  }

  /**
   * A unit's edits, changed so that the tags that they copy from its source have units of their own: those of the tags
   * that they overwrite, or else clones, each of which is put just before its original.
   */
  unshared(transUnit: XmlElement, edits: Edit[]): Edit[] {
    if (this.units.size === 0) return edits;
    const [source, segSource, target] = ['source', 'seg-source', 'target'].map((name) =>
      lockedTags(childNamed(transUnit, name)),
    );
    const taken = new Set([...source, ...segSource].map(({ attributes }) => attributes.xid));
    return edits.flatMap((edit) => {
      const kept = new Set(Array.from(edit.text.matchAll(REFERENCE), ([, , xid]) => xid));
      const freed = target
        .filter(({ opened }) => opened > edit.start && opened <= edit.end)
        .map(({ attributes: { xid = '' } }) => xid)
        .filter((xid) => !kept.has(xid) && !taken.has(xid));
      const clones: Edit[] = [];
      const ownXid = (xid: string): string => {
        const original = this.units.get(xid);
        if (!original || !taken.has(xid)) return xid;
        const twin = freed.findIndex((other) => this.textOf(other) === this.textOf(xid));
        if (twin >= 0) return freed.splice(twin, 1)[0];
        const id = PREFIX + randomUUID();
        clones.push(this.clone(original, id));
        return id;
      };
      const text = edit.text.replace(REFERENCE, (_, opening: string, xid: string) => opening + ownXid(xid));
      return [{ ...edit, text }, ...clones];
    });
  }

  private clone(original: XmlElement, id: string): Edit {
    const { xml } = this;
    const start = xml.start(original);
    const copy = applyEdits(xml.text, xml.setAttributes(original, { id }), { start, end: original.closed });
    return { start, end: start, text: copy + xml.indentation(original) };
  }
}
