import { createContext, Script } from 'node:vm';
import { UserError } from '../../../src-shared/errors.ts';

/** How long a pattern may take over one batch of examples, in milliseconds. A sound one takes about a hundredth of it. */
const BATCH_TIME_LIMIT = 1000;

const context = createContext();
const script = new Script('work()');

export function tooSlow(): UserError {
  return new UserError(
    'too-large',
    'The regular expression takes too long. Avoid a repetition inside another, as in (a+)+, or narrow the search with a filter.',
  );
}

/** Runs a user's regular expression, which nothing else can stop. `work` must not touch the memory. */
export function withinTimeLimit<Result>(work: () => Result): Result {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: BATCH_TIME_LIMIT });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? tooSlow() : error;
  } finally {
    context.work = undefined;
  }
}
