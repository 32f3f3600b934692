const ROOT = 0;

/** The n-grams of one segment's references in a trie, each with the most times that any one reference has it. */
export class ReferenceNgrams<Word> {
  private readonly ids = new Map<Word, number>();
  private readonly children = new Map<number, number>();
  private readonly allowed: Int32Array;
  private readonly used: Int32Array;

  constructor(
    references: readonly ArrayLike<Word>[],
    private readonly order: number,
  ) {
    for (const reference of references) {
      for (const word of Array.from(reference)) if (!this.ids.has(word)) this.ids.set(word, this.ids.size);
    }
    const nodes = 1 + order * references.reduce((sum, reference) => sum + reference.length, 0);
    this.allowed = new Int32Array(nodes);
    this.used = new Int32Array(nodes);
    for (const reference of references) this.insert(this.encode(reference));
  }

  /** For n from 1 to the order, how many of the candidate's n-grams are matched, none more often than allowed. */
  matches(candidate: ArrayLike<Word>): number[] {
    const { allowed, used, order } = this;
    const words = this.encode(candidate);
    const matches = new Array<number>(order).fill(0);
    used.fill(0);
    for (let start = 0; start < words.length; start++) {
      let node: number | undefined = ROOT;
      for (let n = 0; n < order && start + n < words.length && words[start + n] >= 0; n++) {
        node = this.children.get(this.edge(node, words[start + n]));
        if (node === undefined) break;
        if (used[node]++ < allowed[node]) matches[n]++;
      }
    }
    return matches;
  }

  private insert(words: number[]): void {
    const { allowed, used, children, order } = this;
    used.fill(0);
    for (let start = 0; start < words.length; start++) {
      let node = ROOT;
      for (let n = 0; n < order && start + n < words.length; n++) {
        const edge = this.edge(node, words[start + n]);
        node = children.get(edge) ?? children.size + 1;
        children.set(edge, node);
        allowed[node] = Math.max(allowed[node], ++used[node]);
      }
    }
  }

  private edge(node: number, word: number): number {
    return node * this.ids.size + word;
  }

  /** A word that no reference has becomes -1. */
  private encode(words: ArrayLike<Word>): number[] {
    const ids: number[] = [];
    for (let at = 0; at < words.length; at++) ids.push(this.ids.get(words[at]) ?? -1);
    return ids;
  }
}
