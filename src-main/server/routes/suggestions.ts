import { Hono } from 'hono';
import {
  completionRequest,
  evidenceRequest,
  matchRequest,
  pieceAlternativesRequest,
  suggestionRequest,
} from '../../../src-shared/api/schemas.ts';
import { withProvenance } from '../../memory/provenance.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const suggestionRoutes = new Hono<Env>()
  .post('/matches', valid('json', matchRequest), async (c) => {
    const { view, source, min, top } = c.req.valid('json');
    const memory = memoryOf(c);
    return c.json(withProvenance(memory, await memory.view(view).ask('match', source, { min, top })));
  })
  .post('/suggestion', valid('json', suggestionRequest), async (c) => {
    const { view, source, engine, alternatives } = c.req.valid('json');
    return c.json(await memoryOf(c).view(view).ask('translate', source, engine, { alternatives }));
  })
  .post('/repaired-match', valid('json', suggestionRequest.pick({ view: true, source: true })), async (c) => {
    const { view, source } = c.req.valid('json');
    return c.json(await memoryOf(c).view(view).ask('repairMatch', source));
  })
  .post('/completions', valid('json', completionRequest), async (c) => {
    const { view, source, typed } = c.req.valid('json');
    return c.json(await memoryOf(c).view(view).ask('continueTyping', source, typed));
  })
  .post('/piece-alternatives', valid('json', pieceAlternativesRequest), async (c) => {
    const { view, source, target, span } = c.req.valid('json');
    return c.json(await memoryOf(c).view(view).ask('pieceAlternatives', source, target, span));
  })
  .post('/evidence', valid('json', evidenceRequest), async (c) => {
    const { view, source, span } = c.req.valid('json');
    const memory = memoryOf(c);
    return c.json(withProvenance(memory, await memory.view(view).ask('evidence', source, span)));
  });
