import { UserError } from '../../src-shared/errors.ts';
import type { Direction, PretranslationReport } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { extensionOf, readAllBytes } from '../formats/bytes.ts';
import { DOCUMENT_FORMATS, MAX_DOCUMENT_MEGABYTES } from '../formats/documents/formats.ts';
import { readDocument, SENTENCE_EXCEPTIONS } from '../memory/documents/reading.ts';
import { prepareEngine } from '../memory/engines/prepare.ts';
import { Output } from '../memory/export/output.ts';
import { placed } from './batches.ts';
import { tagFault } from './export-check.ts';
import { type Plan, proposals, readinessForPlan, tally } from './pretranslation.ts';
import { writeDocument } from './writing.ts';

export interface FileOrder {
  input: string;
  output: string;
  encoding?: string;
  direction: Direction;
  plan: Plan;
  /** Told of all that is amiss before the file is written. */
  warn(message: string): void;
}

/** Pre-translates a document from file to file. No job is made, and the memory's examples stay as they are. */
export function translateFile(order: FileOrder, runner: MemoryRunner): Promise<PretranslationReport> {
  const { input, output, encoding, direction, plan, warn } = order;
  return runner.withMemory(async (memory) => {
    const destination = new Output(output, memory.path, [input]);
    const bytes = await readAllBytes({ name: input, path: input }, MAX_DOCUMENT_MEGABYTES);
    const file = { name: input, bytes, override: encoding };
    const exceptions = memory.settings.get(SENTENCE_EXCEPTIONS);
    const { document, segments } = readDocument(file, facing(direction, memory.languages), exceptions);
    checkOutput(input, output, document.format);
    for (const warning of document.warnings) warn(`${input}: ${warning}`);

    const report = { matched: 0, fuzzy: 0, machine: 0, left: 0 };
    const seed = await prepareEngine(readinessForPlan(plan), runner, { direction });
    const numbered = segments.map((segment, index) => ({ ...segment, number: index + 1 }));
    for await (const { segment, filling } of proposals(
      { ...runner, memory, seed, direction },
      placed(numbered),
      plan,
    )) {
      tally(report, filling);
      const fault = filling && tagFault(Object.assign(segment, filling));
      if (fault) warn(`${input}, segment ${segment.number}, "${segment.source.text.slice(0, 40)}": ${fault}`);
    }
    await destination.write(writeDocument(document, numbered));
    return report;
  });
}

function checkOutput(input: string, output: string, format: string): void {
  const named = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extensionOf(output)));
  if (named && named.name !== format) {
    throw new UserError(
      `A document keeps its format, which ${output} does not name. End it in .${extensionOf(input)}.`,
    );
  }
}
