import { type ImportRequest, importFiles } from '../../src-main/memory/import/import.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { temporaryFolder } from './folder.ts';

/** All that a memory holds, with `pairs` as plain texts. */
export function contents(path: string) {
  const memory = Memory.open(path);
  try {
    const examples = [...memory.examples.all()];
    return {
      languages: memory.languages,
      collections: memory.collections.all().map(({ name }) => name),
      examples,
      pairs: examples.map(({ source, target }) => [source.text, target.text]),
      terms: memory.terms.all(),
    };
  } finally {
    memory.close();
  }
}

/** Imports one file into a new memory, from English to French unless told otherwise. */
export async function imported(name: string, content: string | Uint8Array, options: Partial<ImportRequest> = {}) {
  const { file } = temporaryFolder();
  const memory = file('test.exempla');
  const report = await importFiles({
    memory,
    files: [{ path: file(name, content), name }],
    from: 'en',
    to: 'fr',
    ...options,
  });
  const skipped = Object.fromEntries(report.skipped.map(({ reason, count }) => [reason, count]));
  return { ...contents(memory), memory, report, skipped };
}

export const tmx = (body: string) => `<tmx version="1.4"><header srclang="en"/><body>\n${body}\n</body></tmx>`;

export const tu = (source: string, target: string, { attributes = '', extra = '' } = {}) =>
  `<tu ${attributes}>${extra}<tuv xml:lang="en"><seg>${source}</seg></tuv><tuv xml:lang="fr"><seg>${target}</seg></tuv></tu>`;
