import type { HttpBindings } from '@hono/node-server';
import type { Workspace } from '../workspace/workspace.ts';
import type { PreferenceFile } from './preference-file.ts';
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
