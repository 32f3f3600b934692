import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { withRemedy } from '../workspace/file-faults.ts';
import { api } from './api.ts';
import type { Env } from './context.ts';
import { type Access, ownOriginOnly, securityHeaders, tokenRequired } from './guards.ts';

const PAGES = join(dirname(createRequire(import.meta.url).resolve('#package')), 'out', 'renderer');

/** The pages and the API, behind the guards. */
export function createApp(access: Access): Hono<Env> {
  return new Hono<Env>()
    .use(securityHeaders, ownOriginOnly(access), tokenRequired(access))
    .use(async (c, next) => {
      // A client's text has no place in the browser's cache.
      c.header('Cache-Control', 'no-store');
      await next();
    })
    .route('/api', api)
    .get('*', serveStatic({ root: PAGES }))
    .notFound((c) => c.json({ error: 'There is nothing at this address.' }, 404))
    .onError((error, c) => explain(withRemedy(error), c));
}

function explain(error: Error, c: Context): Response {
  if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
  // An error from a worker thread keeps its name but not its class.
  if (error.name === 'UserError') return c.json({ error: error.message }, 400);
  if (!c.req.raw.signal.aborted) console.error(error);
  return c.json({ error: `Exempla failed unexpectedly: ${error.message}` }, 500);
}
