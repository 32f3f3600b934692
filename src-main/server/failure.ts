import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { UserError } from '../../src-shared/errors.ts';
import { withRemedy } from '../library.ts';

/** What to tell a client of an error. One that was not foreseen is logged. */
export function failureOf(thrown: Error, c: Context): { status: ContentfulStatusCode; message: string } {
  const error = withRemedy(thrown);
  if (error instanceof HTTPException) return { status: error.status, message: error.message };
  if (error instanceof UserError) return { status: 400, message: error.message };
  if (!c.req.raw.signal.aborted) console.error(error);
  return { status: 500, message: `Exempla failed unexpectedly: ${error.message}` };
}

export function explain(error: Error, c: Context): Response {
  const { status, message } = failureOf(error, c);
  return c.json({ error: message }, status);
}
