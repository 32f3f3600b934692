import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  documentOptions,
  documentParameter,
  reviewDecisions,
  reviewOrder,
  versionChoice,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { asDownload, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const job = valid('param', idParameter);
const one = valid('param', documentParameter);

/** A job's reviews, and the versions of its documents. */
export const jobRevisionRoutes = new Hono<Env>()
  .post('/translation-jobs/:id/review/export', job, valid('query', reviewOrder), async (c) =>
    asDownload(c, await memoryOf(c).reviews.send({ job: c.req.valid('param').id, ...c.req.valid('query') })),
  )
  .post('/translation-jobs/:id/review', job, async (c) =>
    c.json(await memoryOf(c).reviews.takeBack(uploadsOf(c.env.incoming), c.req.valid('param').id)),
  )
  .get('/translation-jobs/:id/review', job, (c) => c.json(memoryOf(c).reviews.findings(c.req.valid('param').id)))
  .patch('/translation-jobs/:id/review', job, valid('json', reviewDecisions), (c) =>
    c.json(memoryOf(c).reviews.decide(c.req.valid('param').id, c.req.valid('json').decisions, authorOf(c))),
  )
  .post('/translation-jobs/:id/documents/:document/versions', one, valid('query', documentOptions), async (c) => {
    const { id, document } = c.req.valid('param');
    const order = { job: id, document, ...c.req.valid('query') };
    return c.json(await memoryOf(c).versions.upload(uploadsOf(c.env.incoming), order), 201);
  })
  .put('/translation-jobs/:id/documents/:document/version', one, valid('json', versionChoice), async (c) => {
    const { id, document } = c.req.valid('param');
    return c.json(await memoryOf(c).versions.returnTo({ job: id, document }, c.req.valid('json').version));
  });
