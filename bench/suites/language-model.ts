import { countBigrams } from '../../src-main/engine/alignment/classes/bigrams.ts';
import { Exchange } from '../../src-main/engine/alignment/classes/exchange.ts';
import { clusterWords } from '../../src-main/engine/alignment/word-classes.ts';
import { packSentences, type Sentences } from '../../src-main/engine/corpus/sentences.ts';
import { UNKNOWN, Vocabulary } from '../../src-main/engine/corpus/vocabulary.ts';
import { estimateNgrams } from '../../src-main/engine/lm/kneser-ney.ts';
import { type NgramData, NgramModel } from '../../src-main/engine/lm/ngram-model.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const KENLM_PERPLEXITY = 50.3;

function read(name: string, idOf: (word: string) => number): Sentences {
  return packSentences(dataLines(name).map((line) => (line.match(/[^ ]+/g) ?? []).map(idOf)));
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

function isKnown(word: number): boolean {
  return word !== UNKNOWN;
}

function cost(data: NgramData, cpu: number): string {
  return `${cpu.toFixed(1)} s, ${((data.cells.byteLength + data.occurrences.byteLength) / 1e6).toFixed(0)} MB`;
}

async function* whole(train: Sentences, test: Sentences, vocabularySize: number): AsyncIterable<Figure> {
  const { result, cpu } = await timed(() => estimateNgrams(train, { order: 5, vocabularySize }));
  const model = new NgramModel(result);
  const known = perplexity(model, test.words, isKnown);
  yield {
    name: '5-gram perplexity, unknown words left out',
    measured: known.toFixed(2),
    target: 'within 1% of KenLM',
    met: Math.abs(known / KENLM_PERPLEXITY - 1) <= 0.01,
    peer: `KenLM ${KENLM_PERPLEXITY.toFixed(2)}`,
  };
  const all = perplexity(model, test.words, () => true);
  yield { name: '5-gram perplexity, all words', measured: all.toFixed(2), peer: 'KenLM 58.40' };
  yield { name: '5-gram estimation and size', measured: cost(result, cpu), peer: 'KenLM 6 s' };
}

async function* pruned(train: Sentences, test: Sentences, vocabularySize: number): AsyncIterable<Figure> {
  const { result, cpu } = await timed(() => estimateNgrams(train, { order: 5, vocabularySize, pruneFrom: 3 }));
  const known = perplexity(new NgramModel(result), test.words, isKnown);
  yield { name: 'Pruned perplexity, unknown words left out', measured: known.toFixed(2) };
  yield { name: 'Pruned estimation and size', measured: cost(result, cpu) };
}

async function clustering(train: Sentences, vocabularySize: number, classCount: number): Promise<Figure> {
  const { result, cpu } = await timed(() => clusterWords(train, vocabularySize, classCount));
  const { objective } = new Exchange(countBigrams(train.words, vocabularySize), result, classCount);
  return {
    name: `${classCount} word classes: time, mutual information`,
    measured: `${cpu.toFixed(1)} s, ${(objective / train.words.length).toFixed(3)} nats`,
  };
}

export default async function* languageModel(): AsyncIterable<Figure> {
  const vocabulary = new Vocabulary();
  const train = read('hansards/train.fr.gz', (word) => vocabulary.add(word));
  const test = read('hansards/test.fr', (word) => vocabulary.find(word));
  yield* whole(train, test, vocabulary.size);
  yield* pruned(train, test, vocabulary.size);
  for (const classCount of [50, 200]) yield clustering(train, vocabulary.size, classCount);
}
