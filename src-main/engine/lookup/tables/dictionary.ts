import { AlignmentsBuilder } from '../../alignment/bitext.ts';
import { buildDictionary, Dictionary, type DictionaryData, NULL_WORD } from '../../alignment/dictionary.ts';
import { PairCounts } from '../../base/pair-counts.ts';
import { SentencesBuilder } from '../../corpus/sentences.ts';
import type { Models } from '../../models/models.ts';

/** The dictionary of the live examples. The trained one lacks those added since, and has those removed or switched off. */
export function liveDictionary({ base, links }: Models): DictionaryData {
  const [source, target] = [new SentencesBuilder(), new SentencesBuilder()];
  const alignments = new AlignmentsBuilder();
  for (let example = 0; example < base.count; example++) {
    if (!base.isLive(example)) continue;
    source.add(base.source.sentence(example));
    target.add(base.target.sentence(example));
    alignments.add(links.of(example));
  }
  const words = { sourceWords: base.source.vocabulary.words, targetWords: base.target.vocabulary.words };
  return buildDictionary({ source: source.build(), target: target.build(), ...words }, alignments.build());
}

/** A header, and a row for each pair of words that the live examples link: by source word, the most often linked first. */
export function* dictionaryRows(models: Models): Generator<string[]> {
  const data = liveDictionary(models);
  const dictionary = new Dictionary(data);
  const [sourceWords, targetWords] = [models.base.source.vocabulary.words, models.base.target.vocabulary.words];
  const [sourceRanks, targetRanks] = [byteRanks(sourceWords), byteRanks(targetWords)];
  const entries: { source: number; target: number; count: number }[] = [];
  new PairCounts(data.links).forEach((source, target, count) => {
    if (source !== NULL_WORD && target !== NULL_WORD) entries.push({ source, target, count });
  });
  entries.sort(
    (a, b) =>
      sourceRanks[a.source] - sourceRanks[b.source] ||
      b.count - a.count ||
      targetRanks[a.target] - targetRanks[b.target],
  );
  yield ['source', 'target', 'links', 'p(target|source)', 'p(source|target)'];
  for (const { source, target, count } of entries) {
    const probabilities = [dictionary.forward(source, target), dictionary.reverse(source, target)];
    yield [sourceWords[source], targetWords[target], String(count), ...probabilities.map(probabilityText)];
  }
}

/** A probability to six significant digits. */
export function probabilityText(probability: number): string {
  return String(Number(probability.toPrecision(6)));
}

/** Each text's place in the order of UTF-8 bytes, which is that of `LC_ALL=C sort`. */
export function byteRanks(texts: readonly string[]): Int32Array {
  const encoder = new TextEncoder();
  // One character for each byte, since strings compare by UTF-16 units, which put emoji before ligatures.
  const keys = texts.map((text) => String.fromCharCode(...encoder.encode(text)));
  const order = [...keys.keys()].sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
  const ranks = new Int32Array(texts.length);
  for (const [rank, index] of order.entries()) ranks[index] = rank;
  return ranks;
}
