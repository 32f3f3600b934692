import { Dictionary, NULL_WORD } from '../../alignment/dictionary.ts';
import { PairCounts } from '../../base/pair-counts.ts';
import type { Models } from '../../models/models.ts';
import { liveDictionary } from './live-dictionary.ts';
import { byteRanks, probabilityText } from './notation.ts';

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
