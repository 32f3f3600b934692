import { bitextOf } from '../../src-main/engine/alignment/bitext.ts';
import { NULL_WORD } from '../../src-main/engine/alignment/dictionary.ts';
import { inlineRunner } from '../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../src-main/engine/corpus/indexing.ts';
import { candidatesFor } from '../../src-main/engine/decoding/candidates.ts';
import type { Decoder } from '../../src-main/engine/decoding/decoder.ts';
import { bleu } from '../../src-main/engine/metrics/bleu.ts';
import { corpusScore } from '../../src-main/engine/metrics/metric.ts';
import { Channel } from '../../src-main/engine/models/channel.ts';
import type { TargetWord } from '../../src-main/engine/models/ngrams/target-model.ts';
import { Termbase } from '../../src-main/engine/text/terms.ts';
import { isPlaceable } from '../../src-main/engine/text/tokens.ts';
import { Engine } from '../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

/** The baseline: each word's likeliest translation in the learned dictionary, in the source's order. */
const glosser: Decoder = {
  featureNames: [],
  defaultWeights: {},
  usesExamples: false,
  decode({ models, tokens, words }) {
    const glossed = tokens.map(({ kind, key, text }, position): TargetWord => {
      const translations = isPlaceable(kind) ? [] : models.dictionary.translations('source', words[position]);
      const best = translations.find(({ word }) => word !== NULL_WORD && !isPlaceable(models.base.target.kinds[word]));
      return best
        ? { word: best.word, sources: [position] }
        : { word: models.base.target.vocabulary.find(key), sources: [position], text };
    });
    return [{ words: glossed, score: 0, values: () => new Float64Array(0), pieces: () => [] }];
  },
};

export default async function* channelSuite(): AsyncIterable<Figure> {
  const targets = dataLines('multi30k/train.fr.gz');
  const index = buildIndex(
    dataLines('multi30k/train.en.gz').map((source, at) => ({
      id: at + 1,
      collection: 1,
      source: plainSegment(source),
      target: plainSegment(targets[at]),
    })),
  );
  const training = await timed(() => Channel.train(bitextOf(index.base), inlineRunner()));
  yield { name: 'Training the channel model, CPU', measured: `${training.cpu.toFixed(0)} s` };

  const engine = new Engine(index, { ...(await trainModels(index, {}, inlineRunner())), channel: training.result });
  const sources = dataLines('multi30k/test.en').map(plainSegment);
  const references = dataLines('multi30k/test.fr').map((line) => [line]);
  const score = (lines: string[]): number => corpusScore(bleu, lines, references);
  const glossing = { decoder: glosser, weights: {}, terms: new Termbase(), count: 1 };
  const glossed = score(sources.map((source) => candidatesFor(engine.models, source, glossing)[0].text));
  yield { name: 'Word-for-word glossing, BLEU', measured: glossed.toFixed(1) };

  const { result, cpu } = await timed(() => sources.map((source) => engine.translate(source, 'channel').target.text));
  const measured = score(result);
  yield {
    name: '`channel`, BLEU',
    measured: measured.toFixed(1),
    target: 'glossing + 10',
    met: measured >= glossed + 10,
    peer: 'Moses 58.0',
  };
  yield { name: '`channel`, CPU for a segment', measured: `${((1000 * cpu) / sources.length).toFixed(0)} ms` };
}
