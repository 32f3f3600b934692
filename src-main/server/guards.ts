import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { DOCUMENT_FRAME } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';

/** What a request must know about this launch of the server to be let in. */
export interface Access {
  port: number;
  token: string;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Lets a page load and call this server alone, and keeps other pages from embedding what it serves. */
const ownHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    frameSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
});

/** A client's document may have styles, and the pictures and fonts that it holds. It can run and request nothing. */
const frameHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    styleSrc: ["'unsafe-inline'"],
    fontSrc: ['data:'],
    imgSrc: ['data:'],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: SELF,
    sandbox: ['allow-same-origin'],
  },
  strictTransportSecurity: false,
});

export const securityHeaders: MiddlewareHandler = (c, next) =>
  (c.req.path === DOCUMENT_FRAME ? frameHeaders : ownHeaders)(c, next);

/** A client's text has no place in a browser's cache. */
export const notCached: MiddlewareHandler = async (c, next) => {
  c.header('Cache-Control', 'no-store');
  await next();
};

/** Refuses a request sent to another name (DNS rebinding), or by a page that this server did not serve. */
export function ownOriginOnly({ port }: Pick<Access, 'port'>): MiddlewareHandler {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return async (c, next) => {
    const host = c.req.header('Host')?.toLowerCase() ?? '';
    if (!hosts.includes(host))
      throw new UserError('forbidden', `Exempla answers only at ${hosts[0]}.`, { host: hosts[0] });
    // A browser sends no Origin with an image or a link, but still says whose page asked.
    const origin = c.req.header('Origin');
    const foreignSite = ['same-site', 'cross-site'].includes(c.req.header('Sec-Fetch-Site') ?? '');
    if ((origin !== undefined && origin !== `http://${host}`) || (foreignSite && c.req.path !== '/')) {
      throw new UserError('forbidden', 'Exempla does not answer other web pages.');
    }
    await next();
  };
}

/** Trades the token in the opening address for a cookie, and then wants that cookie or a bearer token. */
export function tokenRequired({ port, token }: Access): MiddlewareHandler {
  // Browsers share cookies between ports, so two servers need two names.
  const cookie = `exempla-${port}`;
  const isToken = (given: string | undefined): boolean => given !== undefined && isSecret(given, token);
  return async (c, next) => {
    if (c.req.path === '/' && isToken(c.req.query('token'))) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Strict' });
      const memory = c.req.query('memory');
      return c.redirect(memory ? `/?${new URLSearchParams({ memory })}` : '/');
    }
    if (isToken(getCookie(c, cookie)) || isToken(bearerToken(c))) return next();
    throw new UserError('unauthorized', 'Open the address that Exempla printed when it started, token included.');
  };
}

function bearerToken(c: Context): string | undefined {
  return c.req.header('Authorization')?.match(/^Bearer (.+)$/i)?.[1];
}

/** Takes the same time whatever is given. */
export function isSecret(given: string, secret: string): boolean {
  return timingSafeEqual(digest(given), digest(secret));
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
