import { Hono } from 'hono';
import { z } from 'zod';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { FAULT_KINDS } from '../../../src-shared/audit.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const kind = z.enum(FAULT_KINDS);
const queue = z.object({ kind: kind.optional(), limit: z.coerce.number().int().min(0).max(1000).default(100) });

export const auditRoutes = new Hono<Env>()
  .post('/audit', valid('json', z.object({ collection: z.number().int().optional() })), (c) =>
    c.json(memoryOf(c).audit.start(c.req.valid('json')), 202),
  )
  .get('/audit', valid('query', queue), (c) => {
    const { kind, limit } = c.req.valid('query');
    return c.json(memoryOf(c).audit.queue(kind, limit));
  })
  .post('/audit/fixes', valid('json', z.object({ kind })), async (c) =>
    c.json(await memoryOf(c).audit.fixAll(c.req.valid('json').kind, authorOf(c))),
  )
  .post(
    '/audit/findings/:id/keep-only',
    valid('param', idParameter),
    valid('json', z.object({ example: z.int() })),
    async (c) =>
      c.json(await memoryOf(c).audit.keepOnly(c.req.valid('param').id, c.req.valid('json').example, authorOf(c))),
  )
  .patch('/audit/findings/:id', valid('param', idParameter), valid('json', z.object({ kept: z.boolean() })), (c) => {
    memoryOf(c).audit.setKept(c.req.valid('param').id, c.req.valid('json').kept);
    return c.body(null, 204);
  })
  .delete('/audit/kept', (c) => {
    memoryOf(c).audit.reopenKept();
    return c.body(null, 204);
  });
