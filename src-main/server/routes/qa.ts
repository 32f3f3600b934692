import { Hono } from 'hono';
import { z } from 'zod';
import { idParameter, segment } from '../../../src-shared/api/schemas.ts';
import { qaPatterns } from '../../../src-shared/api/translation-job-schemas.ts';
import { MAX_WARNING_KEY_LENGTH } from '../../../src-shared/qa.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const byId = valid('param', idParameter);
const way = valid('query', z.object({ direction: z.enum(['forward', 'reverse']).default('forward') }));
const draft = z.object({ segment: z.int().min(1), target: segment });
const dismissals = z.object({
  warnings: z.array(z.object({ segment: z.int().min(1), key: z.string().max(MAX_WARNING_KEY_LENGTH) })),
  dismissed: z.boolean(),
});

export const qaRoutes = new Hono<Env>()
  .get('/translation-jobs/:id/qa', byId, async (c) =>
    c.json(await memoryOf(c).checks.checkJob(c.req.valid('param').id)),
  )
  .post('/translation-jobs/:id/qa', byId, valid('json', draft), async (c) => {
    const { segment, target } = c.req.valid('json');
    return c.json(await memoryOf(c).checks.checkDraft(c.req.valid('param').id, segment, target));
  })
  .get('/translation-jobs/:id/qa/export', byId, async (c) =>
    asDownload(c, await memoryOf(c).checks.report(c.req.valid('param').id)),
  )
  .get('/qa-patterns', way, (c) => c.json(memoryOf(c).checks.patterns(c.req.valid('query').direction)))
  .put('/qa-patterns', way, valid('json', qaPatterns), (c) => {
    memoryOf(c).checks.setPatterns(c.req.valid('query').direction, c.req.valid('json'));
    return c.body(null, 204);
  })
  .put('/translation-jobs/:id/qa/dismissals', byId, valid('json', dismissals), (c) => {
    const { warnings, dismissed } = c.req.valid('json');
    memoryOf(c).checks.dismiss(c.req.valid('param').id, warnings, dismissed);
    return c.body(null, 204);
  });
