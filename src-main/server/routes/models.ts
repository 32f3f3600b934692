import { Hono } from 'hono';
import {
  completionQuery,
  engineParameter,
  entryQuery,
  modelChoice,
  modelExport,
  scorerSwitch,
  textOptions,
  tuningOptions,
} from '../../../src-shared/api/model-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { type Env, erases, memoryOf } from '../context.ts';
import { anyUploadsOf, asDownload, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const modelRoutes = new Hono<Env>()
  .get('/models', async (c) => c.json(await memoryOf(c).training.report()))
  .post('/models/reverse', (c) => c.json(memoryOf(c).training.state('reverse'), 202))
  .put('/models/alignment', valid('json', modelChoice), async (c) =>
    c.json(await memoryOf(c).training.trainWith(c.req.valid('json').model), 202),
  )
  .get('/models/scorer', (c) => c.json(memoryOf(c).neural.state()))
  .put('/models/scorer', valid('json', scorerSwitch), (c) => {
    const { neural } = memoryOf(c);
    neural.switchTo(c.req.valid('json').isOn);
    return c.json(neural.state());
  })
  .get('/models/export', valid('query', modelExport), async (c) =>
    asDownload(c, await memoryOf(c).training.export(c.req.valid('query').model)),
  )
  .post('/tuning', valid('query', tuningOptions), async (c) =>
    c.json(await memoryOf(c).training.tune(c.req.valid('query'), anyUploadsOf(c.env.incoming)), 202),
  )
  .delete('/tuning/:engine', valid('param', engineParameter), (c) => {
    memoryOf(c).training.forgetTuning(c.req.valid('param').engine);
    return c.body(null, 204);
  })
  .post('/extra-texts', valid('query', textOptions), async (c) => {
    const { incoming } = c.env;
    return c.json(await memoryOf(c).training.addExtraText(uploadsOf(incoming), c.req.valid('query').encoding), 202);
  })
  .delete('/extra-texts/:id', erases, valid('param', idParameter), (c) => {
    memoryOf(c).training.deleteExtraText(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .delete('/general-dictionaries/:id', erases, valid('param', idParameter), (c) => {
    memoryOf(c).training.deleteDictionary(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .get('/dictionary/words', valid('query', completionQuery), async (c) => {
    const { side, prefix } = c.req.valid('query');
    return c.json(await memoryOf(c).lookUp().ask('completeWord', side, prefix));
  })
  .get('/dictionary/entry', valid('query', entryQuery), async (c) => {
    const { side, word } = c.req.valid('query');
    return c.json(await memoryOf(c).lookUp().ask('lookUpWord', side, word));
  });
