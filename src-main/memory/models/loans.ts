// The examples that references lend for training. They lie in the memory's index, before its own, and in its cache only.

import type { ExampleText } from '../../../src-shared/memory.ts';
import { lentId } from '../../../src-shared/references.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { Runner } from '../../engine/base/runner.ts';
import { ExampleBase } from '../../engine/corpus/example-base.ts';
import { mostRelevant } from '../../engine/corpus/relevance.ts';
import { tokenise } from '../../engine/text/tokens.ts';
import type { Memory } from '../../store/memory.ts';
import type { Lender } from '../../store/references.ts';
import type { Loan, Shelf } from './snapshot.ts';

/** The most examples that all references together lend, which bounds the time that they add to a training. */
export const MOST_LENT = 100_000;

/** How many of the memory's own examples tell what is relevant to it. */
const MOST_CONSULTED = 20_000;

const REPORT_EVERY = 1000;

/** Reads what the references on these shelves lend, in rising order of id. */
export function borrow(
  memory: Memory,
  runner: Runner,
  direction: Direction,
  shelves: readonly Shelf[],
  most: number = MOST_LENT,
): { loans: Loan[]; examples: ExampleText[] } {
  const lenders = memory.references.lenders();
  const offers = shelves.flatMap((shelf) => {
    const lender = lenders.find(({ id, facts }) => id === shelf.reference && facts.id === shelf.memory);
    return lender ? { shelf, lender } : [];
  });
  let left = most;
  let ownWords: Map<string, number> | undefined;
  // Each has an equal share, and what a small one does not need goes to the larger.
  const taken = offers
    .sort((a, b) => a.lender.facts.examples - b.lender.facts.examples)
    .map(({ shelf, lender }, at) => {
      const share = Math.min(lender.facts.examples, Math.floor(left / (offers.length - at)));
      left -= share;
      if (share < lender.facts.examples) ownWords ??= wordCounts(memory, direction);
      const isChosen = ownWords && share < lender.facts.examples ? choice(shelf, lender, share, ownWords) : undefined;
      return readLoan(lender, runner, direction, isChosen);
    })
    .sort((a, b) => b.loan.reference - a.loan.reference);
  const examples = taken.flatMap(({ loan: { reference }, examples }) =>
    examples.map((each) => ({
      ...each,
      id: lentId(reference, each.id),
      collection: lentId(reference, each.collection),
    })),
  );
  return { loans: taken.map(({ loan }) => loan), examples };
}

/** A reference's examples as they stand, under its own ids, facing the memory's direction. */
function readLoan(
  { id, name, file, facts, directions }: Lender,
  runner: Runner,
  direction: Direction,
  isChosen: (id: number) => boolean = () => true,
): { loan: Loan; examples: ExampleText[] } {
  const { result, ...version } = file.readVersion(({ examples }) => {
    const chosen: ExampleText[] = [];
    let done = 0;
    for (const example of examples.texts()) {
      if (done++ % REPORT_EVERY === 0) runner.report({ stage: `Reading ${name}`, done, total: facts.examples });
      if (isChosen(example.id)) chosen.push(facing(directions[direction], example));
    }
    return chosen;
  });
  return { loan: { reference: id, memory: facts.id, ...version }, examples: result };
}

/** An example that is newer than the shelf is chosen too. */
function choice(
  shelf: Shelf,
  { facts }: Lender,
  count: number,
  ownWords: Map<string, number>,
): (id: number) => boolean {
  const base = new ExampleBase(shelf.index.base);
  base.setCollections(facts.collections);
  const chosen = mostRelevant(base, count, ownWords);
  return (id) => {
    const index = base.indexOf(id);
    return index === undefined || chosen.has(index);
  };
}

function wordCounts(memory: Memory, direction: Direction): Map<string, number> {
  const step = Math.ceil(memory.examples.count() / MOST_CONSULTED);
  const counts = new Map<string, number>();
  let at = 0;
  for (const example of memory.examples.texts()) {
    if (at++ % step !== 0) continue;
    for (const { key } of tokenise(facing(direction, example).source)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
