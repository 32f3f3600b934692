import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import {
  completionRequest,
  evidenceRequest,
  examplePair,
  matchRequest,
  memoryView,
  pieceAlternativesRequest,
  suggestionRequest,
} from '../../../src-shared/api/schemas.ts';
import { MAX_CONCORDANCE_HITS } from '../../../src-shared/concordance.ts';
import { LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const concordanceRequest = z.object({
  view: memoryView,
  text: z.string().max(MAX_QUERY_LENGTH, `A search can have at most ${MAX_QUERY_LENGTH} characters`),
  side: z.enum(LANGUAGE_SIDES).default('source'),
  translation: z.string().optional(),
  limit: z.int().min(0).max(MAX_CONCORDANCE_HITS).default(30),
});

const repairRequest = suggestionRequest.pick({ view: true, source: true, place: true });

export const suggestionRoutes = new Hono<Env>()
  .post('/matches', valid('json', matchRequest), async (c) => {
    const { view, source, min, top } = c.req.valid('json');
    return c.json(await memoryOf(c).lookUp(view).matches(source, { min, top }));
  })
  .post('/suggestion', valid('json', suggestionRequest), async (c) => {
    const { view, source, engine, alternatives, key, place } = c.req.valid('json');
    const dateOrder = place && memoryOf(c).segments.dateOrder(place.job, place.segment);
    const wishes = { alternatives, key, dateOrder, keeps: true };
    const suggestion = await memoryOf(c).lookUp(view).suggest(source, engine, wishes);
    memoryOf(c).effort.noteOffer(place, engine, suggestion);
    return c.json(suggestion);
  })
  .post('/repaired-match', valid('json', repairRequest), async (c) => {
    const { view, source, place } = c.req.valid('json');
    const dateOrder = place && memoryOf(c).segments.dateOrder(place.job, place.segment);
    const repaired = await memoryOf(c).lookUp(view).ask('repairMatch', source, dateOrder);
    memoryOf(c).effort.noteOffer(place, 'repair', repaired);
    return c.json(repaired);
  })
  .post('/faults', valid('json', examplePair.extend({ view: memoryView })), async (c) => {
    const { view, source, target } = c.req.valid('json');
    return c.json((await memoryOf(c).lookUp(view).ask('faults', source, [target]))[0]);
  })
  .post('/completions', valid('json', completionRequest), async (c) => {
    const { view, source, typed } = c.req.valid('json');
    return c.json(await memoryOf(c).lookUp(view).ask('continueTyping', source, typed));
  })
  .post('/piece-alternatives', valid('json', pieceAlternativesRequest), async (c) => {
    const { view, source, target, span } = c.req.valid('json');
    return c.json(await memoryOf(c).lookUp(view).ask('pieceAlternatives', source, target, span));
  })
  .post('/evidence', valid('json', evidenceRequest), async (c) => {
    const { view, source, span } = c.req.valid('json');
    return c.json(await memoryOf(c).lookUp(view).evidence(source, span));
  })
  .post('/concordance', valid('json', concordanceRequest), async (c) => {
    const { view, ...query } = c.req.valid('json');
    return c.json(await memoryOf(c).lookUp(view).concordance(query));
  });
