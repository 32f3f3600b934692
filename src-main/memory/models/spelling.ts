import { dirname } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import { Concord } from '../../engine/text/agreement/concord.ts';
import type { TrainingOptions } from '../../engine/translator/training.ts';
import { allDictionaries, bestFor, importedIn } from '../spelling/dictionaries.ts';
import { openHunspell } from '../spelling/hunspell.ts';

/**
 * Lends a training the spelling dictionary of its target language, if the computer has one, or one was imported beside the
 * memory at `path`. One that is damaged is left to the spelling check to report.
 */
export async function withSpelling<Result>(
  path: string,
  language: string,
  train: (spelling: TrainingOptions['spelling']) => Promise<Result>,
): Promise<Result> {
  const found = Concord.of(language) && bestFor(language, allDictionaries(importedIn(dirname(path))));
  const hunspell = await (found && openHunspell(found.path).catch(unlessUnreadable));
  try {
    return await train(hunspell && { language, isWellSpelt: (word) => hunspell.testSpelling(word) });
  } finally {
    hunspell?.dispose();
  }
}

function unlessUnreadable(error: NodeJS.ErrnoException): undefined {
  if (error instanceof UserError || error.syscall) return undefined;
  throw error;
}
