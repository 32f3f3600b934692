import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getPath } from 'hono/utils/url';
import { UserError } from '../../../src-shared/errors.ts';
import { explain } from '../failure.ts';
import { notCached, ownOriginOnly, securityHeaders } from '../guards.ts';
import { apertiumRoutes } from './apertium.ts';
import { libreTranslateRoutes } from './libretranslate.ts';
import type { ToolEnv } from './request.ts';

const MAX_BODY_MEGABYTES = 1;

const sizeLimit = bodyLimit({
  maxSize: MAX_BODY_MEGABYTES * 2 ** 20,
  onError() {
    throw new UserError('request-too-large', `A request can hold at most ${MAX_BODY_MEGABYTES} MB.`, {
      megabytes: MAX_BODY_MEGABYTES,
    });
  },
});

/** The routes that other translation tools call. None changes the memory, and no web page can read their replies. */
export function createToolApp(port: number): Hono<ToolEnv> {
  // OmegaT adds "/translate" to the address as it was typed, which may end in a slash.
  return new Hono<ToolEnv>({ getPath: (request) => getPath(request).replace(/^\/+/, '/') })
    .use(securityHeaders, ownOriginOnly({ port }), notCached, sizeLimit)
    .route('/', apertiumRoutes)
    .route('/', libreTranslateRoutes)
    .notFound((c) => explain(new UserError('no-route', 'Exempla serves /translate and /languages at this address.'), c))
    .onError(explain);
}
