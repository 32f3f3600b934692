import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { positions } from '../../base/arrays.ts';
import type { Side } from '../../corpus/side.ts';
import { renderingOf } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { stemmerFor } from '../../text/stemmers.ts';
import { CONTENT, LINK, type WordRoles, wordRoles } from './word-roles.ts';

export interface Language extends WordRoles {
  side: Side;
  /** The same for a phrase's inflected forms. */
  stemsOf(words: number[]): string;
}

/** How one occurrence of a source phrase is translated. */
export interface Rendering {
  example: number;
  /** The offsets of the phrase in the example's source. */
  offsets: number[];
  /** Those of its translation, from the first content word to the last. */
  span: number[];
  /** Names the translation, whatever its form. Absent unless the links show a whole phrase. */
  stems?: string;
}

/** Reads the translations of source phrases from the word links. */
export class PhraseReader {
  readonly source: Language;
  readonly target: Language;

  constructor(
    readonly models: Models,
    languages: LanguagePair,
  ) {
    [this.source, this.target] = (['source', 'target'] as const).map((name): Language => {
      const [side, stem = (word: string): string => word] = [models.base[name], stemmerFor(languages[name])];
      const stemsOf = (words: number[]): string => words.map((word) => stem(side.vocabulary.words[word])).join(' ');
      return { ...wordRoles(models, name, languages[name]), side, stemsOf };
    });
  }

  /** For the phrase of this length at a place in the source text. */
  at(place: number, length: number): Rendering {
    const { source, target } = this;
    const example = source.side.sentenceAt(place);
    const first = place - source.side.starts[example];
    const offsets = positions(first, first + length);
    const sentence = target.side.sentence(example);
    const linked = renderingOf(this.models.links.of(example), 'source', offsets);
    const content = linked.filter((offset) => target.roles[sentence[offset]] === CONTENT);
    const span = content.length > 0 ? positions(content[0], content[content.length - 1] + 1) : [];
    const isWhole = span.every((offset) =>
      target.roles[sentence[offset]] === CONTENT
        ? linked.includes(offset)
        : target.side.kinds[sentence[offset]] === 'word' || target.roles[sentence[offset]] === LINK,
    );
    const stems = span.length > 0 && isWhole ? target.stemsOf(content.map((offset) => sentence[offset])) : undefined;
    return { example, offsets, span, stems };
  }
}
