import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { DOCUMENT_FRAME } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';
import { api } from './api.ts';
import type { Env } from './context.ts';
import { explain } from './failure.ts';
import { type Access, notCached, ownOriginOnly, securityHeaders, tokenRequired } from './guards.ts';

const PAGES = join(dirname(createRequire(import.meta.url).resolve('#package')), 'out', 'renderer');

/** The pages and the API, behind the guards. */
export function createApp(access: Access): Hono<Env> {
  return new Hono<Env>()
    .use(securityHeaders, ownOriginOnly(access), tokenRequired(access), notCached)
    .route('/api', api)
    .get(DOCUMENT_FRAME, (c) => c.html('<!doctype html><title>Document</title>'))
    .get('*', serveStatic({ root: PAGES }))
    .notFound((c) => explain(new UserError('no-route', 'There is nothing at this address.'), c))
    .onError(explain);
}
