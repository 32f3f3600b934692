import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inForeground } from '../../../src-main/background/memory-runner.ts';
import { bitextOf } from '../../../src-main/engine/alignment/bitext.ts';
import { ExampleLinks } from '../../../src-main/engine/alignment/example-links.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { ExampleIndex } from '../../../src-main/engine/lookup/examples/example-index.ts';
import { Channel } from '../../../src-main/engine/models/channel.ts';
import { trainRival } from '../../../src-main/engine/models/rivals.ts';
import { SCORER_FEATURES } from '../../../src-main/engine/models/scorer.ts';
import { Course } from '../../../src-main/engine/neural/course.ts';
import { Reader } from '../../../src-main/engine/neural/reader.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { prepareEngine } from '../../../src-main/memory/engines/prepare.ts';
import { FILES, formatOf, type Part } from '../../../src-main/memory/models/formats.ts';
import { splitTree } from '../../../src-main/memory/models/tree.ts';
import { readTreeFile, writeTreeFile } from '../../../src-main/memory/models/tree-file.ts';
import { exampleOf } from '../../support/engine.ts';
import { marked } from '../../support/markup.ts';
import { fixturePairs, manyPairs, memoryFile, pair, withStore } from '../../support/memories.ts';

const DIGESTS = new URL('../../fixtures/cache-formats.json', import.meta.url);

/** Doubles count to single precision, since their last bits may differ between machines. */
function digestOf(part: unknown): string {
  const { skeleton, arrays } = splitTree(part);
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value) ? Math.fround(value) : value;
  const hash = createHash('sha256').update(JSON.stringify(skeleton, rounded));
  for (const array of arrays) hash.update(array instanceof Float64Array ? Float32Array.from(array) : array.slice());
  return hash.digest('hex').slice(0, 16);
}

async function partsOfFixedMemory() {
  const lines = readFileSync(new URL('../../fixtures/cached-memory.tsv', import.meta.url), 'utf8').trim();
  const pairs = lines.split('\n').map((line) => line.split('\t'));
  const examples = pairs.map((each, at) => exampleOf(at + 1, each));
  const tagged = { source: marked('Press <1>Save</1> now.'), target: marked('Appuyez sur <1>Enregistrer</1>.') };
  const index = buildIndex([...examples, { id: examples.length + 1, collection: 2, ...tagged }]);
  const few = buildIndex(examples.slice(0, 12));
  const listed = new ExampleIndex();
  const facts = { collection: 1, import: null, createdAt: 1, createdBy: 'A', changedAt: null, changedBy: null };
  for (const [at, [source, target]] of pairs.entries()) {
    listed.set({ ...facts, id: at + 1, source, target, isDeleted: 0, hasTags: 0, hasNotes: 0 });
  }
  const runner = inlineRunner();
  const terms = [{ source: 'file', target: 'fichier', status: 'approved' }];
  const entries = [{ dictionary: 'words', source: 'Open file', target: 'ouvrir un fichier' }];
  const spelling = { language: 'fr', isWellSpelt: (word) => word.length < 8 };
  const models = await trainModels(
    index,
    { terms, entries, spelling, languages: { source: 'en', target: 'fr' }, extraText: ['Une phrase inouïe de plus.'] },
    runner,
  );
  const noLinks = new ExampleLinks({ links: new Uint32Array(0), starts: new Int32Array(examples.length + 2) });
  const course = new Course(new ExampleBase(index.base), noLinks, runner, undefined, { width: 16 });
  await course.step();
  // The weights' last bits may differ between versions of Node, so the layout and one reading stand for them.
  const { trainer, ...study } = course.data;
  const reading = new Reader(course.network)
    .read({ source: ['open'], precedents: [] }, [['ouvrir']])[0]
    .starts.toFixed(1);
  return {
    ...index,
    ...models,
    scorerTraining: { ...study, weights: trainer.weights.length },
    scorer: { reading, features: SCORER_FEATURES },
    channel: await Channel.train(bitextOf(few.base), runner),
    examples: listed.data,
    rivalAgreement: await trainRival(few, 'agreement', runner),
    rivalLadder: await trainRival(few, 'ladder', runner),
  };
}

test('no part of the cache changes while its version stays', async () => {
  const parts = await partsOfFixedMemory();
  expect(Object.keys(parts).sort()).toEqual(Object.values(FILES).flat().sort());
  const digests = Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [formatOf(name as Part), digestOf(part)]),
  );
  const recorded = JSON.parse(readFileSync(DIGESTS, 'utf8'));
  const changed = Object.keys(digests).filter((format) => format in recorded && recorded[format] !== digests[format]);
  expect(changed, 'Raise the version of the first of these in memory/models/formats.ts').toEqual([]);
  if (process.env.RECORD_FORMATS) writeFileSync(DIGESTS, `${JSON.stringify(digests, null, 2)}\n`);
  else expect(digests, 'Record the new versions: run this test with RECORD_FORMATS=1').toEqual(recorded);
});

describe('after an update', () => {
  const pairs = [...fixturePairs('doctor-es'), ...manyPairs(100)];

  async function prepare(path: string) {
    const stages = new Set<string>();
    const report = ({ stage }) => void stages.add(stage);
    const seed = await inForeground(path, { threads: 1, report }, (runner) => prepareEngine('models', runner));
    return { stages: [...stages], digest: digestOf([seed.index, seed.models]) };
  }

  /** Makes the cache look as if a release had written it in which `part` had another version and layout. */
  async function outdate(path: string, part: Part | 'unversioned') {
    for (const name of ['index', 'models']) {
      const file = `${path}.cache/${name}`;
      const { label, tree } = await readTreeFile(file, () => true);
      const formats = label.formats.map((format) => format.replace(new RegExp(`\\b${part} \\d+`), `${part} 0`));
      for (const [at, each] of FILES[name].entries()) {
        if (part === 'unversioned' || formats[at] !== label.formats[at]) (tree.data ?? tree)[each] = 'outdated';
      }
      await writeTreeFile(file, { label: { ...label, formats: part === 'unversioned' ? undefined : formats }, tree });
    }
  }

  test.each([
    ['fuzzy', false, false],
    ['categories', false, false],
    ['classes', false, false],
    ['aligner', false, true],
    ['base', true, true],
    ['unversioned', true, true],
  ] as const)('that outdates %s, only what must be is built again', async (part, indexes, aligns) => {
    const path = memoryFile(pairs);
    const first = await prepare(path);
    await outdate(path, part);
    const { stages, digest } = await prepare(path);
    expect([stages.includes('Indexing'), stages.some((stage) => /^Align/.test(stage))]).toEqual([indexes, aligns]);
    expect(digest).toBe(first.digest);
    expect((await prepare(path)).stages).toEqual([]);
  });

  test('a few changes since the training do not cost the parts that can be kept', async () => {
    const path = memoryFile(pairs);
    const first = await prepare(path);
    withStore(path, ({ examples }) => examples.add(pair('Good night.', 'Buenas noches.')));
    await outdate(path, 'endings');
    expect((await prepare(path)).digest).toBe(first.digest);
  });

  test('nothing is kept of models that were trained without the extra text', async () => {
    const path = memoryFile(pairs);
    await prepare(path);
    withStore(path, ({ extraTexts }) => extraTexts.add('more', ['El niño.']));
    await outdate(path, 'endings');
    expect((await prepare(path)).stages.some((stage) => /^Align/.test(stage))).toBe(true);
  });
});
