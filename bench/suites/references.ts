import { openMemory, type Suggestion } from '../../src-main/library.ts';
import { BANDS, bandOf } from '../../src-shared/job-match.ts';
import { scoreOf } from '../quality.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';

const SMALL = 2000;
const LENT = 50_000;

const CASES = casesOf('legal', 'test').filter((_, at) => at % 2 === 0);
const SOURCES = CASES.map(({ source }) => source);

async function gathered<Item>(stream: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of stream) items.push(item);
  return items;
}

/** The band of each line in the memory alone, and what the untuned `best` makes of the lines before and after attaching. */
async function trial(path: string, reference: string): Promise<{ bands: string[]; runs: Suggestion[][] }> {
  const memory = await openMemory(path, { threads: 1, foreground: true });
  const translated = (): Promise<Suggestion[]> =>
    memory.train({ tune: false }).then(() => gathered(memory.translateAll(SOURCES)));
  const bands = (await gathered(memory.matchAll(SOURCES, { top: 1 }))).map(([best]) => bandOf(best?.score ?? 0));
  const alone = await translated();
  await memory.attach(reference);
  const runs = [alone, await translated()];
  await memory.close();
  return { bands, runs };
}

function gain(name: string, runs: Suggestion[][], least: number, isIn = (_: number): boolean => true): Figure {
  const cases = CASES.filter((_, at) => isIn(at));
  const [alone, attached] = runs.map((run) =>
    scoreOf(
      run.filter((_, at) => isIn(at)).map(({ target }) => target.text),
      cases,
    ),
  );
  return {
    name: `${name}, BLEU on ${cases.length} lines`,
    measured: attached.toFixed(2),
    target: least > 0 ? `a gain of ${least}` : 'no loss',
    met: attached >= alone + least,
    peer: `alone ${alone.toFixed(2)}`,
  };
}

/** The first match of a memory that has just attached a reference. */
async function firstMatch(name: string, path: string, reference: string, source: string): Promise<Figure> {
  const memory = await openMemory(path, { threads: 1, foreground: true });
  const { result, cpu, wall } = await timed(() => memory.attach(reference).then(() => memory.match(source)));
  await memory.detach(reference);
  await memory.close();
  if (!result[0]?.reference) throw new Error('The reference gave no match.');
  return {
    name,
    measured: `${cpu.toFixed(1)} s of CPU, ${wall.toFixed(1)} s by the clock`,
    target: '5 s',
    met: cpu <= 5,
  };
}

/** What attaching a large memory of another domain does for a small memory, and to one that needs no help. */
export default async function* referencesSuite(): AsyncIterable<Figure> {
  const scratch = new Scratch();
  try {
    const lent = firstPairs('europarl', LENT);
    const reference = scratch.memory('europarl', lent);
    const legal = firstPairs('legal', Infinity);
    const step = Math.floor(legal[0].length / SMALL);
    const small = scratch.memory(
      'small',
      legal.map((side) => side.filter((_, at) => at % step === 0).slice(0, SMALL)),
    );
    const indexed = await openMemory(reference, { threads: 1, foreground: true });
    await indexed.match(lent[0][0]).finally(() => indexed.close());
    yield await firstMatch('From attaching an indexed reference to its first match', small, reference, lent[0][99]);

    const { runs } = await trial(small, reference);
    yield gain(`${SMALL} pairs`, runs, 2);
    const [alone, attached] = runs.map(
      (run) => run.flatMap(({ spans }) => spans).filter(({ unknown }) => unknown).length,
    );
    yield {
      name: `${SMALL} pairs, unknown words`,
      measured: `${attached}`,
      target: 'half',
      met: 2 * attached <= alone,
      peer: `alone ${alone}`,
    };

    const whole = await trial(scratch.memory('whole', legal), reference);
    yield gain('All pairs', whole.runs, 0);
    for (const { band } of BANDS.filter(({ band }) => whole.bands.includes(band)))
      yield gain(`All pairs, band ${band}`, whole.runs, 0, (at) => whole.bands[at] === band);
  } finally {
    scratch.remove();
  }
}
