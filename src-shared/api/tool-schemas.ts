import { z } from 'zod';

export const DEFAULT_TOOL_PORT = 2738;

const port = z.number().int().min(1024).max(65_535);

/** A stored value that this release cannot read falls back to its default. */
export const storedToolSettings = z.object({
  enabled: z.boolean().catch(false),
  port: port.catch(DEFAULT_TOOL_PORT),
  key: z.string().min(16).optional().catch(undefined),
});

export const toolChanges = z.object({ enabled: z.boolean(), port, newKey: z.literal(true) }).partial();

export type ToolChanges = z.infer<typeof toolChanges>;

/** Whether other translation tools can ask the open memory, and how. */
export interface ToolAccess {
  port: number;
  /** Present while they can. */
  serving?: { address: string; key: string };
  /** Why they cannot, though the user has turned it on. */
  error?: string;
}
