import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { Ballot } from '../../base/grouping.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import { isPlaceable, JOINING_HYPHEN, type Token, tokenise } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import { WIDE_SAMPLE, type Witness, type Witnesses } from './witnesses.ts';

/** A witness's weight is multiplied by each of these if it is like the place being written in that way. */
const SAME_SORT = 10;
const SAME_WORD = 30;
const SAME_SOURCE_SPACE = 20;
/** What a placeholder or a code may start with or hold, and a plain word or mark cannot. */
const TELLTALE = /[%$\\{_\d]/;

const [PLAIN_WORD, PLACEABLE] = [-2, -3];
const UNSPACED_LETTER = new RegExp(UNSPACED, 'u');

/** A token beside a space: its word id, and its key, which an unknown word has too. */
export interface Neighbour {
  word: number;
  key: string;
}

/** Plain words are all of one sort, and so are placeables. Any other token is a sort of its own. */
function sortOf(side: Side, word: number): number {
  if (word < 0) return PLAIN_WORD;
  const kind = side.kinds[word];
  if (isPlaceable(kind)) return kind === 'markup' ? word : PLACEABLE;
  return kind === 'word' && !side.vocabulary.words[word].includes("'") ? PLAIN_WORD : word;
}

/** Chooses the space between two tokens: none, an ordinary one, or one that does not break. */
export class Spacing {
  constructor(
    private readonly input: Input,
    private readonly witnesses: Witnesses,
  ) {}

  /** `given` is the space that the input has at the same place, if it has that place. */
  between(left: Neighbour, right: Neighbour, given: string | undefined): string {
    if (left.key === JOINING_HYPHEN || right.key === JOINING_HYPHEN || /^'\p{L}/u.test(right.key)) return '';
    const { source, target } = this.input.models.base;
    const [leftSort, rightSort] = [sortOf(target, left.word), sortOf(target, right.word)];
    const plain =
      leftSort === PLAIN_WORD && rightSort === PLAIN_WORD && /^\p{L}/u.test(left.key) && /^\p{L}/u.test(right.key);
    const unspaced = UNSPACED_LETTER.test(left.key) || UNSPACED_LETTER.test(right.key);
    if (plain && !unspaced) return ' ';

    const ballot = new Ballot<string>();
    let givenSeen = false;
    const hear = (witness: Witness, position: number, other: number, wanted: Neighbour, wantedSort: number): void => {
      if (other === END) return;
      // That a mark touches a full stop or a bracket says nothing of the space before a word.
      if (wantedSort < 0 && sortOf(target, other) >= 0 && target.kinds[other] !== 'word') return;
      let weight =
        witness.weight * (other === wanted.word ? SAME_WORD : sortOf(target, other) === wantedSort ? SAME_SORT : 1);
      const linked = given === undefined ? -1 : this.witnesses.sourceOf(witness);
      if (linked >= 0 && (source.spaceAt(linked + position - witness.position) === '') === (given === '')) {
        weight *= SAME_SOURCE_SPACE;
        givenSeen ||= sortOf(target, other) === wantedSort;
      }
      const space = target.spaceAt(position);
      ballot.vote(/^[\u00a0\u202f\u2009]?$/.test(space) ? space : ' ', weight);
    };
    // The witnesses of a punctuation mark vote on the space on both its sides. Those of a word next to it do not.
    if (rightSort >= 0 || (leftSort < 0 && rightSort <= leftSort)) {
      const sample = /[:;!?%]/.test(right.key) ? WIDE_SAMPLE : undefined;
      for (const witness of this.witnesses.of(right.word, [left.word], sample))
        hear(witness, witness.position, target.words[witness.position - 1] ?? END, left, leftSort);
    }
    if (leftSort >= 0 || (rightSort < 0 && leftSort <= rightSort)) {
      for (const witness of this.witnesses.of(left.word))
        hear(witness, witness.position + 1, target.words[witness.position + 1], right, rightSort);
    }
    if (given !== undefined && !givenSeen && !unspaced) return given;
    const glued = ballot.votesFor('');
    if (
      glued > 0 &&
      glued > [' ', '\u00a0', '\u202f', '\u2009'].reduce((sum, space) => sum + ballot.votesFor(space), 0)
    )
      return '';
    ballot.vote('', -glued);
    return ballot.winner() ?? (unspaced || /^[.,)\]…]$/.test(right.key) || /^[([]$/.test(left.key) ? '' : ' ');
  }
}

/** Whether two pieces of text, with no space between them, would read as other placeholders or codes: `%1` and `s`. */
export function wouldMerge(left: string, right: string): boolean {
  if (!TELLTALE.test(left) && !TELLTALE.test(right)) return false;
  return valuesIn(left + right) !== valuesIn(left) + valuesIn(right);
}

/** Whether two of the input's placeables would show as one value, though the input has them apart. */
export function standApart(tokens: readonly Token[], left: number, right: number): boolean {
  const shows = ({ kind, text }: Token): boolean => kind !== 'markup' && kind !== 'tag' && !text.startsWith('\\');
  return shows(tokens[left]) && shows(tokens[right]) && (right !== left + 1 || tokens[right].space !== '');
}

function valuesIn(text: string): string {
  return tokenise(plainSegment(text))
    .map((token) => (token.kind === 'placeholder' || token.kind === 'code' ? `${token.text}\n` : ''))
    .join('');
}
