import { UserError } from '../../src-shared/errors.ts';
import { USUAL_LOWEST_RATE } from '../../src-shared/job-match.ts';
import type { DocumentOptions, DocumentReport } from '../../src-shared/library.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { checkLength } from '../engine/proofing/qa/length.ts';
import { extensionOf, readAllBytes } from '../formats/bytes.ts';
import { DOCUMENT_FORMATS, MAX_DOCUMENT_MEGABYTES } from '../formats/documents/formats.ts';
import { hasTranslation } from '../memory/documents/cutting.ts';
import { readDocument, SENTENCE_EXCEPTIONS, XML_RULES } from '../memory/documents/reading.ts';
import { prepareEngine } from '../memory/engines/prepare.ts';
import { Output } from '../memory/export/output.ts';
import { placed } from './batches.ts';
import { tagFault } from './export-check.ts';
import { limitsAmong, subtitleLimitsOf } from './limits.ts';
import { lockKeys } from './locked-keys.ts';
import { type Plan, proposals, readinessForPlan, tally } from './pretranslation.ts';
import { writeDocument } from './writing.ts';

const EXACT = 100;

interface FileOrder extends Pick<DocumentOptions, 'encoding' | 'min' | 'engine' | 'lockedKeys'> {
  input: string;
  output: string;
  direction: Direction;
}

function planFor({ min, engine }: FileOrder): Plan {
  if (min !== undefined)
    return engine && engine !== 'tm' ? { min, engine, engineForMatches: true } : { min, confirm: EXACT };
  if (engine === 'tm') return { min: USUAL_LOWEST_RATE, confirm: EXACT };
  // Best gives an exact match as it is, but cannot tell which variant suits the context.
  return engine && engine !== 'best' ? { engine } : { min: EXACT, confirm: EXACT, engine: 'best' };
}

/** Pre-translates a document from file to file. No job is made, and the memory's examples stay as they are. */
export async function translateFile(order: FileOrder, runner: MemoryRunner): Promise<DocumentReport> {
  const { input, output, encoding, direction } = order;
  const { destination, languages, exceptions, xmlRules } = await runner.withMemory((memory) => ({
    destination: new Output(output, memory.path, [input]),
    languages: facing(direction, memory.languages),
    exceptions: memory.settings.get(SENTENCE_EXCEPTIONS),
    xmlRules: memory.settings.get(XML_RULES),
  }));
  const bytes = await readAllBytes({ name: input, path: input }, MAX_DOCUMENT_MEGABYTES);
  const { document, segments } = readDocument(
    { name: input, bytes, override: encoding, xmlRules },
    languages,
    exceptions,
  );
  checkOutput(input, output, document.format);
  const warnings = document.warnings.map((warning) => `${input}: ${warning}`);
  for (const pattern of order.lockedKeys ?? [])
    if (lockKeys({ document, segments }, [pattern]) === 0) warnings.push(`${input} has no JSON key like "${pattern}".`);

  const plan = planFor(order);
  const seed = await prepareEngine(readinessForPlan(plan), runner, { direction });
  const numbered = segments.map((segment, index) => ({ ...segment, number: index + 1 }));
  const warn = ({ number, source }: (typeof numbered)[number], fault: string): unknown =>
    warnings.push(`${input}, segment ${number}, "${source.text.slice(0, 40)}": ${fault}`);
  return runner.withMemory(async (memory) => {
    const report = { matched: 0, fuzzy: 0, machine: 0, left: 0 };
    const batch = { ...runner, memory, seed, direction };
    for await (const { segment, filling } of proposals(batch, placed(numbered), plan)) {
      tally(report, filling);
      const fault = filling && tagFault(Object.assign(segment, filling));
      if (fault) warn(segment, fault);
    }
    const limitsOf = limitsAmong(numbered, subtitleLimitsOf(memory, direction));
    for (const segment of numbered.filter(hasTranslation))
      for (const { message } of checkLength({ target: segment.target, limits: limitsOf(segment) }))
        warn(segment, message);
    await destination.write(
      writeDocument(document, numbered, (reason, text) =>
        warnings.push(`${input}, "${text.slice(0, 40)}": ${reason}.`),
      ),
    );
    return { ...report, warnings };
  });
}

function checkOutput(input: string, output: string, format: string): void {
  const named = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extensionOf(output)));
  if (named && named.name !== format) {
    throw new UserError(
      'format',
      `A document keeps its format, which ${output} does not name. End it in .${extensionOf(input)}.`,
      { file: output },
    );
  }
}

export const TRANSLATING_FILE = work('pretranslate', translateFile, 'translate-file');
