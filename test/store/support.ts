import { onTestFinished } from 'vitest';
import { Memory } from '../../src-main/store/memory.ts';
import type { Metadata } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { temporaryFolder } from '../support/folder.ts';

export const pair = (source: string, target: string, metadata?: Metadata) => ({
  source: plainSegment(source),
  target: plainSegment(target),
  metadata,
});

function closing(memory: Memory) {
  onTestFinished(() => memory.close());
  return memory;
}

export const newMemory = (languages = { source: 'en', target: 'fr' }) =>
  closing(Memory.create(temporaryFolder().file('m.exempla'), languages));

/** Another connection to the same file. */
export const reopened = (memory: Memory) => closing(Memory.open(memory.path));

export const sources = (memory: Memory) => [...memory.examples.texts()].map(({ source }) => source.text);
