import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  documentOptions,
  documentParameter,
  jobChange,
  newJobOptions,
  readingOptions,
  sentenceExceptions,
  subtitleLimits,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { type Env, erases, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const job = valid('param', idParameter);

export const translationJobRoutes = new Hono<Env>()
  .post('/document-previews', valid('query', readingOptions), async (c) =>
    c.json(await memoryOf(c).jobs.previewDocuments(uploadsOf(c.env.incoming), c.req.valid('query'))),
  )
  .get('/translation-jobs', (c) => c.json(memoryOf(c).jobs.all()))
  .post('/translation-jobs', valid('query', newJobOptions), async (c) => {
    const { encoding, ...options } = c.req.valid('query');
    return c.json(await memoryOf(c).jobs.uploadDocuments(uploadsOf(c.env.incoming), options, encoding), 201);
  })
  .get('/translation-jobs/:id', job, (c) => c.json(memoryOf(c).jobs.get(c.req.valid('param').id)))
  .patch('/translation-jobs/:id', job, valid('json', jobChange), (c) =>
    c.json(memoryOf(c).jobs.change(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/translation-jobs/:id', erases, job, (c) => {
    memoryOf(c).jobs.delete(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .post('/translation-jobs/:id/documents', job, valid('query', documentOptions), async (c) => {
    const [{ id }, { encoding }] = [c.req.valid('param'), c.req.valid('query')];
    return c.json(await memoryOf(c).jobs.uploadDocuments(uploadsOf(c.env.incoming), id, encoding), 201);
  })
  .delete('/translation-jobs/:id/documents/:document', erases, valid('param', documentParameter), (c) => {
    const { id, document } = c.req.valid('param');
    return c.json(memoryOf(c).jobs.removeDocument(id, document));
  })
  .get('/subtitle-limits', (c) => c.json(memoryOf(c).jobs.subtitleLimits()))
  .put('/subtitle-limits', valid('json', subtitleLimits), (c) => {
    memoryOf(c).jobs.setSubtitleLimits(c.req.valid('json'));
    return c.body(null, 204);
  })
  .get('/sentence-exceptions', (c) => c.json(memoryOf(c).jobs.sentenceExceptions()))
  .put('/sentence-exceptions', valid('json', sentenceExceptions), (c) => {
    memoryOf(c).jobs.setSentenceExceptions(c.req.valid('json'));
    return c.body(null, 204);
  });
