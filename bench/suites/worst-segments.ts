import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bitextOf } from '../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../src-main/engine/corpus/indexing.ts';
import { Channel } from '../../src-main/engine/models/channel.ts';
import { checkSegments } from '../../src-main/engine/proofing/qa/checks.ts';
import { Termbase } from '../../src-main/engine/text/terms.ts';
import { rangeOf, tokenise } from '../../src-main/engine/text/tokens.ts';
import { Engine } from '../../src-main/engine/translator/engine.ts';
import { longestInFull } from '../../src-main/engine/translator/long-segments.ts';
import { trainModels } from '../../src-main/engine/translator/training.ts';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { MAX_SEGMENT_LENGTH, plainSegment, type Segment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';
import { worstSegments } from '../worst-segments.ts';

const PAIRS = 3000;
/** In seconds of CPU. */
const TARGET = 3;
const LANGUAGES = { source: 'en', target: 'fr' };
/** The kinds that cost the engines most for each token. */
const DEAREST = ['opening brackets', 'placeholders', 'one sentence repeated', 'prose'];

/** The longest segments of every kind, against a memory of some `software` pairs. `WORST_KINDS` is a pattern for their names. */
export default async function* worstSegmentsSuite(): AsyncIterable<Figure> {
  const prose = plainSegment(dataLines('legal/dev.en').join(' ').slice(0, MAX_SEGMENT_LENGTH));
  const wanted = new RegExp(process.env.WORST_KINDS ?? '');
  const kinds = Object.entries({ ...worstSegments(), prose }).filter(([name]) => wanted.test(name));
  const all = casesOf('software', 'train');
  const some = all.filter((_, at) => at % Math.floor(all.length / PAIRS) === 0);
  const index = buildIndex(
    some.map(({ source, reference }, at) => ({ id: at + 1, collection: 1, source, target: plainSegment(reference) })),
  );
  const runner = inlineRunner();
  const models = {
    ...(await trainModels(index, {}, runner)),
    channel: await Channel.train(bitextOf(index.base), runner),
  };
  function fresh(): Engine {
    const engine = new Engine(index, models);
    engine.setLanguages(LANGUAGES);
    return engine;
  }
  const engine = fresh();

  // All engines but `tm` share the rough search, so `best` stands for them.
  yield await slowest('Translating', kinds, (source) => engine.translate(source, 'best'));
  const dearest = kinds.filter(([kind]) => DEAREST.includes(kind));
  for (const name of ['best', 'ebmt', 'smt', 'hiero', 'channel'] as const) {
    const tokens = longestInFull(name);
    const shorter = dearest.map(([kind, source]): Kind => [kind, startOf(source, tokens)]);
    yield await slowest(`\`${name}\`, on ${tokens} tokens`, shorter, (source) => engine.translate(source, name));
  }
  yield await slowest('Typing', kinds, (source) => {
    engine.continueTyping(source, 'Le ');
    engine.continueTyping(plainSegment('Open the file.'), source.text);
  });
  const termbase = new Termbase([{ source: 'file', target: 'fichier', status: 'approved' }], LANGUAGES);
  yield await slowest('QA', kinds, (source) =>
    checkSegments([{ id: 1, source, target: altered(source) }], { languages: LANGUAGES, termbase, others: [] }),
  );
  const learners = new Map<Segment, Engine>();
  yield await slowest('Learning it as an example', kinds, (source) => {
    const learner = fresh();
    learner.add({ id: all.length, collection: 1, source, target: source });
    learners.set(source, learner);
  });
  yield await slowest('Matching a near copy of that example, by `tm`', kinds, (source) =>
    learners.get(source)?.translate(altered(source), 'tm'),
  );

  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  try {
    let count = 0;
    yield await slowest('Importing and indexing', kinds, async (source) => {
      const path = join(folder, `${count++}.tmx`);
      const text = source.text.replaceAll('<', '&lt;');
      const unit = ['en', 'fr'].map((language) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`).join('');
      writeFileSync(path, `<tmx version="1.4"><header srclang="en"/><body><tu>${unit}</tu></body></tmx>`);
      await importFiles({ memory: `${path}.exempla`, files: [{ path }], from: 'en', to: 'fr' });
      buildIndex([{ id: 1, collection: 1, source, target: source }]);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

type Kind = [name: string, source: Segment];

async function slowest(name: string, kinds: Kind[], work: (source: Segment) => unknown): Promise<Figure> {
  const times: { kind: string; cpu: number }[] = [];
  for (const [kind, source] of kinds) times.push({ kind, cpu: (await timed(() => work(source))).cpu });
  const worst = times.sort((a, b) => b.cpu - a.cpu).slice(0, 3);
  return {
    name: `${name}: the slowest of ${kinds.length} kinds, in CPU`,
    measured: worst.map(({ kind, cpu }) => `${cpu.toFixed(1)} s (${kind})`).join(', '),
    target: `${TARGET} s`,
    met: worst.every(({ cpu }) => cpu <= TARGET),
  };
}

function startOf(source: Segment, tokens: number): Segment {
  return plainSegment(source.text.slice(0, rangeOf(tokenise(source)[tokens - 1]).end));
}

function altered(source: Segment): Segment {
  return { ...source, text: `x${source.text.slice(1, -1)}x` };
}
