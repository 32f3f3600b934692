import { Hono } from 'hono';
import { z } from 'zod';
import { fileOptions, idParameter, segment } from '../../../src-shared/api/schemas.ts';
import { MINING_THRESHOLD } from '../../../src-shared/mining.ts';
import { DOUBTFUL } from '../../../src-shared/pairing.ts';
import { authorOf, type Env, erases, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

/** The most rows that one edit brings. */
const MAX_ROWS = 1000;

const whole = z.number().int().min(0);
const probability = z.number().min(0).max(1);
const row = z.object({
  source: z.array(segment),
  target: z.array(segment),
  confidence: probability,
  corrected: z.boolean().optional(),
  verdict: z.enum(['confirmed', 'left-out']).optional(),
});
const edit = z.object({ version: whole, start: whole, count: whole, rows: z.array(row).max(MAX_ROWS) });
const adoption = z.object({ collection: z.string(), min: probability.default(DOUBTFUL) });
const byId = valid('param', idParameter);

const miningOptions = fileOptions.pick({ encoding: true }).extend({
  sources: z.coerce.number().int().min(1).default(1),
  min: z.coerce.number().min(0).max(1).default(MINING_THRESHOLD),
});

export const pairingRoutes = new Hono<Env>()
  .get('/pairings', (c) => c.json(memoryOf(c).pairings.list()))
  .post('/pairings', valid('query', fileOptions.pick({ encoding: true })), async (c) =>
    c.json(await memoryOf(c).pairings.start(uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  )
  .get('/pairings/:id', byId, (c) => c.json(memoryOf(c).pairings.get(c.req.valid('param').id)))
  .patch('/pairings/:id', byId, valid('json', edit), (c) => {
    const { version, ...change } = c.req.valid('json');
    memoryOf(c).pairings.edit(c.req.valid('param').id, version, change);
    return c.body(null, 204);
  })
  .delete('/pairings/:id', erases, byId, (c) => {
    memoryOf(c).pairings.erase(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .post('/pairings/:id/examples', byId, valid('json', adoption), (c) => {
    const { collection, min } = c.req.valid('json');
    const input = { id: c.req.valid('param').id, collection, least: min, author: authorOf(c) };
    return c.json(memoryOf(c).pairings.adopt(input), 202);
  })
  .post('/mining', valid('query', miningOptions), async (c) =>
    c.json(await memoryOf(c).pairings.mine(uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  );
