import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { PreferenceFile } from '../memory/preference-file.ts';
import type { Workspace } from '../memory/workspace.ts';
import type { ToolServer } from './tools/tool-server.ts';

/** What every route finds in `c.env`. */
export interface Services {
  workspace: Workspace;
  preferences: PreferenceFile;
  tools: ToolServer;
}

export interface Env {
  Bindings: Services & Pick<HttpBindings, 'incoming'>;
}

/** The memory that a request is about. */
export function memoryOf(c: Context<Env>): OpenMemory {
  return c.env.workspace.current;
}
