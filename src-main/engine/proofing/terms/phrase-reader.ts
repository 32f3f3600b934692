import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { positions } from '../../base/arrays.ts';
import type { Side } from '../../corpus/side.ts';
import { renderingOf } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { stemmerFor } from '../../text/stemmers.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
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

  /**
   * Whether the occurrence is part of a longer phrase, and so says nothing of its own wording. A single word is if any word
   * of content stands beside it, as in "blood cells". A phrase is if such a word has no translation apart from the
   * phrase's, as where "impaired renal function" is "insuffisance rénale".
   */
  isInCompound({ example, offsets, span }: Rendering): boolean {
    const { side, roles } = this.source;
    const sentence = side.sentence(example);
    const isMerged = (offset: number): boolean =>
      renderingOf(this.models.links.of(example), 'source', [offset]).every((linked) => span.includes(linked));
    return [offsets[0] - 1, offsets[offsets.length - 1] + 1].some(
      (offset) =>
        side.vocabulary.words[sentence[offset]] === JOINING_HYPHEN ||
        (roles[sentence[offset]] === CONTENT && (offsets.length === 1 || isMerged(offset))),
    );
  }
}
