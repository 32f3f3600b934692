import { editDistance } from '../../src-main/engine/corpus/fuzzy/edit-distance.ts';
import type { TuningCase } from '../../src-main/engine/decoding/tuning/held-out.ts';
import { tokenise } from '../../src-main/engine/text/tokens.ts';
import type { Engine } from '../../src-main/engine/translator/engine.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { Span } from '../../src-shared/suggestion.ts';
import { dataLines } from '../data.ts';
import { againstMoses, percentile95, type Run, runOn, scoreOf, seamFigure } from '../quality.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const BANDS = [
  [85, 100],
  [70, 84],
  [50, 69],
  [0, 49],
];
const UNNUMBERED = /%[-+#0]*\d*(?:\.[\d*]+)?(?:ll?|[hzq])?[sdiuxcf]/g;
const NUMBERED = /%\d(?![\d$a-z.])|\{\d+\}/g;

/** The main benchmark: every engine on `software`, tuned on dev and scored on test. */
export default async function* softwareSuite(): AsyncIterable<Figure> {
  const [test, moses] = [casesOf('software', 'test'), dataLines('software/test.moses.fr')];
  const newEngine = await trainedOn(
    casesOf('software', 'train'),
    ['smt', 'ebmt', 'best', 'hiero'],
    casesOf('software', 'dev'),
  );
  const engine = newEngine();
  const { result: smt, cpu, wall } = await timed(() => runOn(engine, 'smt', test));
  yield againstMoses('`smt`, BLEU', smt.lines, moses, test, 62.5);
  yield {
    name: '`smt`, 1,000 segments on one thread',
    measured: `${wall.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`,
    target: '7 s',
    met: wall <= 7,
    peer: 'Moses 6.9 s for 61.1, 23 s for 61.4',
  };

  const [best, ebmt, tm] = (['best', 'ebmt', 'tm'] as const).map((name) => runOn(newEngine(), name, test));
  yield againstMoses('`best`, BLEU', best.lines, moses, test, 65);
  yield againstMoses('`ebmt`, BLEU', ebmt.lines, moses, test, 60);
  yield againstMoses('`hiero`, BLEU', runOn(engine, 'hiero', test).lines, moses, test, scoreOf(smt.lines, test) - 1.5);
  engine.setWeights({});
  yield {
    ...againstMoses('`best` before any tuning, BLEU', runOn(engine, 'best', test).lines, moses, test, 58),
    peer: 'Moses untuned 61.0',
  };
  const slow = percentile95(best.milliseconds);
  yield {
    name: '`best`, a suggestion at the 95th percentile',
    measured: `${slow.toFixed(0)} ms`,
    target: '100 ms',
    met: slow <= 100,
  };

  const rates = test.map((each) => matchRate(engine, each));
  const within = (lines: string[], low: number, high: number): number => {
    const inBand = (_: unknown, at: number): boolean => low <= rates[at] && rates[at] <= high;
    return scoreOf(lines.filter(inBand), test.filter(inBand));
  };
  for (const [low, high] of BANDS) {
    const [own, peer, unedited] = [best.lines, moses, tm.lines].map((lines) => within(lines, low, high));
    yield {
      name: `\`best\` on matches of ${low}-${high}%, BLEU`,
      measured: own.toFixed(1),
      target: 'above both',
      met: own > Math.max(peer, unedited),
      peer: `Moses ${peer.toFixed(1)}, unedited ${unedited.toFixed(1)}`,
    };
  }
  const [byExample, byCounts] = [ebmt, smt].map(({ lines }) => within(lines, 70, 100));
  yield {
    name: '`ebmt` on matches of 70% and up, BLEU',
    measured: byExample.toFixed(1),
    target: 'above `smt`',
    met: byExample > byCounts,
    peer: `\`smt\` ${byCounts.toFixed(1)}`,
  };
  const spans = ebmt.suggestions.flatMap((suggestion) => suggestion.spans);
  const share = (100 * wordsIn(spans.filter(({ origin }) => origin === 'statistical'))) / wordsIn(spans);
  yield {
    name: "`ebmt`'s words from the statistical decoder",
    measured: `${share.toFixed(1)}%`,
    target: '15% at most',
    met: share <= 15,
  };

  yield seamFigure('`best`, seam errors', best.lines, moses, test);
  const broken = [best, ebmt, smt].reduce((count, run) => count + brokenPlaceholders(run, test), 0);
  yield {
    name: 'Segments with a placeholder lost, doubled or out of order',
    measured: String(broken),
    target: '0',
    met: broken === 0,
  };
  yield calibration(best, test);
}

/** The best match by edit distance over words split on spaces, among the candidates that the engine's own search finds. */
function matchRate(engine: Engine, { source }: TuningCase): number {
  const ids = new Map<string, number>();
  const encode = (text: string): number[] =>
    text.split(' ').map((word) => ids.get(word) ?? ids.set(word, ids.size).size - 1);
  const words = encode(source.text);
  const rates = engine.match(source, { min: 30, top: 50 }).map((match) => {
    const other = encode(match.source.text);
    return Math.floor(100 * (1 - editDistance(words, other) / Math.max(words.length, other.length)));
  });
  return Math.max(0, ...rates);
}

function wordsIn(spans: Span[]): number {
  return spans.reduce((count, { text }) => count + (text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0), 0);
}

function brokenPlaceholders({ lines }: Run, cases: TuningCase[]): number {
  const placeholders = (text: string): string => `${text.match(UNNUMBERED)} ${text.match(NUMBERED)?.sort()}`;
  return lines.filter((line, at) => placeholders(line) !== placeholders(cases[at].source.text)).length;
}

/** For each fifth of the confidence scale: the spans' mean confidence, and the share whose words the reference has. */
function calibration({ suggestions }: Run, cases: TuningCase[]): Figure {
  const keys = (text: string): string =>
    ` ${tokenise(plainSegment(text))
      .map(({ key }) => key)
      .join(' ')} `;
  const judged = suggestions.flatMap(({ spans }, at) =>
    spans
      .filter(({ origin }) => origin !== 'copied')
      .map(({ text, confidence }) => ({ confidence, right: keys(cases[at].reference).includes(keys(text)) })),
  );
  const fifths = [0, 1, 2, 3, 4].map((fifth) =>
    judged.filter(({ confidence }) => Math.min(Math.floor(confidence * 5), 4) === fifth),
  );
  const mean = (values: number[]): string => (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2);
  const rows = fifths
    .filter((spans) => spans.length > 0)
    .map(
      (spans) =>
        `${mean(spans.map(({ confidence }) => confidence))} → ${mean(spans.map(({ right }) => Number(right)))}`,
    );
  return { name: "`best`'s confidence in a span → share right", measured: rows.join(', ') };
}
