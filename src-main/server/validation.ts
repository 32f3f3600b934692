import { zValidator } from '@hono/zod-validator';
import type { ValidationTargets } from 'hono';
import type { z } from 'zod';
import { UserError } from '../../src-shared/errors.ts';

/** Checks a part of a request, and refuses it in one line that names the field at fault. */
// The result's type is inferred, since the client's types derive from it.
export function valid<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result): void => {
    if (result.success) return;
    const [{ path, message }] = result.error.issues;
    throw new UserError(`${path.join('.') || 'The request'}: ${message}.`);
  });
}
