import { plainSegment, sameSegment } from '../../../src-shared/segment.ts';
import type { DocumentUnit, OpenDocument, UnitTranslation } from './document-format.ts';
import type { Edit } from './text-file.ts';

/** A translation that differs from what a bilingual file holds. */
export interface Change extends UnitTranslation {
  locked: boolean;
  /** Whether the target itself differs. */
  retyped: boolean;
  /** Whether the target or its status does, so that the file's own word for the status no longer stands. */
  restated: boolean;
  /** Whether the target has another origin or match rate. */
  refilled: boolean;
}

/** The units of a bilingual file that share markup: the segments of an XLIFF unit, or the forms of a plural. */
export interface UnitGroup {
  units: DocumentUnit[];
  /** Takes an entry for each unit. At least one is defined. */
  edits(changes: (Change | undefined)[]): Edit[];
}

function changeOf(unit: DocumentUnit, translation: UnitTranslation | undefined): Change | undefined {
  if (!translation) return undefined;
  const { target, status, origin = 'file', match = unit.match, locked = !!unit.locked } = translation;
  const retyped = !sameSegment(target, unit.target ?? plainSegment(''));
  const restated = retyped || status !== unit.status;
  // Nobody typed a target that the file already holds.
  const isOwn = origin === 'file' || (origin === 'typed' && !retyped);
  const refilled = !isOwn && (origin !== unit.origin || match !== unit.match);
  if (!restated && !refilled && locked === !!unit.locked) return undefined;
  return { target, status, origin, match: translation.match, locked, retyped, restated, refilled };
}

/** The groups that translations change, each with its edits. */
export function changedGroups<Group extends UnitGroup>(
  groups: Group[],
  translations: Parameters<OpenDocument['write']>[0],
): { group: Group; edits: Edit[] }[] {
  let next = 0;
  return groups.flatMap((group) => {
    const changes = group.units.map((unit) => changeOf(unit, translations[next++]));
    const edits = changes.some(Boolean) ? group.edits(changes) : [];
    return edits.length > 0 ? [{ group, edits }] : [];
  });
}
