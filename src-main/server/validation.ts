import { zValidator } from '@hono/zod-validator';
import type { MiddlewareHandler, ValidationTargets } from 'hono';
import type { z } from 'zod';
import { UserError } from '../../src-shared/errors.ts';
import { receiveJson } from './transfer.ts';

/** Checks a part of a request, and refuses it in one line that names the field at fault. JSON is limited in size. */
// The result's type is inferred, since the client's types derive from it.
export function valid<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) {
  const check = zValidator(target, schema, (result): void => {
    if (!result.success) throw refusal(result.error);
  });
  const limited: typeof check = async (c, next) => {
    await receiveJson(c);
    return check(c, next);
  };
  return target === 'json' ? limited : check;
}

/** Ahead of `valid`, it has an empty body count as an empty object. */
export const bodyOptional: MiddlewareHandler = async (c, next) => {
  await receiveJson(c);
  if ((await c.req.text()) === '') Object.assign(c.req.bodyCache, { text: Promise.resolve('{}') });
  await next();
};

/** The same check, for a value that is gathered from several parts of a request. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw refusal(result.error);
  return result.data;
}

function refusal({ issues: [{ path, message }] }: z.core.$ZodError): UserError {
  const field = path.join('.');
  return new UserError('invalid', `${field || 'The request'}: ${message}.`, { field });
}
