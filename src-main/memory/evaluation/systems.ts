// Translations that were made elsewhere, which an evaluation scores beside the engines'.

import { UserError } from '../../../src-shared/errors.ts';
import { MAX_SYSTEM_NAME_LENGTH, MAX_SYSTEMS, type OtherSystem } from '../../../src-shared/evaluation.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import { ENGINE_NAMES } from '../../../src-shared/suggestion.ts';

/** Which of a file's lines, or other units, are segments of the test set. The others had no source or no reference. */
export interface Kept {
  positions: number[];
  total: number;
}

/** The file has a line for each line of the test set, or else for each that was kept. */
export function outputsIn(file: string, lines: string[], { positions, total }: Kept): string[] {
  const filled = lines.findLastIndex((line) => line.trim()) + 1;
  if (filled <= total && lines.length > positions[positions.length - 1]) return positions.map((at) => lines[at]);
  if (filled <= positions.length && lines.length >= positions.length) return lines.slice(0, positions.length);
  throw new UserError(
    'line-counts',
    `${file} has ${lines.length} lines, but the test set has ${total}. Give one line for each segment.`,
    { file, lines: lines.length, count: total },
  );
}

export function checkSystems(systems: OtherSystem[], segments: number | undefined): void {
  const refuse = (message: string): never => {
    throw new UserError('invalid', message);
  };
  if (systems.length > MAX_SYSTEMS) refuse(`An evaluation takes at most ${MAX_SYSTEMS} other systems.`);
  const taken = new Set<string>(ENGINE_NAMES);
  for (const { name, outputs } of systems) {
    if (segments === undefined) refuse(`The system "${name}" needs a test set, which its lines translate.`);
    if (!name.trim() || name.length > MAX_SYSTEM_NAME_LENGTH)
      refuse(`A system needs a name of 1 to ${MAX_SYSTEM_NAME_LENGTH} characters.`);
    if (taken.has(name.toLowerCase()) || name.endsWith('(outside)'))
      refuse(`"${name}" is the name of an engine or of another system. Choose another.`);
    taken.add(name.toLowerCase());
    if (outputs.length !== segments)
      refuse(`The system "${name}" has ${outputs.length} outputs for ${segments} segments.`);
    const long = outputs.findIndex(({ length }) => length > 2 * MAX_SEGMENT_LENGTH);
    if (long >= 0) refuse(`Output ${long + 1} of "${name}" is longer than ${2 * MAX_SEGMENT_LENGTH} characters.`);
  }
}
