import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { FAULT_KINDS, QUARANTINE_KINDS, USUAL_QUARANTINE } from '../../../src-shared/audit.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const kind = z.enum(FAULT_KINDS);
const page = z.object({
  limit: z.coerce.number().int().min(0).max(1000).default(100),
  offset: z.coerce.number().int().min(0).default(0),
});
const queue = page.extend({ kind: kind.optional(), feeding: z.coerce.number().int().optional() });
const choice = z.object({
  kinds: z.array(z.enum(QUARANTINE_KINDS)).default(USUAL_QUARANTINE.kinds),
  min: z.number().min(0).max(1).default(USUAL_QUARANTINE.min),
});
const leaving = z.object({ to: z.enum(['memory', 'bin']), ids: z.array(z.int()).optional() });
const phrase = z.object({ phrase: z.string().max(MAX_QUERY_LENGTH) });
const rewording = phrase.extend({ chosen: z.string(), rivals: z.array(z.string()) });

export const auditRoutes = new Hono<Env>()
  .post('/audit', valid('json', z.object({ collection: z.number().int().optional() })), (c) =>
    c.json(memoryOf(c).audit.start(c.req.valid('json')), 202),
  )
  .get('/audit', valid('query', queue), (c) => {
    const { kind, limit, offset, feeding } = c.req.valid('query');
    return c.json(memoryOf(c).audit.queue(kind, limit, offset, feeding));
  })
  .post('/translation-jobs/:id/feeding', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).audit.startFeeding(c.req.valid('param').id), 202),
  )
  .post('/quarantine/preview', valid('json', choice), (c) =>
    c.json(memoryOf(c).audit.previewQuarantine(c.req.valid('json'))),
  )
  .post('/quarantine', valid('json', choice), async (c) =>
    c.json(await memoryOf(c).audit.quarantine(c.req.valid('json'), authorOf(c))),
  )
  .get('/quarantine', valid('query', page), (c) => {
    const { offset, limit } = c.req.valid('query');
    return c.json(memoryOf(c).audit.quarantined(offset, limit));
  })
  .post('/quarantine/release', valid('json', leaving), async (c) => {
    const { to, ids } = c.req.valid('json');
    return c.json(await memoryOf(c).audit.release(to, ids, authorOf(c)));
  })
  .get('/wordings', async (c) => c.json(await memoryOf(c).wordings.rivals()))
  .post('/wordings/counts', valid('json', phrase), async (c) =>
    c.json(await memoryOf(c).wordings.counts(c.req.valid('json').phrase)),
  )
  .post('/wordings/edits', valid('json', rewording), async (c) => {
    const { phrase, chosen, rivals } = c.req.valid('json');
    return c.json(await memoryOf(c).wordings.edits(phrase, chosen, rivals));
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
