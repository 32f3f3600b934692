// A shelf is a reference's whole index, from which its matches come without any training.

import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { ExampleText } from '../../engine/corpus/example-base.ts';
import { buildIndex, type IndexData } from '../../engine/corpus/indexing.ts';
import type { Memory } from '../../store/memory.ts';
import type { Lender } from '../../store/references.ts';
import { loadIndexBeside, ModelCache } from './cache.ts';
import { isShelfOf, type Loan, lendersOfExamples, type Shelf, versionOf } from './snapshot.ts';

const REPORT_EVERY = 1000;

/** The shelves that need no indexing: those of `held` that still serve, and then any in a reference's cache or the memory's. */
export async function loadShelves(memory: Memory, direction: Direction, held: readonly Shelf[] = []): Promise<Shelf[]> {
  const shelves: Shelf[] = [];
  for (const lender of lendersOfExamples(memory)) {
    const shelf = held.find((each) => isShelfOf(lender, each)) ?? (await cachedShelf(memory, direction, lender));
    if (shelf) shelves.push(shelf);
  }
  return shelves;
}

async function cachedShelf(memory: Memory, direction: Direction, lender: Lender): Promise<Shelf | undefined> {
  const { id: reference, file, facts, directions } = lender;
  const asLoan = ({ revision, stamp }: Pick<Loan, 'revision' | 'stamp'>): Loan => ({
    reference,
    memory: facts.id,
    revision,
    stamp,
  });
  const beside = await loadIndexBeside(file.path, directions[direction], (version) =>
    isShelfOf(lender, asLoan(version)),
  );
  if (beside) return { ...asLoan(beside.label), index: beside.tree };
  const cache = new ModelCache(memory, direction, reference);
  const own = await cache.load<IndexData>('index', ({ loans = [] }) => loans.some((loan) => isShelfOf(lender, loan)));
  return own?.label.loans && { ...own.label.loans[0], index: own.tree };
}

/** A shelf for every reference that has examples. One that has to be indexed goes to the memory's cache, never to its own. */
export function prepareShelves(
  { direction, shelves: held }: { direction: Direction; shelves?: readonly Shelf[] },
  runner: MemoryRunner,
): Promise<Shelf[]> {
  return runner.withMemory(async (memory) => {
    const shelves = await loadShelves(memory, direction, held);
    for (const { id, name, file, facts, directions } of lendersOfExamples(memory)) {
      if (shelves.some(({ reference }) => reference === id)) continue;
      function* reported(examples: Iterable<ExampleText>): Generator<ExampleText> {
        let done = 0;
        for (const example of examples) {
          if (done++ % REPORT_EVERY === 0) runner.report({ stage: `Indexing ${name}`, done, total: facts.examples });
          yield facing(directions[direction], example);
        }
      }
      const { result: index, ...version } = file.readVersion(({ examples }) => buildIndex(reported(examples.texts())));
      const loan = { reference: id, memory: facts.id, ...version };
      await new ModelCache(memory, direction, id).save('index', { ...versionOf(memory), loans: [loan] }, index);
      shelves.push({ ...loan, index });
    }
    return shelves;
  });
}

export const SHELVING = work('index', prepareShelves, 'shelve');
