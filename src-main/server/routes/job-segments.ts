import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  confirmation,
  joinRequest,
  newsRequest,
  segmentChanges,
  segmentParameter,
  sourceCorrection,
  splitRequest,
} from '../../../src-shared/api/translation-job-schemas.ts';
import type { Confirmed } from '../../../src-shared/segment-change.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { bodyOptional, valid } from '../validation.ts';

const job = valid('param', idParameter);
const one = valid('param', segmentParameter);

export const jobSegmentRoutes = new Hono<Env>()
  .get('/translation-jobs/:id/segments', job, (c) => c.json(memoryOf(c).segments.all(c.req.valid('param').id)))
  .get('/translation-jobs/:id/news', job, valid('query', newsRequest), (c) =>
    c.json(memoryOf(c).segments.news(c.req.valid('param').id, c.req.valid('query').since)),
  )
  .patch('/translation-jobs/:id/segments', job, valid('json', segmentChanges), (c) => {
    memoryOf(c).segments.save(c.req.valid('param').id, c.req.valid('json').segments, authorOf(c));
    return c.body(null, 204);
  })
  .get('/translation-jobs/:id/segments/:segment/matches', one, async (c) => {
    const { id, segment } = c.req.valid('param');
    const matches = await memoryOf(c).segments.matches(id, segment);
    memoryOf(c).effort.noteMatches({ job: id, segment }, matches);
    return c.json(matches);
  })
  .get('/translation-jobs/:id/segments/:segment/corrected-drafts', one, async (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(await memoryOf(c).segments.correctedDrafts(id, segment));
  })
  .post('/translation-jobs/:id/segments/:segment/confirm', one, valid('json', confirmation), (c) => {
    const { id, segment } = c.req.valid('param');
    const confirmed = { ...c.req.valid('json'), author: authorOf(c) };
    const edit = memoryOf(c).segments.confirm(id, segment, confirmed);
    memoryOf(c).effort.record({ job: id, segment });
    return c.json<Confirmed>({ ...edit, version: memoryOf(c).segments.moveOn(id, confirmed.next) });
  })
  .put('/translation-jobs/:id/segments/:segment/source', one, valid('json', sourceCorrection), (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(memoryOf(c).segments.correctSource(id, segment, c.req.valid('json')));
  })
  .post('/translation-jobs/:id/segments/:segment/split', one, valid('json', splitRequest), (c) => {
    const { id, segment } = c.req.valid('param');
    const { at, id: secondId, ...recut } = c.req.valid('json');
    return c.json(memoryOf(c).segments.split(id, segment, at, secondId, { ...recut, author: authorOf(c) }));
  })
  .post('/translation-jobs/:id/segments/:segment/join', one, bodyOptional, valid('json', joinRequest), (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(memoryOf(c).segments.join(id, segment, { ...c.req.valid('json'), author: authorOf(c) }));
  });
