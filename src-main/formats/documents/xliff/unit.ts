import type { SegmentStatus } from '../../../../src-shared/translation-job.ts';
import { originalData } from '../../xliff/structure.ts';
import { childNamed, childrenNamed, inherited, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import type { Change, UnitGroup } from '../changes.ts';
import { giveRole, roleInXliff } from '../roles.ts';
import type { Attributes, XmlSource } from '../xml-source.ts';
import { keyOfValue } from './dialect.ts';
import { commentMarkers, XliffSegment } from './segment.ts';
import { targetEdits } from './target.ts';

/** Any other state is a draft's. */
const STATUSES: Record<string, SegmentStatus> = { translated: 'confirmed', reviewed: 'reviewed', final: 'reviewed' };

/** The core of XLIFF 2 has no word for an origin, and leaves such things to `subState`. */
const MACHINE = 'exempla:mt';

/** Characters that XML forbids are written as `cp` elements. */
function escapeWithCodePoints(text: string, prefix: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML 1.0 forbids
  const parts = text.split(/([\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF])/);
  const hex = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return parts.map((part, i) => (i % 2 ? `<${prefix}cp hex="${hex(part)}"/>` : escapeText(part))).join('');
}

/** A `subState` needs a `state`, and lapses with it. */
function stateOf({ attributes }: XmlElement, { status, origin, restated, refilled }: Change): Attributes {
  const state = restated ? (keyOfValue(STATUSES, status) ?? 'initial') : (attributes.state ?? 'initial');
  const wasMachine = attributes.subState === MACHINE;
  if (status !== 'untranslated' && (refilled ? origin === 'machine' : wasMachine)) return { state, subState: MACHINE };
  return restated || wasMachine ? { state, subState: undefined } : {};
}

/** A unit of XLIFF 2. */
export function readUnit(unitElement: XmlElement, xml: XmlSource): UnitGroup {
  const data = originalData(unitElement);
  const notes = childrenNamed(childNamed(unitElement, 'notes'), 'note').map((note) => textOf(note).trim());
  const locked = inherited(unitElement, 'translate') === 'no' || undefined;
  const rows = childrenNamed(unitElement, 'segment').flatMap((element) => {
    const [source, target] = [childNamed(element, 'source'), childNamed(element, 'target')];
    const segment = source && new XliffSegment(xml, source, target, { data });
    if (!segment?.hasText) return [];
    const { state = '', subState } = element.attributes;
    const comments = [source, target].flatMap(commentMarkers).map(({ attributes }) => attributes.value);
    const unit = segment.unit({
      status: STATUSES[state] ?? (segment.isPrefilled ? 'untranslated' : 'draft'),
      origin: subState === MACHINE ? 'machine' : undefined,
      locked,
      note: [...new Set([...notes, ...comments])].filter(Boolean).join('\n'),
    });
    if (unitElement.attributes.name) unit.key = unitElement.attributes.name;
    giveRole(unit, roleInXliff(unitElement));
    return [{ element, segment, unit }];
  });
  return {
    units: rows.map(({ unit }) => unit),
    edits: (changes) => [
      ...xml.setAttributes(
        unitElement,
        locked && changes.some((change) => change && !change.locked) ? { translate: 'yes' } : {},
      ),
      ...rows.flatMap(({ element, segment }, i) => {
        const change = changes[i];
        if (!change) return [];
        const prefix = element.name.slice(0, -'segment'.length);
        const content = change.retyped
          ? segment.markup(change.target, (text) => escapeWithCodePoints(text, prefix))
          : undefined;
        return [
          ...xml.setAttributes(element, stateOf(element, change)),
          ...targetEdits(xml, { source: segment.sourceElement, target: segment.targetElement }, content),
        ];
      }),
    ],
  };
}
