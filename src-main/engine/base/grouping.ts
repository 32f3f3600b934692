/** The items under their keys. Groups, and the items in each, keep the order in which they came. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** How often each value occurs. */
export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** As `tally`, for ids below `size`. */
export function countsOf(ids: Iterable<number>, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (const id of ids) counts[id]++;
  return counts;
}

/** Weighted votes. Of choices that tie, the first voted for wins. */
export class Ballot<Choice> {
  private readonly votes = new Map<Choice, number>();

  vote(choice: Choice, weight: number): void {
    this.votes.set(choice, this.votesFor(choice) + weight);
  }

  votesFor(choice: Choice): number {
    return this.votes.get(choice) ?? 0;
  }

  winner(): Choice | undefined {
    let winner: Choice | undefined;
    let most = 0;
    for (const [choice, votes] of this.votes) if (votes > most) [winner, most] = [choice, votes];
    return winner;
  }
}
