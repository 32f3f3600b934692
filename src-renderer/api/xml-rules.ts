import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { Direction } from '../../src-shared/translation-job.ts';
import { TRIED_RULES_FILE, type XmlChoice, type XmlPreview, type XmlRules } from '../../src-shared/xml-rules.ts';
import { reply } from './client.ts';
import { useApi, useMemory } from './memory.ts';
import { fileKey, type NewDocuments, readingQuery, uploadOf } from './translation-jobs.ts';

/** Files of which some are XML of one kind. */
export interface XmlFiles extends NewDocuments {
  kind: string;
  direction: Direction;
}

/** Without `choices`, the files are read with those that are kept. The last answer stands until the next is there. */
export function useXmlPreview(
  { files, encoding, kind, direction }: XmlFiles,
  choices?: XmlChoice[],
): UseQueryResult<XmlPreview> {
  const api = useApi();
  const query = { kind, direction, ...readingQuery(encoding) };
  const tried = choices ? [new File([JSON.stringify({ kind, choices })], TRIED_RULES_FILE)] : [];
  return useQuery({
    queryKey: ['xml-preview', useMemory().key, files.map(fileKey), query, choices],
    queryFn: () => reply(api['xml-previews'].$post({ query }, uploadOf([...files, ...tried]))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useSaveXmlRules(): UseMutationResult<unknown, Error, XmlRules> {
  const api = useApi();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json) => reply(api['xml-rules'].$put({ json })),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['document-previews'] }),
  });
}
