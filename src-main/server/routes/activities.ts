import { Hono } from 'hono';
import { directionOption, idParameter } from '../../../src-shared/api/schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const activityRoutes = new Hono<Env>()
  .get('/jobs/:id', valid('param', idParameter), (c) => c.json(memoryOf(c).activities.get(c.req.valid('param').id)))
  .post('/jobs/:id/cancel', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).activities.cancel(c.req.valid('param').id)),
  )
  .post('/training', valid('query', directionOption), async (c) =>
    c.json(await memoryOf(c).training.start(c.req.valid('query').direction), 202),
  );
