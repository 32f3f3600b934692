import { MAX_TEST_SEGMENTS } from '../../../src-shared/api/protocol.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { TestSegment } from '../../../src-shared/evaluation.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import { receiveUploads, type Uploads } from '../../background/upload.ts';
import type { Reading } from '../../formats/memory-format.ts';
import { type ImportFiles, listSources, type Source } from '../import/files.ts';
import { VariantChooser } from '../import/pairs.ts';

/** Reads a test set from any files that can be imported. A unit with several translations has several references. */
export async function readUploadedTest(
  uploads: Uploads,
  languages: LanguagePair,
  { columns, firstRow, ...options }: Omit<ImportFiles, 'files'> & Pick<Reading, 'columns' | 'firstRow'>,
): Promise<TestSegment[]> {
  const { files, discard } = await receiveUploads(uploads);
  const test: TestSegment[] = [];
  try {
    for (const source of listSources({ ...options, files })) {
      for await (const segment of segmentsOf(source, languages, { columns, firstRow })) {
        if (test.push(segment) <= MAX_TEST_SEGMENTS) continue;
        throw new UserError(
          'too-large',
          `The test set has over ${MAX_TEST_SEGMENTS} segments. Give fewer, or use "exempla evaluate".`,
          { limit: MAX_TEST_SEGMENTS },
        );
      }
    }
  } finally {
    await discard();
  }
  if (test.length > 0) return test;
  throw new UserError(
    'empty',
    `${files[0].name} holds no translation from ${languages.source} to ${languages.target}.`,
    { file: files[0].name, source: languages.source, target: languages.target },
  );
}

async function* segmentsOf(
  file: Source,
  languages: LanguagePair,
  table: Pick<Reading, 'columns' | 'firstRow'>,
): AsyncGenerator<TestSegment> {
  const chooser = new VariantChooser(languages);
  for await (const unit of file.read({ ...table, languages, warn() {} })) {
    const [[source], references] = (['source', 'target'] as const).map((side) =>
      chooser
        .choose(unit, side)
        .flatMap(({ segment: { text }, status }) => (text.trim() && status !== 'forbidden' ? text : [])),
    );
    if (unit.skip || !source || references.length === 0) continue;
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
