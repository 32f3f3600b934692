import { Hono } from 'hono';
import { evaluationOptions, formatChoice, idParameter } from '../../../src-shared/api/schemas.ts';
import { FORMATS } from '../../library.ts';
import { type Env, memoryOf } from '../context.ts';
import { anyUploadsOf, asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

export const evaluationRoutes = new Hono<Env>()
  .post('/evaluations', valid('query', evaluationOptions), async (c) =>
    c.json(await memoryOf(c).evaluations.start(c.req.valid('query'), anyUploadsOf(c.env.incoming)), 202),
  )
  .get(
    '/evaluations/:id/export',
    valid('param', idParameter),
    valid('query', formatChoice(FORMATS.exports.evaluation)),
    (c) => asDownload(c, memoryOf(c).evaluations.export(c.req.valid('param').id, c.req.valid('query').format)),
  );
