import type { LanguagePair } from '../../../../../src-shared/memory.ts';
import { Finder } from './finder.ts';
import type { Hit, Query, Searched } from './query.ts';

export interface SearchRequest {
  languages: LanguagePair;
  changed: Searched[];
  gone: number[];
  query: Query;
}

export type SearchReply = { hits: Map<number, Hit> } | { failure: string };

let finder: Finder | undefined;

function answer({ languages, changed, gone, query }: SearchRequest): SearchReply {
  finder ??= new Finder(languages);
  finder.update(changed, gone);
  try {
    return { hits: finder.find(query) };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

self.onmessage = ({ data }: MessageEvent<SearchRequest>) => self.postMessage(answer(data));
