import { Hono } from 'hono';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import {
  confirmation,
  segmentChanges,
  segmentParameter,
  splitRequest,
} from '../../../src-shared/api/translation-job-schemas.ts';
import { confirmSegment } from '../../workbench/confirm.ts';
import { matchesForSegment } from '../../workbench/matches.ts';
import { joinSegments, splitSegment } from '../../workbench/recutting.ts';
import { jobSegments, saveSegments } from '../../workbench/segments.ts';
import { authorOf } from '../author.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const job = valid('param', idParameter);
const one = valid('param', segmentParameter);

export const jobSegmentRoutes = new Hono<Env>()
  .get('/translation-jobs/:id/segments', job, (c) => c.json(jobSegments(memoryOf(c).store, c.req.valid('param').id)))
  .patch('/translation-jobs/:id/segments', job, valid('json', segmentChanges), (c) => {
    saveSegments(memoryOf(c).store, c.req.valid('param').id, c.req.valid('json').segments);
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
    const { at, id: secondId } = c.req.valid('json');
    return c.json(splitSegment(memoryOf(c).store, id, segment, at, secondId));
  })
  .post('/translation-jobs/:id/segments/:segment/join', one, (c) => {
    const { id, segment } = c.req.valid('param');
    return c.json(joinSegments(memoryOf(c).store, id, segment));
  });
