import { withRoom } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import { END } from '../../corpus/sentences.ts';
import type { WordScorer } from '../../lm/recent-ngrams.ts';

/** An item's record: the state after its last token, how many first tokens it keeps, and those with the state after each. */
const [RIGHT, HEAD_LENGTH, HEAD] = [0, 1, 2];

/**
 * What one n-gram model must know of each item of a chart. An item is scored as if nothing came before it, so it keeps
 * its first tokens, to be scored again once something does. That stops as soon as the model reaches the state that it
 * reached without the history, since all later scores then stand.
 *
 * An item is built from left to right: `open`, then `addToken` and `addItem`, then `close`.
 */
export class Boundaries {
  /** The log probability that the open item adds to those of its parts. */
  gain = 0;
  private records: Int32Array = new Int32Array(0);
  /** The log probability of each of an item's first tokens. */
  private scores: Float64Array = new Float64Array(0);
  private readonly longestHead: number;
  private readonly size: number;
  private item = 0;
  private state = 0;
  private headLength = 0;
  /** How many first tokens the open item is to keep. */
  private headRoom = 0;

  constructor(
    readonly model: WordScorer,
    order: number,
  ) {
    this.longestHead = order - 1;
    this.size = HEAD + 2 * this.longestHead;
  }

  /** Opens an item that may stand anywhere. */
  open(item: number): void {
    this.records = withRoom(this.records, (item + 1) * this.size, 3);
    this.scores = withRoom(this.scores, (item + 1) * this.longestHead, 3);
    this.item = item;
    this.state = this.model.empty;
    this.headLength = 0;
    this.headRoom = this.longestHead;
    this.gain = 0;
  }

  /** Opens an item that starts the sentence, or goes on from one that does. It has no need of its first tokens. */
  openSentence(item: number, previous: number | undefined): void {
    this.open(item);
    this.state = previous === undefined ? this.model.start : this.records[previous * this.size + RIGHT];
    this.headRoom = 0;
  }

  addToken(token: number): void {
    const score = this.model.score(this.state, token);
    this.gain += score;
    this.state = this.model.next;
    this.keep(token, score);
  }

  addItem(item: number): void {
    const { records, scores } = this;
    const record = item * this.size;
    const length = records[record + HEAD_LENGTH];
    let settled = this.state === this.model.empty;
    for (let at = 0; at < length && !(settled && this.headLength === this.headRoom); at++) {
      const token = records[record + HEAD + 2 * at];
      const stateAlone = records[record + HEAD + 2 * at + 1];
      const scoreAlone = scores[item * this.longestHead + at];
      if (settled) {
        this.state = stateAlone;
        this.keep(token, scoreAlone);
      } else {
        this.addToken(token);
        this.gain -= scoreAlone;
        settled = this.state === stateAlone;
      }
    }
    if (settled) this.state = records[record + RIGHT];
  }

  endSentence(): void {
    this.addToken(END);
  }

  /** Returns the open item's signature folded into `hash`. Items with the same signature score alike in any place. */
  close(hash: number): number {
    const { records } = this;
    const record = this.item * this.size;
    records[record + RIGHT] = this.state;
    records[record + HEAD_LENGTH] = this.headLength;
    let folded = mix(hash + this.state);
    for (let at = 0; at < this.headLength; at++) folded = mix(folded + records[record + HEAD + 2 * at]);
    return folded;
  }

  areAlike(one: number, other: number): boolean {
    const { records, size } = this;
    const length = HEAD + 2 * records[one * size + HEAD_LENGTH];
    for (let at = 0; at < length; at++) if (records[one * size + at] !== records[other * size + at]) return false;
    return true;
  }

  private keep(token: number, score: number): void {
    if (this.headLength === this.headRoom) return;
    const at = this.headLength++;
    this.records[this.item * this.size + HEAD + 2 * at] = token;
    this.records[this.item * this.size + HEAD + 2 * at + 1] = this.state;
    this.scores[this.item * this.longestHead + at] = score;
  }
}
