import { Hono } from 'hono';
import {
  engineParameter,
  modelChoice,
  modelExport,
  textOptions,
  tuningOptions,
} from '../../../src-shared/api/model-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { MODEL_FILES } from '../../../src-shared/models.ts';
import { modelReport } from '../../memory/engines/report.ts';
import { forgetTuning, trainWith, tune } from '../../memory/engines/training-orders.ts';
import { readUploadedTest } from '../../memory/evaluation/uploaded-test.ts';
import { addExtraText } from '../../memory/models/extra-text.ts';
import { type Env, erases, memoryOf } from '../context.ts';
import { asDownload, hasUpload, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const modelRoutes = new Hono<Env>()
  .get('/models', async (c) => c.json(await modelReport(memoryOf(c))))
  .post('/models/reverse', (c) => c.json(memoryOf(c).view({ direction: 'reverse' }).models.state(), 202))
  .put('/models/alignment', valid('json', modelChoice), async (c) =>
    c.json(await trainWith(memoryOf(c), c.req.valid('json').model), 202),
  )
  .get('/models/export', valid('query', modelExport), async (c) => {
    const { model } = c.req.valid('query');
    const memory = memoryOf(c);
    const name = `${memory.summary().name} ${model === 'arpa' ? 'language-model' : model}.${MODEL_FILES[model]}`;
    const bytes = await memory.download(MODEL_FILES[model], { model });
    return asDownload(c, name, bytes);
  })
  .post('/tuning', valid('query', tuningOptions), async (c) => {
    const { engines, ...options } = c.req.valid('query');
    const { incoming } = c.env;
    const memory = memoryOf(c);
    const set = hasUpload(incoming)
      ? await readUploadedTest(uploadsOf(incoming), memory.store.languages, options)
      : undefined;
    return c.json(await tune(memory, { engines, set }), 202);
  })
  .delete('/tuning/:engine', valid('param', engineParameter), (c) => {
    forgetTuning(memoryOf(c).store, c.req.valid('param').engine);
    return c.body(null, 204);
  })
  .post('/extra-texts', valid('query', textOptions), async (c) => {
    const { incoming } = c.env;
    return c.json(await addExtraText(memoryOf(c).activities, uploadsOf(incoming), c.req.valid('query').encoding), 202);
  })
  .delete('/extra-texts/:id', erases, valid('param', idParameter), (c) => {
    memoryOf(c).store.extraTexts.delete(c.req.valid('param').id);
    return c.body(null, 204);
  });
