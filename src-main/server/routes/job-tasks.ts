import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  analysisOrder,
  exportChoice,
  exportOrder,
  pretranslationPlan,
  prices,
  rateWeights,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const byId = valid('param', idParameter);

/** What is done to a translation job as a whole. */
export const jobTaskRoutes = new Hono<Env>()
  .post('/translation-jobs/:id/analysis', byId, valid('query', analysisOrder), async (c) =>
    c.json(await memoryOf(c).jobs.startAnalysis(c.req.valid('param').id, c.req.valid('query').changed), 202),
  )
  .get('/analyses/:id/export', byId, (c) => asDownload(c, memoryOf(c).jobs.exportAnalysis(c.req.valid('param').id)))
  .get('/rate-weights', (c) => c.json(memoryOf(c).jobs.weights()))
  .put('/rate-weights', valid('json', rateWeights), (c) => {
    memoryOf(c).jobs.setWeights(c.req.valid('json'));
    return c.body(null, 204);
  })
  .get('/prices', (c) => c.json(memoryOf(c).jobs.pricesOf()))
  .put('/prices', valid('json', prices), (c) => {
    memoryOf(c).jobs.setPrices(c.req.valid('json'));
    return c.body(null, 204);
  })
  .post('/translation-jobs/:id/pretranslation', byId, valid('json', pretranslationPlan), async (c) =>
    c.json(await memoryOf(c).jobs.startPretranslation(c.req.valid('param').id, c.req.valid('json')), 202),
  )
  .get('/translation-jobs/:id/export-check', byId, valid('query', exportChoice), (c) =>
    c.json(memoryOf(c).jobs.checkExport(c.req.valid('param').id, c.req.valid('query').document)),
  )
  .get('/translation-jobs/:id/export', byId, valid('query', exportOrder), async (c) => {
    const order = { job: c.req.valid('param').id, ...c.req.valid('query') };
    return asDownload(c, await memoryOf(c).jobs.export(order));
  });
