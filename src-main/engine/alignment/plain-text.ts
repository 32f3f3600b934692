import { type Sentences, SentencesBuilder } from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import type { Bitext } from './bitext.ts';

/** The words of a line that is already tokenised. Only spaces and tabs part them, so no-break spaces shift no index. */
export function spacedWords(line: string): string[] {
  return line.match(/[^ \t\r]+/g) ?? [];
}

/** A bitext of tokenised lines, lower-cased. */
export function bitextOfLines(sourceLines: Iterable<string>, targetLines: Iterable<string>): Bitext {
  const [source, sourceWords] = numbered(sourceLines);
  const [target, targetWords] = numbered(targetLines);
  return { source, target, sourceWords, targetWords };
}

function numbered(lines: Iterable<string>): [Sentences, string[]] {
  const vocabulary = new Vocabulary();
  const sentences = new SentencesBuilder();
  for (const line of lines) sentences.add(spacedWords(line.toLowerCase()).map((word) => vocabulary.add(word)));
  return [sentences.build(), vocabulary.words];
}
