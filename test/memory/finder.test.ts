import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Finder } from '../../src-main/memory/examples/finder.ts';
import { carryOut } from '../../src-main/memory/examples/orders.ts';
import type { ExampleQuery } from '../../src-shared/browsing.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory, pair, reopened } from '../store/support.ts';

function finderOf(memory) {
  const finder = new Finder(reopened(memory));
  onTestFinished(() => finder.close());
  return finder;
}

function withPairs(pairs) {
  const memory = newMemory();
  const pending = memory.beginImport({ name: 'f', collection: 'f', mergeWith: 'memory' });
  for (const each of pairs) pending.add(each);
  pending.commit();
  const finder = finderOf(memory);
  const ids = async (query: ExampleQuery) => [...(await finder.resolve({ query }))];
  return { memory, finder, ids };
}

const PAIRS = [
  pair('Close the valve.', 'Fermez la vanne.', { createdBy: 'ann', createdAt: Date.UTC(2020, 5), notes: ['To check'] }),
  pair('The valves are closed (50%).', 'Les vannes sont fermées (50 %).', { createdBy: 'ann', changedBy: 'bo' }),
  pair('Summer in the heart of Tokyo', '東京都の夏は暑い。Été au cœur', { createdAt: Date.UTC(2023, 0) }),
  pair('Kyoto has a dish-washer', '京都のｶﾞｽ', { properties: [['client', 'Acme']], contexts: [{ id: 'check' }] }),
];

test.each<[ExampleQuery, number[]]>([
  [{ text: 'VALVE clos' }, [1, 2]],
  [{ text: '"valve"' }, [1]],
  [{ text: 'valve -closed' }, [1]],
  [{ text: '"the valve" vanne' }, [1]],
  [{ text: 'vanne', within: 'source' }, []],
  [{ text: 'source:valve -target:"la vanne"' }, [2]],
  [{ text: 'target:valve' }, []],
  [{ text: 'valve target:sont', within: 'source' }, [2]],
  [{ text: 'source: valve' }, []],
  [{ text: '0 %)', mode: 'literal' }, [2]],
  [{ text: 'The valve', mode: 'literal', matchCase: true }, [2]],
  [{ text: '*ermee*' }, [2]],
  [{ text: 'ete coeur' }, [3]],
  [{ text: 'valve the', mode: 'phrase' }, []],
  [{ text: 'valve fermez', mode: 'phrase' }, []],
  [{ text: 'dish washer', mode: 'phrase' }, [4]],
  [{ text: '京都' }, [3, 4]],
  [{ text: '東京 暑い' }, [3]],
  [{ text: 'ガス' }, [4]],
  [{ text: '%' }, [2]],
  [{ text: '"' }, [1, 2, 3, 4]],
  [{ text: String.raw`\d\%`, mode: 'regex' }, [2]],
  [{ text: String.raw`\bferm\w{3}\b`, mode: 'regex' }, [2]],
  [{ text: '^the', mode: 'regex', matchCase: true }, []],
  [{ text: 'check', within: 'notes' }, [1]],
  [{ text: 'acme', within: 'notes' }, [4]],
  [{ author: 'ann' }, [1, 2]],
  [{ author: 'bo' }, [2]],
  [{ author: '' }, [3, 4]],
  [{ author: 'nobody' }, []],
  [{ until: Date.UTC(2023, 0) }, [1]],
  [{ from: Date.UTC(2023, 0) }, [3]],
  [{ hasNotes: false, sort: 'source' }, [4, 3, 2]],
  [{ hasTags: true }, []],
  [{ collection: 2, import: 1, sort: 'length', descending: true }, [3, 4, 2, 1]],
])('%j finds %j', async (query, expected) => {
  expect(await withPairs(PAIRS).ids(query)).toEqual(expected);
});

test('a page marks what was found, and the make-up counts it all', async () => {
  const { finder } = withPairs(PAIRS);
  expect(await finder.page({}, 3, 10)).toMatchObject({ total: 4, examples: [{ id: 4, import: 1 }] });
  const { total, examples } = await finder.page({ text: '"the valve*" -x' }, 1, 10);
  expect([total, examples[0].hits]).toEqual([2, { source: [{ start: 0, end: 10 }], target: [] }]);
  const [sided] = (await finder.page({ text: 'target:v', within: 'source' }, 0, 1)).examples;
  expect(sided.hits).toEqual({ source: [], target: [{ start: 10, end: 15 }] });
  const { years, authors, words, lengths } = await finder.makeUp();
  expect(years.map(Object.values)).toEqual([
    [null, 2],
    [2020, 1],
    [2023, 1],
  ]);
  expect([authors[0], words, lengths[1]]).toEqual([{ author: null, examples: 2 }, 19, { least: 3, examples: 3 }]);
});

test('a regular expression that is broken, or would never end, is refused with a remedy', async () => {
  const { ids } = withPairs([pair(`${'a'.repeat(60)}!`, 'b')]);
  await expect(ids({ text: '(a', mode: 'regex' })).rejects.toThrow(/not valid: unterminated group/);
  await expect(ids({ text: '(a+)+$', mode: 'regex' })).rejects.toThrow(/takes too long/);
  expect(await ids({ text: 'a+!', mode: 'regex' })).toEqual([1]);
});

test('through any changes, searching and sorting give what reading every example does', async () => {
  const WORDS = ['a', 'ab', 'b', 'ba', 'c', 'd'];
  const text = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 9 }).map((words) => words.join(' '));
  const texts = fc.sample(text, 14_000);
  const { memory, ids } = withPairs(texts.slice(7000).map((target, n) => pair(texts[n], target)));
  const step = fc.record({
    id: fc.integer({ min: 1, max: 6000 }),
    kind: fc.nat(3),
    text,
    phrase: text,
    cut: fc.nat(17),
  });
  for (const { id, kind, text, phrase, cut } of fc.sample(step, 12)) {
    if (kind === 0) memory.examples.add(pair(text, 'new'));
    if (kind === 1) memory.examples.edit(id, { source: plainSegment(`${phrase} ${text}`) });
    if (kind > 1)
      carryOut({ kind: 'operation', ids: Int32Array.of(id, id + 1), operation: { kind: 'delete' } }, memory);
    if (kind === 3) memory.bin.empty();
    const all = [...memory.examples.texts()].sort(
      (a, b) => +(a.source.text > b.source.text) - +(a.source.text < b.source.text),
    );
    const wanted = phrase
      .split(' ')
      .slice(0, 1 + cut)
      .join(' ');
    const holding = all.filter(({ source, target }) => ` ${source.text} | ${target.text} `.includes(` ${wanted} `));
    expect((await ids({ sort: 'source' })).join()).toBe(all.map((each) => each.id).join());
    expect((await ids({ text: wanted, mode: 'phrase', sort: 'source' })).join()).toBe(
      holding.map((each) => each.id).join(),
    );
    expect((await ids({ inBin: true })).length).toBe(memory.bin.count());
  }
});

test('a cached index catches up with what was changed while it was closed', async () => {
  const { memory, finder, ids } = withPairs(Array.from({ length: 20_000 }, (_, n) => pair(`item ${n}`, 'x')));
  expect(await ids({ text: '"item 7"' })).toEqual([8]);
  await finder.close();
  expect(existsSync(`${memory.path}.cache/examples`)).toBe(true);
  memory.examples.edit(1, { source: plainSegment('the new item 7') });
  memory.examples.delete(8);
  memory.bin.empty();
  expect([...(await finderOf(memory).resolve({ query: { text: '"item 7"' } }))]).toEqual([1]);
});
