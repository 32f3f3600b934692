import { UserError } from '../../../src-shared/errors.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import type { Uploads } from '../../background/upload.ts';
import { work } from '../../background/work.ts';
import { extensionOf, type Input } from '../../formats/bytes.ts';
import { readLines } from '../../formats/text.ts';
import { IMPORT_EXTENSIONS } from '../import/files.ts';

/** For one upload, which is stored in one write. */
const MAX_CHARACTERS = 100_000_000;
const MAX_LINES = 1_000_000;

/** Their markup, or their other language, would be learned as if it were good target text. */
const NOT_PLAIN_TEXT = [
  ...IMPORT_EXTENSIONS.filter((extension) => extension !== 'txt'),
  ...'doc docx odt odp ods idml rtf pdf htm html xml json zip'.split(' '),
];

/** Takes in the uploads whole, and then stores them for the language models in the background. */
export function addExtraText(activities: Activities, uploads: Uploads, encoding?: string): Promise<Activity> {
  return activities.startOn(uploads, (files) => ({
    work: ADDING_TEXT,
    title: `Adding ${files.map(({ name }) => name).join(', ')}`,
    input: files.map((file) => ({ ...file, encoding })),
    finish: () => undefined,
  }));
}

/** Stores all of the files or, if one is refused, none. */
export async function storeExtraText(files: Input[], runner: MemoryRunner): Promise<void> {
  const texts = new Map<string, string[]>();
  const size = { lines: 0, characters: 0 };
  for (const file of files) {
    runner.report({ stage: 'Reading', done: texts.size, total: files.length });
    if (texts.has(file.name))
      throw new UserError('exists', `Two of the files are called ${file.name}. Rename one.`, { file: file.name });
    const lines: string[] = [];
    for await (const line of sentencesOf(file)) {
      lines.push(line);
      size.characters += line.length;
      if (++size.lines > MAX_LINES || size.characters > MAX_CHARACTERS) {
        throw new UserError(
          'too-large',
          'One upload can add a million lines and 100 million characters at most. Split it up.',
        );
      }
    }
    if (lines.length === 0) throw new UserError('empty', `${file.name} holds no text.`, { file: file.name });
    texts.set(file.name, lines);
  }
  await runner.withMemory((memory) =>
    memory.write(() => {
      for (const [name, lines] of texts) memory.extraTexts.add(name, lines);
    }),
  );
}

async function* sentencesOf(file: Input): AsyncGenerator<string> {
  if (NOT_PLAIN_TEXT.includes(extensionOf(file.name))) {
    throw new UserError(
      'format',
      `${file.name} is not plain text. Give a .txt file in the target language, a sentence a line.`,
      { file: file.name },
    );
  }
  let number = 0;
  for await (const line of readLines(file)) {
    number++;
    if (line.length > MAX_SEGMENT_LENGTH) {
      throw new UserError(
        'too-large',
        `${file.name}, line ${number} is longer than ${MAX_SEGMENT_LENGTH} characters. Split it up.`,
        { file: file.name, line: number, limit: MAX_SEGMENT_LENGTH },
      );
    }
    if (line.trim()) yield line;
  }
}

export const ADDING_TEXT = work('text', storeExtraText);
