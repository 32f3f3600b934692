// What an engine is told of a memory's references. It is told all of it anew whenever any of them changes.

import { lenderOf, lentId } from '../../../src-shared/references.ts';
import { facing } from '../../../src-shared/view.ts';
import { type CollectionSettings, lentCountOf } from '../../engine/corpus/example-base.ts';
import type { ReferenceIndex } from '../../engine/translator/references.ts';
import type { Memory } from '../../store/memory.ts';
import type { Lender } from '../../store/references.ts';
import { changesSinceLoan, isShelfOf, type Loan, type Snapshot } from '../models/snapshot.ts';

/** A snapshot's loan from a reference, unless that has been restored or has erased examples since. */
function standingLoan({ loans = [] }: Snapshot, lender: Lender): Loan | undefined {
  return loans.find((loan) => changesSinceLoan(lender, loan) !== undefined);
}

function collectionsOf({ facts, penalty }: Lender): CollectionSettings[] {
  return facts.collections.map(({ id, enabled, penalty: own }) => ({ id, enabled, penalty: own + penalty }));
}

/** The settings for the examples that a snapshot was lent. Those of a loan that no longer stands are switched off. */
export function lentCollections(memory: Memory, snapshot: Snapshot): CollectionSettings[] {
  const { base } = snapshot.index;
  const lenders = memory.references.lenders().filter((lender) => standingLoan(snapshot, lender));
  return Array.from(new Set(base.collections.subarray(0, lentCountOf(base))), (id) => {
    const { reference, id: own } = lenderOf(id);
    const settings = lenders.flatMap((lender) => (lender.id === reference ? collectionsOf(lender) : []));
    return { enabled: false, penalty: 0, ...settings.find((each) => each.id === own), id };
  });
}

/** `recalled` are the lent examples that have been edited or deleted since. What an edit made of one is on the shelf. */
export function lendingOf(memory: Memory, snapshot: Snapshot): { references: ReferenceIndex[]; recalled: number[] } {
  const lenders = memory.references.lenders();
  const references = lenders.flatMap((lender): ReferenceIndex | [] => {
    const shelf = snapshot.shelves?.find((each) => isShelfOf(lender, each));
    if (!shelf) return [];
    const { removed, added } = lender.file.read(({ examples }) => examples.changesSince(shelf.revision));
    return {
      id: lender.id,
      index: shelf.index,
      removed,
      added: added.map((example) => facing(lender.directions[snapshot.direction], example)),
      collections: collectionsOf(lender),
      hasLent: standingLoan(snapshot, lender) !== undefined,
    };
  });
  const recalled = lenders.flatMap((lender) => {
    const loan = standingLoan(snapshot, lender);
    const removed = loan ? lender.file.read(({ examples }) => examples.changesSince(loan.revision, 1).removed) : [];
    return removed.map((id) => lentId(lender.id, id));
  });
  return { references, recalled };
}
