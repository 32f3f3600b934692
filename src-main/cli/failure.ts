import { CommanderError } from 'commander';
import { UserError, withRemedy } from '../library.ts';

/**
 * Says why a command failed and gives the exit code: 2 for wrong usage (which a command signals with
 * `command.error(message)`), 130 for an interruption, and 1 for all else.
 */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { name, message, stack, syscall } = withRemedy(error) as NodeJS.ErrnoException;
  if (name === 'AbortError') {
    console.error('exempla: Cancelled.');
    return 130;
  }
  const expected = error instanceof UserError || syscall !== undefined;
  console.error(`exempla: ${expected ? message.replace(/\s*[\r\n]\s*/g, ' ') : (stack ?? error)}`);
  return 1;
}
