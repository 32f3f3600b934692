import { tokenise } from '../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { measure } from '../command.ts';
import { dataLines, dataPath } from '../data.ts';
import { runOn, scoreOf } from '../quality.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import { describeScores, overlapScores } from '../sentence-links.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const [TARGET_F1, TARGET_SECONDS] = [0.9, 120];
const [LARGE, SMALL] = [60_000, 1000];

function ngrams(text: string, length: number): string[] {
  const keys = tokenise(plainSegment(text)).map(({ key }) => key);
  return keys.slice(length - 1).map((_, at) => keys.slice(at, at + length).join(' '));
}

/** On the dev set, since the planted pairs come from the test set. */
async function worthOf(pairs: string[][]): Promise<Record<string, number>> {
  const dev = casesOf('europarl', 'dev');
  const coverage = (length: number): number => {
    const known = new Set(pairs.flatMap(([source]) => ngrams(source, length)));
    const wanted = dev.flatMap(({ source }) => ngrams(source.text, length));
    return (100 * wanted.filter((ngram) => known.has(ngram)).length) / wanted.length;
  };
  const examples = pairs.map(([source, reference]) => ({ source: plainSegment(source), reference }));
  const engine = (await trainedOn(examples, [], []))();
  return {
    'words covered, %': coverage(1),
    'word pairs covered, %': coverage(2),
    '`best`, BLEU': scoreOf(runOn(engine, 'best', dev).lines, dev),
  };
}

export default async function* miningSuite(): AsyncIterable<Figure> {
  const scratch = new Scratch();
  const mined = (size: number): ReturnType<typeof measure> & { pairs: string[][]; f1: number; scores: string } => {
    const memory = scratch.memory(`${size}`, firstPairs('europarl', size));
    const run = measure('mine', memory, dataPath('comparable/text.en'), dataPath('comparable/text.fr'));
    const pairs = run.lines.map((line) => JSON.parse(line)).map(({ source, target }) => [source, target]);
    const scores = overlapScores(
      pairs.map((pair) => pair.join('\t')),
      dataLines('comparable/gold.tsv'),
    );
    return { ...run, pairs, f1: scores.f1, scores: describeScores(scores) };
  };
  try {
    const { scores, f1, text, wall } = mined(LARGE);
    yield {
      name: '`comparable`, with 60,000 examples',
      measured: scores,
      target: `F1 ${TARGET_F1}`,
      met: f1 >= TARGET_F1,
    };
    yield { name: 'Its time', measured: text, target: `${TARGET_SECONDS} s`, met: wall < TARGET_SECONDS };

    const small = mined(SMALL);
    yield { name: '`comparable`, with 1,000 examples', measured: small.scores };
    const [sources, targets] = firstPairs('europarl', SMALL);
    const own = sources.map((source, at) => [source, targets[at]]);
    const [before, after] = [await worthOf(own), await worthOf([...own, ...small.pairs])];
    for (const [name, value] of Object.entries(after)) {
      yield {
        name: `Those 1,000 and the ${small.pairs.length} mined, on \`europarl\` dev: ${name}`,
        measured: value.toFixed(2),
        peer: `before mining ${before[name].toFixed(2)}`,
      };
    }
  } finally {
    scratch.remove();
  }
}
