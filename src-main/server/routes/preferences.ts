import { Hono } from 'hono';
import { type Preferences, preferenceChanges } from '../../../src-shared/api/schemas.ts';
import { toolChanges } from '../../../src-shared/api/tool-schemas.ts';
import type { Env } from '../context.ts';
import { valid } from '../validation.ts';

export const preferenceRoutes = new Hono<Env>()
  .get('/preferences', (c) => c.json(preferenceChanges.parse(c.env.workspace.preferences.read()) as Preferences))
  .patch('/preferences', valid('json', preferenceChanges), (c) => {
    c.env.workspace.preferences.update(c.req.valid('json'));
    return c.body(null, 204);
  })
  .get('/tools', (c) => c.json(c.env.tools.access()))
  .patch('/tools', valid('json', toolChanges), async (c) => {
    await c.env.tools.change(c.req.valid('json'));
    return c.json(c.env.tools.access());
  });
