import { UserError } from '../../src-shared/errors.ts';
import { isOfKind } from '../../src-shared/formats.ts';
import { USUAL_LOWEST_RATE } from '../../src-shared/job-match.ts';
import type { DocumentOptions, DocumentReport } from '../../src-shared/library.ts';
import { PACKAGE_KINDS, type PackageFacts } from '../../src-shared/packages.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { checkLength } from '../engine/proofing/qa/length.ts';
import { extensionOf, readAllBytes } from '../formats/bytes.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../formats/documents/document-format.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { linkedFragments } from '../formats/documents/markdown/anchors.ts';
import { markdownFormat } from '../formats/documents/markdown/markdown.ts';
import { packageOf, returnedExtension, writePackage } from '../formats/packages/packages.ts';
import { hasTranslation } from '../memory/documents/cutting.ts';
import { openFile, type ReadDocument } from '../memory/documents/reading.ts';
import { prepareEngine } from '../memory/engines/prepare.ts';
import { Output } from '../memory/export/output.ts';
import { placed } from './batches.ts';
import { tagFault } from './export-check.ts';
import { isFolder, OutputFolder, packFolder } from './folders.ts';
import { allDocuments, type Delivery, readDelivery } from './intake.ts';
import { limitsAmong, subtitleLimitsOf } from './limits.ts';
import { lockKeys } from './locked-keys.ts';
import { type Plan, proposals, readinessForPlan, tally } from './pretranslation.ts';
import { writeDocument } from './writing.ts';

const EXACT = 100;

interface FileOrder extends Pick<DocumentOptions, 'encoding' | 'min' | 'engine' | 'lockedKeys' | 'to'> {
  input: string;
  output: string;
  direction?: Direction;
}

function planFor({ min, engine }: FileOrder): Plan {
  if (min !== undefined)
    return engine && engine !== 'tm' ? { min, engine, engineForMatches: true } : { min, confirm: EXACT };
  if (engine === 'tm') return { min: USUAL_LOWEST_RATE, confirm: EXACT };
  // Best gives an exact match as it is, but cannot tell which variant suits the context.
  return engine && engine !== 'best' ? { engine } : { min: EXACT, confirm: EXACT, engine: 'best' };
}

/**
 * Pre-translates a document, a package or a folder from file to file. No job is made, and the memory's examples stay as
 * they are.
 */
export async function translateFile(order: FileOrder, runner: MemoryRunner): Promise<DocumentReport> {
  const { input, output, to } = order;
  const destination = await runner.withMemory(({ path }) =>
    isFolder(input) && extensionOf(output) !== 'zip'
      ? new OutputFolder(output, path, input)
      : new Output(output, path, [input]),
  );
  const warnings: string[] = [];
  const delivery = await deliveryAt(order, (warning) => warnings.push(`${input}: ${warning}`));
  const intake = await runner.withMemory((memory) => readDelivery(memory, delivery, { ...order, language: to }));
  const { direction } = intake;
  const [packed, documents] = [intake.packages.at(0), allDocuments(intake)];
  if (destination instanceof Output) checkOutput(order, documents[0], packed?.facts);
  if (to !== undefined && packed?.facts.kind !== 'trados')
    throw new UserError('invalid', `${input} is not a Trados package, so it has no target language to choose.`);

  const nameOf = ({ file }: ReadDocument): string => (packed ? `${input} (${file.name})` : input);
  for (const warning of packed ? packageWarnings(packed.facts) : []) warnings.push(`${input}: ${warning}`);
  for (const read of documents) for (const one of read.document.warnings) warnings.push(`${nameOf(read)}: ${one}`);
  for (const pattern of order.lockedKeys ?? [])
    if (documents.filter((read) => lockKeys(read, [pattern]) > 0).length === 0)
      warnings.push(`${input} has no JSON key like "${pattern}".`);

  const plan = planFor(order);
  const seed = await prepareEngine(readinessForPlan(plan), runner, { direction });
  const numbered = documents.map((read) =>
    read.segments.map((segment, index) => ({ ...segment, number: index + 1, file: nameOf(read) })),
  );
  const warn = ({ file, number, source }: (typeof numbered)[number][number], fault: string): unknown =>
    warnings.push(`${file}, segment ${number}, "${source.text.slice(0, 40)}": ${fault}`);
  return runner.withMemory(async (memory) => {
    const report = { matched: 0, fuzzy: 0, machine: 0, left: 0 };
    const batch = { ...runner, memory, seed, direction };
    const all = numbered.flatMap((segments) => placed(segments));
    for await (const { segment, filling } of proposals(batch, all, plan)) {
      tally(report, filling);
      const fault = filling && tagFault(Object.assign(segment, filling));
      if (fault) warn(segment, fault);
    }
    const languages = facing(direction, memory.languages);
    // A link in one Markdown file may lead to a heading in another.
    const pages = new Set(documents.filter(({ document }) => packed && document.format === markdownFormat.name));
    const linked = [...pages].flatMap(({ file }) => linkedFragments(Buffer.from(file.bytes).toString()));
    const written = documents.map((read, index) => {
      const limitsOf = limitsAmong(numbered[index], subtitleLimitsOf(memory, direction));
      for (const segment of numbered[index].filter(hasTranslation))
        for (const { message } of checkLength({ target: segment.target, limits: limitsOf(segment) }))
          warn(segment, message);
      const document = pages.has(read) ? openFile(read.file, languages, linked) : read.document;
      return writeDocument(document, numbered[index], (reason, text) =>
        warnings.push(`${nameOf(read)}, "${text.slice(0, 40)}": ${reason}.`),
      );
    });
    const entries = new Map(packed?.documents.map(({ entry }, index) => [entry, written[index]]));
    await destination.write(packed ? writePackage(packed.facts, packed.bytes, languages, entries) : written[0]);
    return { ...report, warnings };
  });
}

async function deliveryAt({ input: name, encoding }: FileOrder, warn: (warning: string) => void): Promise<Delivery> {
  if (isFolder(name))
    return { files: [], packages: [{ name, kind: 'folder', bytes: await packFolder(name, warn), override: encoding }] };
  const file = { name, bytes: await readAllBytes({ name, path: name }, MAX_DOCUMENT_MEGABYTES), override: encoding };
  return isOfKind(name, PACKAGE_KINDS)
    ? { files: [], packages: [{ ...file, ...packageOf(file) }] }
    : { files: [file], packages: [] };
}

/** Names every file that is not translated. */
function packageWarnings({ files, warnings }: PackageFacts): string[] {
  const named = files.map(({ path, role, fault }) => {
    if (role === 'memory') return `The memory ${path} is not consulted. Open the package in the app to add it.`;
    return [role === 'termbase' ? `${path} is not consulted.` : `${path} is not translated.`, fault].join(' ').trim();
  });
  return [...warnings, ...named];
}

function checkOutput({ input, output }: FileOrder, { document }: ReadDocument, facts?: PackageFacts): void {
  const extension = facts ? returnedExtension(facts) : extensionOf(input);
  const named = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extensionOf(output)));
  const misleads = facts
    ? extensionOf(output) !== extension && (named || isOfKind(output, PACKAGE_KINDS))
    : named && named.name !== document.format;
  if (!misleads) return;
  const kept = facts ? 'A package goes back in its own format' : 'A document keeps its format';
  throw new UserError('format', `${kept}, which ${output} does not name. End it in .${extension}.`, { file: output });
}

export const TRANSLATING_FILE = work('pretranslate', translateFile, 'translate-file');
