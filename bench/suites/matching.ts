import { ExampleBase } from '../../src-main/engine/corpus/example-base.ts';
import { EditDistance } from '../../src-main/engine/corpus/fuzzy/edit-distance.ts';
import { buildFuzzyIndex, FuzzyIndex, type MatchLimits } from '../../src-main/engine/corpus/fuzzy/fuzzy-index.ts';
import { distanceScore, isCounted, matchScore } from '../../src-main/engine/corpus/fuzzy/match-score.ts';
import { packSentences } from '../../src-main/engine/corpus/sentences.ts';
import { tokenise } from '../../src-main/engine/text/tokens.ts';
import { plainSegment, type Segment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const FOR_TRANSLATORS = { min: 50, top: 5 };
const FOR_THE_DECODER = { min: 30, top: 20 };

export default async function* matching(): AsyncGenerator<Figure> {
  yield* measure('software', ['train.en.gz'], 1000, { milliseconds: 1.5, peer: 'SYSTRAN fuzzy-match 1.6 ms' });
  yield* measure('hansards', ['train.en.gz', 'rest.en.gz'], 50);
}

/** Times every test line as a query, and checks the first `checked` of them against brute force. */
async function* measure(
  set: string,
  files: string[],
  checked: number,
  goal?: { milliseconds: number; peer: string },
): AsyncGenerator<Figure> {
  const base = new ExampleBase();
  for (const line of files.flatMap((file) => dataLines(`${set}/${file}`))) {
    base.add({ id: base.count, collection: 0, source: plainSegment(line), target: plainSegment('') });
  }
  const built = await timed(() => new FuzzyIndex(base, buildFuzzyIndex(base)));
  yield {
    name: `${set}: index ${base.count.toLocaleString('en')} tokenised sources`,
    measured: `${built.cpu.toFixed(2)} s`,
  };

  const queries = dataLines(`${set}/test.en`).map(plainSegment);
  const expected = bruteForce(base, queries.slice(0, checked));
  for (const limits of [FOR_TRANSLATORS, FOR_THE_DECODER]) {
    const name = `${set}: top ${limits.top} at ${limits.min}%`;
    const { result, cpu } = await timed(() => queries.map((query) => built.result.find(query, limits)));
    const milliseconds = (1000 * cpu) / queries.length;
    yield {
      name: `${name}, CPU a query`,
      measured: `${milliseconds.toFixed(2)} ms`,
      ...(goal &&
        limits === FOR_TRANSLATORS && {
          target: `under ${goal.milliseconds} ms`,
          met: milliseconds < goal.milliseconds,
          peer: goal.peer,
        }),
    };
    const found = result.map((matches) => matches.map(({ score }) => score).join());
    const same = expected.filter((scores, query) => within(scores, limits).join() === found[query]).length;
    yield {
      name: `${name}, same scores as brute force`,
      measured: `${same} of ${checked}`,
      target: 'all',
      met: same === checked,
    };
  }
}

function within(scores: number[], { min, top }: MatchLimits): number[] {
  return scores.filter((score) => score >= min).slice(0, top);
}

/** Each query's best scores, from its edit distance to every example. */
function bruteForce(base: ExampleBase, queries: Segment[]): number[][] {
  const { source } = base;
  const { words, starts } = packSentences(
    Array.from({ length: base.count }, (_, index) =>
      source.sentence(index).filter((word) => isCounted(source.kinds[word])),
    ),
  );
  const distances = new EditDistance();
  return queries.map((query) => {
    const pattern = source.encode(tokenise(query).filter(({ kind }) => isCounted(kind)));
    distances.from(pattern);
    const scores: number[] = [];
    for (let index = 0; index < base.count; index++) {
      const length = starts[index + 1] - 1 - starts[index];
      const distance = distances.to(words, starts[index], starts[index] + length);
      const score =
        distance === 0
          ? matchScore(query, source.segment(index))
          : distanceScore(distance, Math.max(length, pattern.length));
      if (score >= FOR_THE_DECODER.min) scores.push(score);
    }
    return scores.sort((a, b) => b - a).slice(0, FOR_THE_DECODER.top);
  });
}
