import type { SegmentOrigin, SegmentRole, SegmentStatus } from '../../../../src-shared/translation-job.ts';
import { isUnworked, tradosDefinitions } from '../../xliff/structure.ts';
import { childNamed, childrenNamed, descendantsNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { markup, startTag } from '../../xml/write.ts';
import type { Change } from '../changes.ts';
import { roleNamed } from '../roles.ts';
import type { Edit } from '../text-file.ts';
import type { Attributes, XmlSource } from '../xml-source.ts';
import { type Dialect, keyOfValue } from './dialect.ts';
import type { LockedTexts } from './locked-text.ts';
import { commentMarkers, type Marks } from './segment.ts';

/** Any other confirmation level is a draft's. */
const STATUSES: Record<string, SegmentStatus> = {
  Draft: 'draft',
  Translated: 'confirmed',
  ApprovedTranslation: 'reviewed',
  ApprovedSignOff: 'reviewed',
};

const ORIGINS: Record<string, SegmentOrigin | undefined> = {
  tm: 'match',
  'document-match': 'match',
  'auto-aligned': 'match',
  mt: 'machine',
  nmt: 'machine',
  amt: 'machine',
  'auto-propagated': 'propagated',
  source: 'source',
};

const ORIGIN_ATTRIBUTES = ['origin', 'origin-system', 'percent', 'struct-match', 'text-match'];

const NO_ORIGIN: Attributes = Object.fromEntries(ORIGIN_ATTRIBUTES.map((name) => [name, undefined]));

/** What a Trados file defines ahead of its units. */
export class TradosHeader {
  static readonly records = ['tag', 'cmt-def', 'cxt-def', 'cxts'];
  /** A later `file` defines its own tags under the same ids. */
  private readonly tags = new Map<string | undefined, XmlElement>();
  private readonly comments = new Map<string | undefined, string>();
  private readonly contexts = new Map<string | undefined, SegmentRole | undefined>();
  /** A group names its contexts ahead of its units. */
  private group?: { element?: XmlElement; role?: SegmentRole };

  add(record: XmlElement): void {
    const { id } = record.attributes;
    if (localName(record) === 'tag') this.tags.set(id, record);
    else if (localName(record) === 'cxt-def') this.contexts.set(id, roleNamed(record.attributes.type));
    else if (localName(record) === 'cxts') {
      const roles = childrenNamed(record, 'cxt').map(({ attributes }) => this.contexts.get(attributes.id));
      this.group = { element: record.parent, role: roles.find(Boolean) };
    } else this.comments.set(id, descendantsNamed(record, 'Comment').map(textOf).join('\n'));
  }

  /** The native code of a tag. */
  code(id: string | undefined, part: 'bpt' | 'ept' | 'ph'): string {
    return textOf(childNamed(this.tags.get(id), part));
  }

  roleOf({ parent }: XmlElement): SegmentRole | undefined {
    return parent === this.group?.element ? this.group?.role : undefined;
  }

  comment(id: string | undefined): string {
    return this.comments.get(id) ?? '';
  }
}

function marksOf({ attributes }: XmlElement): Marks {
  const { conf = '', origin = '', percent, locked } = attributes;
  const inContext = attributes['text-match'] === 'SourceAndTarget' || origin === 'document-match';
  return {
    status: STATUSES[conf] ?? 'draft',
    origin: ORIGINS[origin],
    match: percent === '100' && inContext ? 101 : Number(percent) || undefined,
    locked: locked?.toLowerCase() === 'true' || undefined,
  };
}

/** The origin attributes that a change sets. */
function originOf(change: Change, old: Marks): Attributes | undefined {
  const { status, origin, retyped, refilled } = change;
  if (status === 'untranslated') return retyped ? NO_ORIGIN : undefined;
  // An edited match keeps its rate, and edited machine translation its mark.
  if (!refilled)
    return retyped && old.origin !== 'machine' ? { origin: 'interactive', 'origin-system': undefined } : undefined;
  const match = origin === 'propagated' ? 100 : origin === 'match' ? change.match : undefined;
  return {
    ...NO_ORIGIN,
    origin: keyOfValue(ORIGINS, origin) ?? 'interactive',
    'origin-system': origin === 'match' || origin === 'machine' ? 'Exempla' : undefined,
    percent: match ? Math.min(match, 100).toFixed() : undefined,
    'text-match': match && match > 100 ? 'SourceAndTarget' : undefined,
  };
}

/** Puts the origin that is being replaced at the head of the segment's chain of earlier ones. */
function rememberOrigin(xml: XmlSource, definition: XmlElement): Edit[] {
  const name = definition.name.replace(/seg$/, 'prev-origin');
  const old = Object.fromEntries(ORIGIN_ATTRIBUTES.map((key) => [key, definition.attributes[key]]));
  const earlier = childNamed(definition, 'prev-origin');
  if (earlier) {
    return [
      { start: xml.start(earlier), end: earlier.closed, text: `${startTag(name, old)}${xml.outer(earlier)}</${name}>` },
    ];
  }
  const [text, value] = [markup(name, old, ''), childNamed(definition, 'value')];
  if (!value) return [xml.setContent(definition, xml.inner(definition) + text)];
  return [{ start: xml.start(value), end: xml.start(value), text }];
}

function definitionEdits(xml: XmlSource, definition: XmlElement, change: Change): Edit[] {
  const old = marksOf(definition);
  const origin = originOf(change, old);
  const attributes: Attributes = {
    ...(change.locked !== !!old.locked && { locked: change.locked ? 'true' : undefined }),
    ...(change.restated && { conf: keyOfValue(STATUSES, change.status) }),
    ...origin,
  };
  const replaced = origin && definition.attributes.origin && origin.origin !== definition.attributes.origin;
  return [...xml.setAttributes(definition, attributes), ...(replaced ? rememberOrigin(xml, definition) : [])];
}

/** Trados describes each segment in an `sdl:seg`. */
export function tradosDialect(
  transUnit: XmlElement,
  xml: XmlSource,
  header: TradosHeader,
  locks: LockedTexts,
): Dialect {
  const definitionOf = tradosDefinitions(transUnit);
  const general = childrenNamed(transUnit, 'cmt').map(({ attributes }) => attributes.id);
  return {
    segmented: true,
    codeOf: ({ attributes }, kind) =>
      header.code(attributes.id, ({ open: 'bpt', close: 'ept', empty: 'ph' } as const)[kind]),
    lockedTextOf: ({ attributes }) => locks.textOf(attributes.xid),
    read(segment) {
      const { sourceElement, targetElement } = segment;
      const definition = definitionOf(sourceElement);
      const markers = [sourceElement, targetElement].flatMap(commentMarkers);
      const comments = new Set([...general, ...markers.map(({ attributes }) => attributes['sdl:cid'])]);
      const marks: Marks = definition ? marksOf(definition) : { status: 'draft' };
      if (segment.isPrefilled && isUnworked(definition)) marks.status = 'untranslated';
      marks.note = Array.from(comments, (id) => header.comment(id)).join('\n');
      marks.role = header.roleOf(transUnit);
      return marks;
    },
    write: (rows) => ({
      edits: rows.flatMap(({ segment, change }) => {
        const definition = definitionOf(segment.sourceElement);
        return change && definition ? definitionEdits(xml, definition, change) : [];
      }),
    }),
  };
}
