import { MAX_TEST_SEGMENTS } from '../../../src-shared/api/protocol.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { OtherSystem, Run, TestSegment } from '../../../src-shared/evaluation.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import { type ReceivedFile, receiveUploads, type Uploads } from '../../background/upload.ts';
import type { Reading } from '../../formats/memory-format.ts';
import { readLines } from '../../formats/text.ts';
import { type ImportFiles, listSources, type Source } from '../import/files.ts';
import { VariantChooser } from '../import/pairs.ts';
import { type Kept, outputsIn } from './systems.ts';

type Options = Omit<ImportFiles, 'files'> & Pick<Reading, 'columns' | 'firstRow'>;

/** Reads a test set from any files that can be imported. A unit with several translations has several references. */
export async function readUploadedTest(
  uploads: Uploads,
  languages: LanguagePair,
  options: Options,
): Promise<TestSegment[]> {
  const { files, discard } = await receiveUploads(uploads);
  return (await readTest(files, languages, options).finally(discard)).test;
}

/** The last files are the outputs of the systems that are named. The test set is `again`, if given, or else in the others. */
export async function readUploadedTrial(
  uploads: Uploads,
  languages: LanguagePair,
  { names, again, ...options }: Options & { names: string[]; again?: Run },
): Promise<{ test?: TestSegment[]; systems: OtherSystem[] }> {
  const { files, discard } = await receiveUploads(uploads);
  try {
    const own = files.length - names.length;
    if (again ? own !== 0 : own < 1)
      throw new UserError('invalid', 'Send the test set, unless a run is repeated, and then one file for each system.');
    const { test, ...kept } = again
      ? { test: undefined, positions: again.segments.map(({ number }) => number - 1), total: again.size }
      : await readTest(files.slice(0, own), languages, options);
    const systems: OtherSystem[] = [];
    for (const [at, name] of names.entries()) {
      const lines: string[] = [];
      for await (const line of readLines({ ...files[own + at], encoding: options.encoding })) lines.push(line);
      systems.push({ name, outputs: outputsIn(files[own + at].name, lines, kept) });
    }
    return { test, systems };
  } finally {
    await discard();
  }
}

async function readTest(
  files: ReceivedFile[],
  languages: LanguagePair,
  { columns, firstRow, ...options }: Options,
): Promise<Kept & { test: TestSegment[] }> {
  const found = { test: [] as TestSegment[], positions: [] as number[], total: 0 };
  for (const source of listSources({ ...options, files })) {
    for await (const segment of segmentsOf(source, languages, { columns, firstRow })) {
      found.total++;
      if (!segment) continue;
      found.positions.push(found.total - 1);
      if (found.test.push(segment) <= MAX_TEST_SEGMENTS) continue;
      throw new UserError(
        'too-large',
        `The test set has over ${MAX_TEST_SEGMENTS} segments. Give fewer, or use "exempla evaluate".`,
        { limit: MAX_TEST_SEGMENTS },
      );
    }
  }
  if (found.test.length > 0) return found;
  throw new UserError(
    'empty',
    `${files[0].name} holds no translation from ${languages.source} to ${languages.target}.`,
    { file: files[0].name, source: languages.source, target: languages.target },
  );
}

/** Gives nothing in the place of a unit that lacks a side. */
async function* segmentsOf(
  file: Source,
  languages: LanguagePair,
  table: Pick<Reading, 'columns' | 'firstRow'>,
): AsyncGenerator<TestSegment | undefined> {
  const chooser = new VariantChooser(languages);
  for await (const unit of file.read({ ...table, languages, warn() {} })) {
    const [[source], references] = (['source', 'target'] as const).map((side) =>
      chooser
        .choose(unit, side)
        .flatMap(({ segment: { text }, status }) => (text.trim() && status !== 'forbidden' ? text : [])),
    );
    if (unit.skip || !source || references.length === 0) {
      yield undefined;
      continue;
    }
    if ([source, ...references].some((text) => text.length > MAX_SEGMENT_LENGTH)) {
      throw new UserError(
        'too-large',
        `${file.name}, ${unit.place} is longer than ${MAX_SEGMENT_LENGTH} characters. Split it up.`,
        { file: file.name, place: unit.place, limit: MAX_SEGMENT_LENGTH },
      );
    }
    yield { source, references };
  }
}
