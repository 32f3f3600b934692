import { Hono } from 'hono';
import { z } from 'zod';
import { evaluationOptions, formatChoice, idParameter, judgement, runName } from '../../../src-shared/api/schemas.ts';
import { FORMATS } from '../../library.ts';
import { type Env, erases, memoryOf } from '../context.ts';
import { anyUploadsOf, asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';
import { outsideEngineOf } from './outside.ts';

const byId = valid('param', idParameter);
const format = valid('query', formatChoice(FORMATS.exports.evaluation));

export const evaluationRoutes = new Hono<Env>()
  .get('/runs', (c) => c.json(memoryOf(c).evaluations.list()))
  .get('/runs/:id', byId, (c) => c.json(memoryOf(c).evaluations.get(c.req.valid('param').id)))
  .patch('/runs/:id', byId, valid('json', z.object({ name: runName })), (c) => {
    memoryOf(c).evaluations.rename(c.req.valid('param').id, c.req.valid('json').name);
    return c.body(null, 204);
  })
  .delete('/runs/:id', erases, byId, (c) => {
    memoryOf(c).evaluations.erase(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .get('/runs/:id/export', byId, format, (c) =>
    asDownload(c, memoryOf(c).evaluations.exportRun(c.req.valid('param').id, c.req.valid('query').format)),
  )
  .put('/runs/:id/judgements', byId, valid('json', judgement), (c) => {
    const { id } = c.req.valid('param');
    memoryOf(c).evaluations.judge(id, c.req.valid('json'));
    return c.json(memoryOf(c).evaluations.judgements(id));
  })
  .get('/effort', (c) => c.json(memoryOf(c).effort.totals()))
  .delete('/effort', (c) => {
    memoryOf(c).effort.clear();
    return c.body(null, 204);
  })
  .post('/evaluations', valid('query', evaluationOptions), async (c) => {
    const options = c.req.valid('query');
    const outside = options.outside ? outsideEngineOf(c) : undefined;
    return c.json(await memoryOf(c).evaluations.start({ ...options, outside }, anyUploadsOf(c.env.incoming)), 202);
  })
  .get('/evaluations/:id/export', byId, format, (c) =>
    asDownload(c, memoryOf(c).evaluations.export(c.req.valid('param').id, c.req.valid('query').format)),
  );
