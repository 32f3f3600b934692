import { Hono } from 'hono';
import { type Preferences, preferenceChanges } from '../../../src-shared/api/schemas.ts';
import type { Env } from '../context.ts';
import { valid } from '../validation.ts';

export const preferenceRoutes = new Hono<Env>()
  .get('/preferences', (c) => c.json(preferenceChanges.parse(c.env.preferences.read()) as Preferences))
  .patch('/preferences', valid('json', preferenceChanges), (c) => {
    c.env.preferences.update(c.req.valid('json'));
    return c.body(null, 204);
  });
