import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type ErrorCode, type Failure, failureOf, UserError } from '../../src-shared/errors.ts';
import { withRemedy } from '../library.ts';

/** Every other code has status 400. */
const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  unauthorized: 401,
  forbidden: 403,
  'no-route': 404,
  replaced: 409,
  outside: 502,
  'length-required': 411,
  'request-too-large': 413,
};

/** What to tell a client of an error. One that was not foreseen is logged. */
export function refusalOf(thrown: Error, c: Context): [Failure, ContentfulStatusCode] {
  const error = withRemedy(thrown);
  if (error instanceof UserError) return [failureOf(error), STATUSES[error.code] ?? 400];
  // Hono throws this for a body that it cannot parse.
  if (error instanceof HTTPException) return [{ ...failureOf(error), code: 'invalid' }, error.status];
  if (!c.req.raw.signal.aborted) console.error(error);
  return [{ ...failureOf(error), error: `Exempla failed unexpectedly: ${error.message}` }, 500];
}

export function explain(error: Error, c: Context): Response {
  return c.json(...refusalOf(error, c));
}
