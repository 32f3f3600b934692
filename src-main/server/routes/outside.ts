import { type Context, Hono } from 'hono';
import { outsideConsent } from '../../../src-shared/api/outside-schemas.ts';
import { suggestionRequest } from '../../../src-shared/api/schemas.ts';
import { segmentParameter } from '../../../src-shared/api/translation-job-schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { OutsideEngine } from '../../../src-shared/outside.ts';
import { WHOLE_MEMORY } from '../../../src-shared/view.ts';
import { type Env, keyOf, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export function outsideEngineOf(c: Context<Env>): OutsideEngine {
  return c.env.workspace.outside.require(memoryOf(c).key);
}

export const outsideRoutes = new Hono<Env>()
  .get('/outside-engine', (c) => c.json({ engine: c.env.workspace.outside.shown(memoryOf(c).key) }))
  .put('/outside-engine', valid('json', outsideConsent), (c) => {
    if (!keyOf(c)) throw new UserError('invalid', 'Name the memory whose text may go out, by its key.');
    c.env.workspace.outside.turnOn(memoryOf(c).key, c.req.valid('json'));
    return c.body(null, 204);
  })
  .delete('/outside-engine', (c) => {
    c.env.workspace.outside.turnOff(memoryOf(c).key);
    return c.body(null, 204);
  })
  .post('/outside-suggestion', valid('json', suggestionRequest.pick({ view: true, source: true })), async (c) => {
    const { view = WHOLE_MEMORY, source } = c.req.valid('json');
    return c.json(await memoryOf(c).outside.forText(outsideEngineOf(c), view, source, c.req.raw.signal));
  })
  .post('/translation-jobs/:id/segments/:segment/outside-suggestion', valid('param', segmentParameter), async (c) => {
    const { id: job, segment } = c.req.valid('param');
    return c.json(await memoryOf(c).outside.forSegment(outsideEngineOf(c), { job, segment }, c.req.raw.signal));
  });
