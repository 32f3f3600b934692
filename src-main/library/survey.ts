// What is read of many memories at once. None of them is kept open.

import { basename } from 'node:path';
import { type Failure, failureOf } from '../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { KeyedMemory, ListedMemory, MemoryJobs } from '../../src-shared/workspace.ts';
import { summarise } from '../memory/open-memory.ts';
import { attempt } from '../store/files.ts';
import type { Memory } from '../store/memory.ts';
import { inodeAt, type Place } from '../store/place.ts';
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
  return survey(handles, paths, (memory, { terms, translationJobs }) => ({
    ...memory,
    terms: terms.count(),
    jobs: translationJobs.count(),
  }));
}

/** Of each memory that can be opened. */
export function listJobs(handles: Handles, paths: string[]): MemoryJobs[] {
  const all = survey(handles, paths, (memory, store) => ({ memory, jobs: store.translationJobs.all() }));
  return all.filter((each) => 'jobs' in each);
}

/** A memory that has another attached, and the id of that reference in it. */
export interface Borrower {
  name: string;
  path: string;
  reference: number;
}

/** Those among `paths` that have the memory at `place` as a reference. One that cannot be read is passed over. */
export function borrowersOf(handles: Handles, paths: string[], place: Place): Borrower[] {
  const others = new Map(paths.map((path) => [inodeAt(path), path]));
  for (const inode of [undefined, place.inode]) others.delete(inode);
  const found: Borrower[] = [];
  for (const path of others.values())
    attempt(() => {
      for (const { id, file } of handles.visit(path, ({ references }) => references.lenders()))
        if (inodeAt(file.path) === place.inode) found.push({ name: nameOf(path), path, reference: id });
    });
  return found;
}
