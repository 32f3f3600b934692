import type { SegmentOrigin, SegmentStatus } from '../../../../src-shared/translation-job.ts';
import { childNamed, childrenNamed, textOf, type XmlElement } from '../../xml/element.ts';
import type { Attributes } from '../xml-source.ts';
import { type Dialect, keyOfValue } from './dialect.ts';
import { qualifiedOrigin } from './standard.ts';

/** Any other status is a draft's. */
const STATUSES: Record<string, SegmentStatus> = {
  PartiallyEdited: 'draft',
  ManuallyConfirmed: 'confirmed',
  Reviewer1Confirmed: 'reviewed',
  Proofread: 'reviewed',
};

/** The statuses of drafts that nobody has edited. */
const ORIGINS: Record<string, SegmentOrigin | undefined> = { PreTranslated: 'match', MachineTranslated: 'machine' };

/** memoQ has one segment in each unit, and describes it in the unit's attributes. */
export function memoqDialect(transUnit: XmlElement): Dialect {
  const { 'mq:status': state = '', 'mq:percent': percent, 'mq:locked': lock = '', translate } = transUnit.attributes;
  const match = Number(percent) || undefined;
  const locked = ['locked', 'true'].includes(lock) || translate === 'no';
  const comments = childrenNamed(childNamed(transUnit, 'comments'), 'comment');
  const qualified = qualifiedOrigin(childNamed(transUnit, 'target')).origin;
  return {
    segmented: true,
    // Its tags are numbered anew on each side.
    keyOf: (element) => textOf(element) || undefined,
    read: ({ isPrefilled }) => ({
      status: isPrefilled && (state === '' || state === 'NotStarted') ? 'untranslated' : (STATUSES[state] ?? 'draft'),
      origin: ORIGINS[state] ?? qualified ?? (match ? 'match' : undefined),
      match,
      locked: locked || undefined,
      note: comments.flatMap((comment) => (comment.attributes.deleted === 'true' ? [] : [textOf(comment)])).join('\n'),
    }),
    write(rows) {
      const [unit, target]: Attributes[] = [{}, {}];
      for (const { change } of rows) {
        if (change?.restated) {
          const unedited = change.status === 'draft' && change.refilled && keyOfValue(ORIGINS, change.origin);
          unit['mq:status'] = unedited || (keyOfValue(STATUSES, change.status) ?? 'NotStarted');
        }
        if (change?.refilled) {
          unit['mq:percent'] = change.origin === 'match' ? change.match?.toFixed() : undefined;
          target['state-qualifier'] = change.origin === 'machine' ? 'mt-suggestion' : undefined;
        }
        if (change && change.locked !== locked) {
          unit.translate = change.locked ? 'no' : undefined;
          unit['mq:locked'] = change.locked ? 'locked' : undefined;
        }
      }
      return { unit, target };
    },
  };
}
