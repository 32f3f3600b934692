import { qaPatterns } from '../../src-shared/api/translation-job-schemas.ts';
import type { QaPattern } from '../../src-shared/qa.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { requireReadable } from '../engine/proofing/qa/patterns.ts';
import type { Memory } from '../store/memory.ts';
import type { Setting } from '../store/settings.ts';

/** Each direction has its own, since they are written in its languages. */
function settingFor(direction: Direction): Setting<QaPattern[]> {
  return { key: `qa-patterns ${direction}`, schema: qaPatterns };
}

export function qaPatternsOf(memory: Memory, direction: Direction): QaPattern[] {
  return memory.settings.get(settingFor(direction)) ?? [];
}

export function setQaPatterns(memory: Memory, direction: Direction, patterns: QaPattern[]): void {
  for (const pattern of patterns) requireReadable(pattern);
  memory.settings.set(settingFor(direction), patterns);
}
