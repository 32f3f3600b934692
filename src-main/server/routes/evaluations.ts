import { Hono } from 'hono';
import { evaluationOptions, formatChoice, idParameter } from '../../../src-shared/api/schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { segmentTable } from '../../memory/evaluation/table.ts';
import { readUploadedTest } from '../../memory/evaluation/uploaded-test.ts';
import { FORMATS } from '../../memory/formats.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload, hasUpload, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const evaluationRoutes = new Hono<Env>()
  .post('/evaluations', valid('query', evaluationOptions), async (c) => {
    const { engines, size, seed, ...options } = c.req.valid('query');
    const { incoming } = c.env;
    const memory = memoryOf(c);
    const test = hasUpload(incoming)
      ? await readUploadedTest(uploadsOf(incoming), memory.store.languages, options)
      : undefined;
    return c.json(memory.evaluate({ engines, test, size, seed }), 202);
  })
  .get(
    '/evaluations/:id/export',
    valid('param', idParameter),
    valid('query', formatChoice(FORMATS.exports.evaluation)),
    (c) => {
      const { format } = c.req.valid('query');
      const memory = memoryOf(c);
      const activity = memory.activities.get(c.req.valid('param').id);
      if (activity.kind !== 'evaluate' || !activity.result)
        throw new UserError(`Job ${activity.id} is not a finished evaluation.`);
      const content = format === 'json' ? JSON.stringify(activity.result) : segmentTable(activity.result, format);
      return asDownload(c, `${memory.summary().name} evaluation.${format}`, content);
    },
  );
