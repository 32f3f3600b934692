import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  exportChoice,
  exportOrder,
  pretranslationPlan,
  rateWeights,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { analysisTable, RATE_WEIGHTS, startAnalysis, weightsOf } from '../../workbench/analysis.ts';
import { exportJob } from '../../workbench/export.ts';
import { checkExport } from '../../workbench/export-check.ts';
import { startPretranslation } from '../../workbench/pretranslation.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const byId = valid('param', idParameter);

/** What is done to a translation job as a whole. */
export const jobTaskRoutes = new Hono<Env>()
  .post('/translation-jobs/:id/analysis', byId, async (c) =>
    c.json(await startAnalysis(memoryOf(c), c.req.valid('param').id), 202),
  )
  .get('/analyses/:id/export', byId, (c) => {
    const { activities, store } = memoryOf(c);
    const run = activities.get(c.req.valid('param').id);
    if (run.kind !== 'analyse' || !run.result) throw new UserError(`Job ${run.id} is not a finished analysis.`);
    return asDownload(c, `${run.result.name} analysis.csv`, analysisTable(run.result, weightsOf(store)));
  })
  .get('/rate-weights', (c) => c.json(weightsOf(memoryOf(c).store)))
  .put('/rate-weights', valid('json', rateWeights), (c) => {
    memoryOf(c).store.settings.set(RATE_WEIGHTS, c.req.valid('json'));
    return c.body(null, 204);
  })
  .post('/translation-jobs/:id/pretranslation', byId, valid('json', pretranslationPlan), async (c) =>
    c.json(await startPretranslation(memoryOf(c), c.req.valid('param').id, c.req.valid('json')), 202),
  )
  .get('/translation-jobs/:id/export-check', byId, valid('query', exportChoice), (c) =>
    c.json(checkExport(memoryOf(c).store, c.req.valid('param').id, c.req.valid('query').document)),
  )
  .get('/translation-jobs/:id/export', byId, valid('query', exportOrder), async (c) => {
    const order = { job: c.req.valid('param').id, ...c.req.valid('query') };
    const { name, bytes } = await exportJob(memoryOf(c), order);
    return asDownload(c, name, bytes);
  });
