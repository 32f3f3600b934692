import type { SegmentStatus } from '../../../../src-shared/translation-job.ts';
import { childNamed, inherited, type XmlElement } from '../../xml/element.ts';
import type { Attributes } from '../xml-source.ts';
import type { Dialect, Row } from './dialect.ts';
import type { Marks, XliffSegment } from './segment.ts';

/** From the least advanced to the most. */
const STATES: [SegmentStatus, string][] = [
  ['untranslated', 'needs-translation'],
  ['draft', 'needs-review-translation'],
  ['confirmed', 'translated'],
  ['reviewed', 'signed-off'],
];

/** The states that say that the text has yet to be translated. */
const NOT_BEGUN = ['new', 'needs-translation', 'needs-l10n'];

function statusOf(state: string | undefined, approved: string | undefined, segment: XliffSegment): SegmentStatus {
  if (state === 'signed-off' || state === 'final') return 'reviewed';
  if (state === 'translated' || (!state && approved === 'yes')) return 'confirmed';
  if (segment.isPrefilled && (!state || NOT_BEGUN.includes(state))) return 'untranslated';
  return state || approved === 'no' ? 'draft' : 'confirmed';
}

export function qualifiedOrigin(target: XmlElement | undefined): Marks {
  const qualifier = target?.attributes['state-qualifier'] ?? '';
  if (qualifier === 'mt-suggestion' || qualifier === 'leveraged-mt') return { origin: 'machine' };
  if (qualifier === 'exact-match') return { origin: 'match', match: 100 };
  return /^(fuzzy-match|id-match|leveraged-tm|tm-suggestion)$/.test(qualifier) ? { origin: 'match' } : {};
}

function qualifierOf(rows: Row[], version: string | undefined): string | undefined {
  const marks = rows.map(({ unit, change }) => (change?.refilled ? change : unit));
  if (marks.some(({ origin }) => origin === 'machine')) return version === '1.2' ? 'mt-suggestion' : 'leveraged-mt';
  if (marks.some(({ origin }) => origin !== 'match')) return undefined;
  return marks.every(({ match = 0 }) => match >= 100) ? 'exact-match' : 'fuzzy-match';
}

/** XLIFF 1.2 as its standard has it: one state for all of a unit's segments. */
export function standardDialect(transUnit: XmlElement): Dialect {
  const target = childNamed(transUnit, 'target');
  const { approved } = transUnit.attributes;
  const locked = inherited(transUnit, 'translate') === 'no' || undefined;
  return {
    read: (segment) => ({
      status: statusOf(target?.attributes.state, approved, segment),
      ...qualifiedOrigin(target),
      locked,
    }),
    write(rows) {
      const [unit, attributes]: Attributes[] = [{}, {}];
      if (rows.some(({ change }) => change?.restated)) {
        const statuses = new Set(rows.map((row) => (row.change ?? row.unit).status));
        const least = STATES.findIndex(([status]) => statuses.has(status));
        attributes.state = STATES[least][1];
        if (approved) unit.approved = least >= 2 ? 'yes' : 'no';
      }
      if (rows.some(({ change }) => change?.refilled)) {
        attributes['state-qualifier'] = qualifierOf(rows, inherited(transUnit, 'version'));
      }
      // A lock is not written: tools leave out the target of a unit that is not to be translated.
      if (locked && rows.some(({ change }) => change && !change.locked)) unit.translate = 'yes';
      return { unit, target: attributes };
    },
  };
}
