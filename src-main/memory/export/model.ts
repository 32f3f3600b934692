import type { ModelFile } from '../../../src-shared/models.ts';
import type { Progress } from '../../../src-shared/progress.ts';
import type { Watcher } from '../../background/memory-runner.ts';
import { arpaLines } from '../../engine/lm/arpa.ts';
import { dictionaryRows } from '../../engine/lookup/tables/dictionary.ts';
import { mosesTableLines } from '../../engine/lookup/tables/moses-table.ts';
import type { Models } from '../../engine/models/models.ts';
import { delimitedLine } from '../../formats/table/csv.ts';
import { createEngine, type EngineSeed } from '../engines/update.ts';
import type { Output } from './output.ts';

/** How many lines pass between reports. */
const REPORT_INTERVAL = 10_000;

/** One of the models as text, a line at a time without line ends. */
function* modelLines(models: Models, kind: ModelFile, report: (progress: Progress) => void): Generator<string> {
  if (kind === 'arpa') yield* arpaLines(models.data.words.ngrams, models.base.target.vocabulary.words);
  else if (kind === 'phrase-table') yield* mosesTableLines(models, report);
  else for (const row of dictionaryRows(models)) yield delimitedLine(row, '\t');
}

/** Writes one of a trained engine's models, and returns the number of lines. */
export async function exportModel(
  seed: EngineSeed,
  kind: ModelFile,
  output: Output,
  watcher: Watcher,
): Promise<number> {
  const { models } = createEngine(seed);
  // Even a model of nothing has a heading.
  if (models.base.frozenCount === 0) output.refuseEmpty('examples');
  let count = 0;
  function* text(): Generator<string> {
    for (const line of modelLines(models, kind, (progress) => watcher.report?.(progress))) {
      watcher.signal?.throwIfAborted();
      // The phrase table reports by itself. The others do not know their length.
      if (count++ % REPORT_INTERVAL === 0 && kind !== 'phrase-table')
        watcher.report?.({ stage: 'Exporting', done: count, total: 0 });
      yield `${line}\n`;
    }
  }
  await output.write(text());
  return count;
}
