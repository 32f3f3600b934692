import { inForeground } from '../../src-main/background/memory-runner.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import { openDatabase } from '../../src-main/store/driver.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';

/** More than two batches of an import. */
export const IMPORT_SIZE = 11_000;
/** Enough for a change to all of them to run as an activity. */
export const BULK_SIZE = 1500;
export const JOB = 1;

/** All that the server has acknowledged of one memory, and what it was asked last. */
export interface Ledger {
  /** `segment` is set for one that was confirmed in the job. */
  confirmed: { source: string; target: string; segment?: number }[];
  /** By the name of its collection: whether it was reported done. */
  imports: Map<string, boolean>;
  /** The number that every example of the bulk bears. Each bulk change raises it by one. */
  mark: number;
}

export interface Findings {
  /** Empty if the memory is as it must be. */
  faults: string[];
  /** Whether the kill had left rows of an unfinished import. */
  hadHalfImport: boolean;
}

/** Opens a memory as the next launch would, and holds it against the ledger, whose mark it brings up to date. */
export async function audit(path: string, ledger: Ledger): Promise<Findings> {
  const unfinished = `SELECT count(*) FROM examples WHERE import IN (SELECT id FROM imports WHERE state <> 'done')`;
  const db = openDatabase(path, { fileMustExist: true });
  const ask = (sql: string): unknown[] => db.prepare(sql).pluck().all();
  try {
    const hadHalfImport = ask(unfinished)[0] !== 0;
    const faults = lostWrites(path, ledger);
    if (ask(unfinished)[0] !== 0) faults.push('an unfinished import was not swept away');
    faults.push(...ask('PRAGMA integrity_check').flatMap((line) => (line === 'ok' ? [] : `${line}`)));
    faults.push(...ask('PRAGMA foreign_key_check').map((table) => `a row of ${table} refers to nothing`));
    return { faults: [...faults, ...(await unmatched(path, ledger))], hadHalfImport };
  } finally {
    db.close();
  }
}

function lostWrites(path: string, ledger: Ledger): string[] {
  const memory = Memory.open(path);
  const faults: string[] = [];
  try {
    const examples = [...memory.examples.texts()];
    const pairs = new Set(examples.map(({ source, target }) => `${source.text}\t${target.text}`));
    for (const { source, target, segment } of ledger.confirmed) {
      if (!pairs.has(`${source}\t${target}`)) faults.push(`the example "${source}" is lost`);
      if (segment && memory.segments.get(JOB, segment).target.text !== target)
        faults.push(`segment ${segment} is lost`);
    }
    for (const { id, status, source, target } of memory.segments.ofJob(JOB)) {
      if ((status === 'confirmed') !== pairs.has(`${source.text}\t${target.text}`))
        faults.push(`segment ${id} is half confirmed`);
    }

    for (const [name, isDone] of ledger.imports) {
      const collection = memory.collections.named(name);
      const count = collection && memory.examples.count(collection.id);
      if (count !== IMPORT_SIZE && (isDone || collection)) faults.push(`${name} has ${count ?? 'no'} examples`);
    }

    const marks = examples.flatMap(({ target }) => /marque(\d+)/.exec(target.text)?.[1] ?? []).map(Number);
    const [mark] = marks;
    if (marks.length !== BULK_SIZE || marks.some((other) => other !== mark)) faults.push('a bulk change is half done');
    if (mark !== ledger.mark && mark !== ledger.mark + 1) faults.push(`bulk change ${ledger.mark} is lost`);
    if (memory.changes.list().filter(({ title }) => title.startsWith('Replace')).length !== Math.min(mark, 500))
      faults.push('a bulk change and its record disagree');
    ledger.mark = mark;
    return faults;
  } finally {
    memory.close();
  }
}

/** Whatever the kill left of the model cache, the last confirmation must be found. */
async function unmatched(path: string, { confirmed }: Ledger): Promise<string[]> {
  const engine = createEngine(await inForeground(path, { threads: 1 }, (runner) => prepareEngine('index', runner)));
  return confirmed.slice(-1).flatMap(({ source, target }) => {
    const [match] = engine.match(plainSegment(source), { min: 100, top: 1 });
    return match?.target.text === target ? [] : `"${source}" has no match`;
  });
}
