import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { tokenise } from '../../src-main/engine/text/tokens.ts';
import type { Engine } from '../../src-main/engine/translator/engine.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import type { Readiness } from '../../src-main/memory/models/snapshot.ts';
import { trainMemory } from '../../src-main/memory/models/training.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { ENGINE_NAMES } from '../../src-shared/suggestion.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { runOn, scoreOf } from '../quality.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';

/** Every so manyth pair of `software` is taken, and the first of those are one client's. */
const STRIDE = 8;
const CLIENT_SIZE = 1000;
const CLIENT = 2;

const pairsOf = (part: 'train' | 'dev'): Record<'source' | 'target', string>[] =>
  casesOf('software', part).map(({ source, reference }) => ({ source: source.text, target: reference }));
const train = pairsOf('train').filter((_, at) => at % STRIDE === 0);
const dev = pairsOf('dev');

/** One memory used backwards, and narrowed to one collection. Weights are the defaults. */
export default async function* viewsSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  try {
    const [usual, turned] = (['forward', 'reverse'] as const).map((stored) => memoryIn(folder, stored));
    const cases = dev.map(({ source, target }) => ({ source: plainSegment(target), reference: source }));
    const [backwards, native] = [
      await engineFor(usual, 'reverse', 'models'),
      await engineFor(turned, 'forward', 'models'),
    ];
    for (const name of ['tm', 'smt', 'best'] as const) {
      const [own, peer] = [backwards, native].map((engine) => scoreOf(runOn(engine, name, cases).lines, cases));
      yield {
        name: `BLEU of \`${name}\`, French to English, ${train.length} pairs`,
        measured: own.toFixed(2),
        peer: `stored that way ${peer.toFixed(2)}`,
      };
    }
    yield* narrowing(await engineFor(usual, 'forward', 'channel'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function memoryIn(folder: string, stored: Direction): string {
  const memory = Memory.create(join(folder, stored), facing(stored, { source: 'en', target: 'fr' }));
  memory.collections.create('Client');
  memory.write(() => {
    train.forEach(({ source, target }, at) => {
      const pair = facing(stored, { source: plainSegment(source), target: plainSegment(target) });
      memory.examples.add(pair, { collection: at < CLIENT_SIZE ? CLIENT : 1 });
    });
  });
  memory.close();
  return memory.path;
}

function engineFor(path: string, direction: Direction, readiness: Readiness): Promise<Engine> {
  return inForeground(path, { threads: 1 }, async (runner) => {
    await trainMemory({ direction }, runner);
    return createEngine(await prepareEngine(readiness, runner, { direction }));
  });
}

async function* narrowing(engine: Engine): AsyncIterable<Figure> {
  const wordsOf = (text: string): string[] =>
    tokenise(plainSegment(text)).flatMap(({ kind, key }) => (kind === 'word' ? key : []));
  const own = new Set(train.slice(0, CLIENT_SIZE).flatMap(({ target }) => wordsOf(target)));
  for (const scope of [undefined, [CLIENT]]) {
    engine.base.setScope(scope);
    const foreign = ENGINE_NAMES.flatMap((name) =>
      dev.slice(0, 200).flatMap(({ source }) => {
        const { target } = engine.translate(plainSegment(source), name);
        return wordsOf(target.text).filter((word) => !own.has(word) && !wordsOf(source).includes(word));
      }),
    );
    yield {
      name: `Words from outside one collection, all engines, ${scope ? 'in its view' : 'in the whole memory'}`,
      measured: `${foreign.length} ${scope ? foreign.join(' ') : ''}`,
      ...(scope && { target: '0', met: foreign.length === 0 }),
    };
  }

  const VIEWS = {
    'the whole memory': [undefined],
    'one collection': [[CLIENT]],
    'two views by turns': [[1], [1, CLIENT]],
  };
  for (const [name, scopes] of Object.entries(VIEWS)) {
    const { cpu } = await timed(() => {
      dev.forEach(({ source }, at) => {
        engine.base.setScope(scopes[at % scopes.length]);
        engine.translate(plainSegment(source), 'best');
      });
    });
    yield { name: `A suggestion from ${name}`, measured: `${((1000 * cpu) / dev.length).toFixed(1)} ms of CPU` };
  }
}
