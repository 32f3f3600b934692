import { packSentences } from '../../src-main/engine/corpus/sentences.ts';
import { UNKNOWN, Vocabulary } from '../../src-main/engine/corpus/vocabulary.ts';
import { estimateNgrams } from '../../src-main/engine/lm/kneser-ney.ts';
import { NgramModel } from '../../src-main/engine/lm/ngram-model.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const KENLM_PERPLEXITY = 50.3;

function wordsOf(line: string): string[] {
  return line.split(' ').filter((word) => word !== '');
}

/** Perplexity over the tokens that `isCounted` accepts. */
function perplexity(model: NgramModel, text: Int32Array, isCounted: (word: number) => boolean): number {
  let [sum, tokens, state] = [0, 0, model.start];
  for (const word of text) {
    const score = model.score(state, word);
    state = model.next;
    if (!isCounted(word)) continue;
    sum += score;
    tokens++;
  }
  return Math.exp(-sum / tokens);
}

export default async function* languageModel(): AsyncIterable<Figure> {
  const vocabulary = new Vocabulary();
  const train = packSentences(
    dataLines('hansards/train.fr.gz').map((line) => wordsOf(line).map((word) => vocabulary.add(word))),
  );
  const test = packSentences(
    dataLines('hansards/test.fr').map((line) => wordsOf(line).map((word) => vocabulary.find(word))),
  );
  const vocabularySize = vocabulary.size;

  const { result, cpu } = await timed(() => estimateNgrams(train, { order: 5, vocabularySize }));
  const model = new NgramModel(result);
  const known = perplexity(model, test.words, (word) => word !== UNKNOWN);
  yield {
    name: '5-gram perplexity, unknown words left out',
    measured: known.toFixed(2),
    target: 'within 1% of KenLM',
    met: Math.abs(known / KENLM_PERPLEXITY - 1) <= 0.01,
    peer: `KenLM ${KENLM_PERPLEXITY.toFixed(2)}`,
  };
  yield {
    name: '5-gram perplexity, all words',
    measured: perplexity(model, test.words, () => true).toFixed(2),
    peer: 'KenLM 58.40',
  };
  yield { name: '5-gram estimation, CPU', measured: `${cpu.toFixed(1)} s`, peer: 'KenLM 6 s' };
  yield { name: '5-gram size', measured: `${(result.cells.byteLength / 1e6).toFixed(0)} MB` };
}
