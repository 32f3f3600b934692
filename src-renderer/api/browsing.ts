import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import {
  type ExamplePage,
  type ExampleQuery,
  MAX_PAGE_SIZE,
  type MakeUp,
  type ReplacementPreview,
  type Selection,
} from '../../src-shared/browsing.ts';
import type { Replacement } from '../../src-shared/bulk-change.ts';
import type { HistoryEntry } from '../../src-shared/memory.ts';
import { type Client, reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange, useMemory } from './memory.ts';

/** Three blocks of rows are fetched at a time: the one in view, and one on either side. */
const BLOCK = 60;

/** It names what it answers, since it stays on show while the next is fetched. */
export interface Stretch extends ExamplePage {
  query: ExampleQuery;
  offset: number;
}

/** The results around one position in the list. */
export function useStretch(query: ExampleQuery, position: number): UseQueryResult<Stretch> {
  const offset = Math.max(0, Math.floor(position / BLOCK) - 1) * BLOCK;
  return useFollowing(['examples', query, offset], async (api) => {
    const page = await reply(api.examples.search.$post({ json: { query, offset, limit: 3 * BLOCK } }));
    return { ...page, query, offset };
  });
}

/** The ids of the results from one position to another, both included. */
export async function idsBetween(api: Client, query: ExampleQuery, first: number, last: number): Promise<number[]> {
  const ids: number[] = [];
  for (let offset = first; offset <= last; offset += MAX_PAGE_SIZE) {
    const json = { query, offset, limit: Math.min(MAX_PAGE_SIZE, last + 1 - offset) };
    for (const { id } of (await reply(api.examples.search.$post({ json }))).examples) ids.push(id);
  }
  return ids;
}

export function useHistory(id: number): UseQueryResult<HistoryEntry[]> {
  return useFollowing(['history', id], (api) => reply(api.examples[':id'].history.$get({ param: { id: `${id}` } })));
}

export function useMakeUp(): UseQueryResult<MakeUp> {
  return useFollowing(['make-up'], (api) => reply(api['make-up'].$get()));
}

export function useReplacementPreview(
  selection: Selection,
  replacement: Replacement,
): UseQueryResult<ReplacementPreview> {
  const json = { selection, replacement };
  const ask = (api: Client): Promise<ReplacementPreview> => reply(api.examples['replacement-preview'].$post({ json }));
  return useFollowing(['replacement', json], ask, replacement.find !== '');
}

/** Starts the download. */
export function useExportSelection(): UseMutationResult<void, Error, { selection: Selection; format: string }> {
  const { key } = useMemory();
  return useChange(async (api, { selection, format }) => {
    const { id } = await reply(api.selections.$post({ json: selection }));
    const href = `/api/export?memory=${key}&selection=${id}&format=${format}`;
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  });
}
