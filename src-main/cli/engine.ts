import { Option } from 'commander';
import type { EngineName } from '../../src-shared/suggestion.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { inForeground, type MemoryRunner } from '../background/memory-runner.ts';
import { prepareEngine } from '../memory/engines/prepare.ts';
import type { EngineSeed } from '../memory/engines/update.ts';
import type { Readiness } from '../memory/models/snapshot.ts';
import { withProgress } from './progress.ts';

/** Runs long work on a memory, with a progress bar. */
export function runOnMemory<Result>(
  path: string,
  threads: number,
  work: (runner: MemoryRunner) => Promise<Result>,
): Promise<Result> {
  return withProgress((report) => inForeground(path, { threads, report }, work));
}

/** Loads what a command needs of a memory's models, and first builds what is missing. */
export function loadEngine(
  path: string,
  readiness: Readiness,
  threads: number,
  direction: Direction = 'forward',
): Promise<EngineSeed> {
  return runOnMemory(path, threads, (runner) => prepareEngine(readiness, runner, { direction }));
}

export function reverseOption(): Option {
  return new Option('--reverse', 'use the memory the other way, from its target language to its source language');
}

export function directionOf({ reverse }: { reverse?: boolean }): Direction {
  return reverse ? 'reverse' : 'forward';
}

export function enginesOption(description: string, choices: readonly EngineName[]): Option {
  return new Option('--engine <name...>', description).choices(choices);
}
