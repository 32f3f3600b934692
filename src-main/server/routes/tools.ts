import { Hono } from 'hono';
import { toolChanges } from '../../../src-shared/api/tool-schemas.ts';
import type { Env } from '../context.ts';
import { valid } from '../validation.ts';

export const toolRoutes = new Hono<Env>()
  .get('/tools', (c) => c.json(c.env.tools.access()))
  .patch('/tools', valid('json', toolChanges), async (c) => {
    await c.env.tools.change(c.req.valid('json'));
    return c.json(c.env.tools.access());
  });
