import { Hono } from 'hono';
import { directionOption, idParameter } from '../../../src-shared/api/schemas.ts';
import type { Env } from '../context.ts';
import { valid } from '../validation.ts';

export const jobRoutes = new Hono<Env>()
  .get('/jobs/:id', valid('param', idParameter), (c) =>
    c.json(c.env.workspace.current.jobs.get(c.req.valid('param').id)),
  )
  .post('/jobs/:id/cancel', valid('param', idParameter), async (c) =>
    c.json(await c.env.workspace.current.jobs.cancel(c.req.valid('param').id)),
  )
  .post('/training', valid('query', directionOption), async (c) =>
    c.json(await c.env.workspace.current.view(c.req.valid('query')).models.train(), 202),
  );
