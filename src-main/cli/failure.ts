import { CommanderError } from 'commander';
import { type ErrorCode, type ErrorValues, type Failure, failureOf } from '../../src-shared/errors.ts';
import { UserError, withRemedy } from '../library.ts';

/** How the command line ends the messages whose remedy is a flag or a command. */
const ENDINGS: Partial<Record<ErrorCode, (values: ErrorValues) => string>> = {
  encoding: ({ example }) => `, as in --encoding ${example}.`,
  columns: ({ example }) => `, as in --columns ${example}.`,
  'first-row': ({ example }) => `, as in --first-row ${example}.`,
  languages: ({ targets, example }) => (targets ? `, as in --to ${example}.` : ', as in --from en --to fr.'),
  format: ({ known }) => ` Name one with --format: ${known}.`,
  'no-memory': () => ' Create it with "exempla import".',
  'damaged-memory': () => ', with "exempla restore" or in the app.',
};

export function describeFailure({ error, code, values }: Failure): string {
  const ending = ENDINGS[code];
  return values.stem && ending ? values.stem + ending(values) : error;
}

/**
 * Says why a command failed and gives the exit code: 2 for wrong usage (which a command signals with
 * `command.error(message)`), 130 for an interruption, and 1 for all else.
 */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const fault = withRemedy(error) as NodeJS.ErrnoException;
  const { name, stack, syscall } = fault;
  if (name === 'AbortError') {
    console.error('exempla: Cancelled.');
    return 130;
  }
  const message = describeFailure(failureOf(fault));
  const expected = error instanceof UserError || syscall !== undefined;
  console.error(`exempla: ${expected ? message.replace(/\s*[\r\n]\s*/g, ' ') : (stack ?? error)}`);
  return 1;
}
