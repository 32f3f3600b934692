import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  confirmation,
  joinRequest,
  newsRequest,
  segmentChanges,
  segmentParameter,
  splitRequest,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { confirmSegment } from '../../workbench/confirm.ts';
import { matchesForSegment } from '../../workbench/matches.ts';
import { joinSegments, splitSegment } from '../../workbench/recutting.ts';
import { jobNews, jobSegments, saveSegments } from '../../workbench/segments.ts';
import { authorOf } from '../author.ts';
import { type Env, memoryOf } from '../context.ts';
import { bodyOptional, valid } from '../validation.ts';

const job = valid('param', idParameter);
const one = valid('param', segmentParameter);

export const jobSegmentRoutes = new Hono<Env>()
  .get('/translation-jobs/:id/segments', job, (c) => c.json(jobSegments(memoryOf(c).store, c.req.valid('param').id)))
  .get('/translation-jobs/:id/news', job, valid('query', newsRequest), (c) =>
    c.json(jobNews(memoryOf(c).store, c.req.valid('param').id, c.req.valid('query').since)),
  )
  .patch('/translation-jobs/:id/segments', job, valid('json', segmentChanges), (c) => {
    saveSegments(memoryOf(c).store, c.req.valid('param').id, c.req.valid('json').segments, authorOf(c.env));
    return c.body(null, 204);
  })
  .get('/translation-jobs/:id/segments/:segment/matches', one, async (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(await matchesForSegment(memoryOf(c), id, segment));
  })
  .post('/translation-jobs/:id/segments/:segment/confirm', one, valid('json', confirmation), (c) => {
    const { id, segment } = c.req.valid('param');
    const confirmed = { ...c.req.valid('json'), author: authorOf(c.env) };
    return c.json(confirmSegment(memoryOf(c).store, id, segment, confirmed));
  })
  .post('/translation-jobs/:id/segments/:segment/split', one, valid('json', splitRequest), (c) => {
    const { id, segment } = c.req.valid('param');
    const { at, id: secondId, ...recut } = c.req.valid('json');
    return c.json(splitSegment(memoryOf(c).store, id, segment, at, secondId, { ...recut, author: authorOf(c.env) }));
  })
  .post('/translation-jobs/:id/segments/:segment/join', one, bodyOptional, valid('json', joinRequest), (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(joinSegments(memoryOf(c).store, id, segment, { ...c.req.valid('json'), author: authorOf(c.env) }));
  });
