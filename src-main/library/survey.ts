// What is read of many memories at once. None of them is kept open.

import { basename } from 'node:path';
import { type Failure, failureOf } from '../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { KeyedMemory, ListedMemory, MemoryJobs } from '../../src-shared/workspace.ts';
import { summarise } from '../memory/open-memory.ts';
import type { Memory } from '../store/memory.ts';
import type { Handles } from './handles.ts';

const nameOf = (path: string): string => basename(path, MEMORY_EXTENSION);

/** By name. Of a memory that cannot be read, it gives the cause. */
function survey<Facts>(
  handles: Handles,
  paths: string[],
  read: (memory: KeyedMemory, store: Memory) => Facts,
): (Facts | ({ name: string } & Failure))[] {
  return paths
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .map((path) => {
      try {
        return handles.visit(path, (store) => read({ ...summarise(store, path), key: store.place.key }, store));
      } catch (error) {
        return { name: nameOf(path), ...failureOf(error) };
      }
    });
}

export function listMemories(handles: Handles, paths: string[]): ListedMemory[] {
  return survey(handles, paths, (memory) => memory);
}

/** Of each memory that can be opened. */
export function listJobs(handles: Handles, paths: string[]): MemoryJobs[] {
  const all = survey(handles, paths, (memory, store) => ({ memory, jobs: store.translationJobs.all() }));
  return all.filter((each) => 'jobs' in each);
}
