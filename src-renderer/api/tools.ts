import { type UseMutationResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ToolAccess, ToolChanges } from '../../src-shared/api/tool-schemas.ts';
import { client, reply } from './client.ts';

const TOOLS = ['tools'];

export function useToolAccess(): ToolAccess | undefined {
  return useQuery({ queryKey: TOOLS, queryFn: (): Promise<ToolAccess> => reply(client.tools.$get()) }).data;
}

export function useToolChange(): UseMutationResult<ToolAccess, Error, ToolChanges> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json: ToolChanges): Promise<ToolAccess> => reply(client.tools.$patch({ json })),
    onSuccess: (access) => queries.setQueryData(TOOLS, access),
  });
}
