// Makes the memory that stands for the current file format in `test/fixtures/formats`, with something in every table.
// The fixture of a format that has been released must never be made again.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { copied } from '../src-main/engine/translator/messages/composing.ts';
import { correctLinks } from '../src-main/memory/engines/links.ts';
import { measure, scoreEngines } from '../src-main/memory/evaluation/scoring.ts';
import { carryOut } from '../src-main/memory/examples/orders.ts';
import { ALIGNMENT, storeTuning } from '../src-main/memory/models/settings.ts';
import { openDatabase } from '../src-main/store/driver.ts';
import { Memory } from '../src-main/store/memory.ts';
import { FORMAT_VERSION } from '../src-main/store/schema.ts';
import { confirmSegment } from '../src-main/workbench/confirm.ts';
import { createJob } from '../src-main/workbench/jobs.ts';
import { writeReview } from '../src-main/workbench/review/sending.ts';
import { takeBack } from '../src-main/workbench/review/taking-back.ts';
import { saveSegments } from '../src-main/workbench/segments.ts';
import { updateDocument } from '../src-main/workbench/versions/updating.ts';
import type { Finding } from '../src-shared/audit.ts';
import type { Metadata, Pair } from '../src-shared/memory.ts';
import { plainSegment, type Tag } from '../src-shared/segment.ts';

function pair(source: string, target: string, metadata?: Metadata): Pair {
  return { source: plainSegment(source), target: plainSegment(target), metadata };
}

function addExamples(memory: Memory): void {
  const { examples, collections } = memory;
  const tags = (at: number): Tag[] => [{ kind: 'empty', id: 1, at, code: '<br/>' }];
  examples.add({
    source: { text: 'Close the valve.', tags: tags(6) },
    target: { text: 'Fermez la vanne.', tags: tags(7) },
    metadata: { createdAt: Date.UTC(2020, 0, 2), createdBy: 'first', properties: [['x-client', 'Acme']] },
  });
  examples.edit(
    examples.add(pair('Open the tap.', 'Ouvrez la vanne.')).id,
    pair('Open the tap.', 'Ouvrez le robinet.'),
  );
  examples.delete(examples.add(pair('Erased', 'Effacé')).id);
  memory.bin.empty();
  examples.delete(examples.add(pair('In the bin', 'À la corbeille')).id);

  const pending = memory.beginImport({ name: 'old.tmx', collection: 'Old', mergeWith: 'memory' });
  pending.add(pair('Clean the tank.', 'Nettoyez la cuve.'));
  pending.add(pair('Open the tap.', 'Ouvrez le robinet.', { notes: ['From the old manual'] }));
  pending.commit({ languages: memory.languages, collection: 'Old', skipped: [], warnings: [] });
  const operation = { kind: 'replace', find: 'la cuve', replace: 'le réservoir' } as const;
  carryOut({ kind: 'operation', ids: Int32Array.of(5), operation }, memory);
  collections.update(2, { penalty: 5 });
  collections.update(collections.create('Locked').id, { enabled: false, readOnly: true });
}

function addAdvice(memory: Memory): void {
  memory.terms.add({ source: 'tap', target: 'robinet', status: 'approved', note: 'plumbing' });
  memory.terms.setRejected({ source: 'the tap', target: 'le robinet' }, true);
  memory.handwork.setWithdrawn(2, { source: 'tap', target: 'robinet' }, true);
  correctLinks(memory, 2, [[2, 2]]);
  correctLinks(memory, 5, [[0, 0]]);
  memory.examples.edit(5, { source: plainSegment('Clean out the tank.') });
  memory.categoryRulings.add({ kind: 'name', category: [{ source: 'tap', target: 'robinet' }], name: 'Parts' });
  memory.extraTexts.add('leaflet.txt', ['Le robinet est fermé.']);
  memory.dictionaries.add('words', [{ source: 'hose', target: 'tuyau' }]);
  memory.settings.set(ALIGNMENT, 'hmm');
  storeTuning(memory, 'forward', ['smt'], { smt: { 'language model': 0.5 } }, false);
}

function addJob(memory: Memory): void {
  const file = { name: 'leaflet.txt', bytes: Buffer.from('Turn it off. Wait.\n') };
  const { id } = createJob(memory, [file], { direction: 'forward', machineTranslation: true });
  const offer = { ...copied(plainSegment('Coupez-le.')), confidence: 0.5, alternatives: [], warnings: [] };
  memory.offers.remember('forward', plainSegment('Turn it off.'), { ...offer, engine: 'best' });
  confirmSegment(memory, id, 1, { target: plainSegment('Éteignez-le.'), status: 'confirmed' });
  saveSegments(memory, id, [{ id: 2, target: plainSegment('Patientez.'), status: 'draft', origin: 'machine' }]);
  saveSegments(memory, id, [{ id: 2, target: plainSegment('Attendez'), status: 'draft', note: 'How long?' }]);
  memory.dismissals.set(id, [{ segment: 2, key: 'punctuation' }], true);
}

function addFolderJob(memory: Memory): void {
  const files = ['site/index.txt', 'site/logo.png'].map((name) => ({ name, bytes: Buffer.from('Welcome.') }));
  const { id, documents } = createJob(memory, files, { direction: 'forward', machineTranslation: true });
  const revised = Buffer.from(writeReview(memory, { job: id, format: 'xliff' }))
    .toString()
    .replace('</trans', '<note>Hello?</note>$&');
  takeBack(memory, id, { name: 'site.xlf', bytes: Buffer.from(revised) });
  updateDocument(
    memory,
    { job: id, document: documents[0].id },
    { name: 'index.txt', bytes: Buffer.from('Welcome back.') },
  );
  memory.translationJobs.update(id, { deadline: Date.UTC(2030, 0), open: false });
  memory.translationJobs.update(1, { open: true });
}

function addRun(memory: Memory): void {
  const segment = {
    source: 'Wait.',
    references: ['Attendez.'],
    match: 0,
    outputs: ['', 'Attendez.'],
    faults: [[], []],
  };
  const facts = {
    heldOut: false,
    examples: 2,
    direction: 'forward',
    units: 'words',
    inMemory: 0,
    checksNegation: true,
  } as const;
  const run = memory.runs.add('Before', { ...facts, ...scoreEngines(['tm', 'best'], [measure(segment)]) }, 'digest', [
    [1],
  ]);
  memory.runs.judge(run, { number: 1, engines: ['tm', 'best'], winner: 'best' });
  memory.efforts.record(1, 3, [['best', 0.5]]);
}

function addReviews(memory: Memory): void {
  addRun(memory);
  const findings = [1, 2].map(
    (id): Finding => ({ kind: 'numbers', score: 0.5, reason: 'A number differs.', examples: [id] }),
  );
  memory.findings.replace(memory.findings.printed(findings, memory.revision), 2);
  memory.findings.setKept(1, true);
  const { id } = memory.examples.add({ source: plainSegment('Yes.'), target: plainSegment('Fermez la porte.') });
  carryOut({ kind: 'quarantine', examples: [[id, 'misaligned']] }, memory);
  memory.quarantine.discard([id]);
  const row = { source: [plainSegment('Wait.')], target: [plainSegment('Attendez.')], confidence: 0.5 };
  memory.pairings.add({ source: 'en.txt', target: 'fr.txt', rows: [{ ...row, verdict: 'confirmed' }], warnings: [] });
}

const folder = mkdtempSync(join(tmpdir(), 'exempla-fixture-'));
try {
  const memory = Memory.create(join(folder, 'fixture.exempla'), { source: 'en', target: 'fr' });
  for (const add of [addExamples, addAdvice, addJob, addFolderJob, addReviews]) add(memory);
  memory.close();

  const db = openDatabase(memory.path, {});
  // Nothing of the computer that made it stays in the file.
  db.exec(`UPDATE imports SET host = 'fixture', pid = 1; VACUUM`);
  const tables = db.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  const empty = tables.filter((table) => !db.prepare(`SELECT 1 FROM ${table}`).get());
  db.close();

  const fixture = new URL(`../test/fixtures/formats/${FORMAT_VERSION}.exempla.gz`, import.meta.url);
  writeFileSync(fixture, gzipSync(readFileSync(memory.path)));
  if (empty.length > 0) console.error(`The fixture has nothing in: ${empty.join(', ')}. Add to this script.`);
} finally {
  rmSync(folder, { recursive: true });
}
