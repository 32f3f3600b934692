import { type Context, Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  addingOptions,
  documentParameter,
  intakeOptions,
  jobChange,
  newJobOptions,
  packageFileParameter,
  sentenceExceptions,
  subtitleLimits,
} from '../../../src-shared/api/translation-job-schemas.ts';
import type { Upload } from '../../library.ts';
import { type Env, erases, memoryOf } from '../context.ts';
import { asDownload, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const job = valid('param', idParameter);
const intake = valid('query', intakeOptions);
const packageFile = valid('param', packageFileParameter);

const documentsOf = (c: Context<Env>, { folder }: { folder: boolean }): AsyncGenerator<Upload> =>
  uploadsOf(c.env.incoming, folder);

export const translationJobRoutes = new Hono<Env>()
  .post('/job-previews', intake, async (c) =>
    c.json(await memoryOf(c).jobs.previewDocuments(documentsOf(c, c.req.valid('query')), c.req.valid('query'))),
  )
  .post('/document-previews', intake, async (c) =>
    c.json(
      (await memoryOf(c).jobs.previewDocuments(documentsOf(c, c.req.valid('query')), c.req.valid('query'))).documents,
    ),
  )
  .get('/translation-jobs', (c) => c.json(memoryOf(c).jobs.all()))
  .post('/translation-jobs', valid('query', newJobOptions), async (c) =>
    c.json(await memoryOf(c).jobs.uploadDocuments(documentsOf(c, c.req.valid('query')), c.req.valid('query')), 201),
  )
  .get('/translation-jobs/:id', job, (c) => c.json(memoryOf(c).jobs.get(c.req.valid('param').id)))
  .patch('/translation-jobs/:id', job, valid('json', jobChange), (c) =>
    c.json(memoryOf(c).jobs.change(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/translation-jobs/:id', erases, job, (c) => {
    memoryOf(c).jobs.delete(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .post('/translation-jobs/:id/documents', job, valid('query', addingOptions), async (c) => {
    const order = { job: c.req.valid('param').id, ...c.req.valid('query') };
    return c.json(await memoryOf(c).jobs.uploadDocuments(documentsOf(c, order), order), 201);
  })
  .get('/translation-jobs/:id/packages/:package/files/:entry', packageFile, async (c) => {
    const { id, ...place } = c.req.valid('param');
    return asDownload(c, await memoryOf(c).jobs.savePackageFile({ job: id, ...place }));
  })
  .post('/translation-jobs/:id/packages/:package/files/:entry/import', packageFile, async (c) => {
    const { id, ...place } = c.req.valid('param');
    return c.json(await memoryOf(c).jobs.adoptMemory({ job: id, ...place }));
  })
  .delete('/translation-jobs/:id/documents/:document', erases, valid('param', documentParameter), (c) => {
    const { id, document } = c.req.valid('param');
    return c.json(memoryOf(c).jobs.removeDocument(id, document));
  })
  .get('/translation-jobs/:id/documents/:document/layout', valid('param', documentParameter), async (c) => {
    const { id, document } = c.req.valid('param');
    return asDownload(c, await memoryOf(c).jobs.documentLayout({ job: id, document }));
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
