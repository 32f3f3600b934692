import { AlignmentsBuilder } from '../../alignment/bitext.ts';
import { buildDictionary, type DictionaryData } from '../../alignment/dictionary.ts';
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
