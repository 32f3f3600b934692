// Every release must open the memories of every earlier one. `npm run format-fixture` makes the current format's.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { DEFAULT_WEIGHTS } from '../../src-main/engine/translator/default-weights.ts';
import { carryOut } from '../../src-main/memory/examples/orders.ts';
import { ALIGNMENT, storedWeights } from '../../src-main/memory/models/settings.ts';
import { openDatabase } from '../../src-main/store/driver.ts';
import { FORMAT_VERSION } from '../../src-main/store/schema.ts';
import { confirmSegment } from '../../src-main/workbench/confirm.ts';
import { EXPORTING_JOB } from '../../src-main/workbench/export.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';

const schemaOf = (path) =>
  withStore(path, ({ db }) =>
    db.prepare('SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name').pluck().all(),
  ).map((sql) => sql.replace(/--.*/g, '').replace(/\s+/g, ' '));
const targetsIn = ({ examples }) => Array.from(examples.texts(), ({ target }) => target.text);

describe.each(Array.from({ length: FORMAT_VERSION }, (_, n) => n + 1))('a memory of format %i', (version) => {
  function copy() {
    const packed = readFileSync(new URL(`../fixtures/formats/${version}.exempla.gz`, import.meta.url));
    return temporaryFolder().file('old.exempla', gunzipSync(packed));
  }

  test('has the tables of a new one once it is opened', () => {
    const remedy = 'Add a migration or, if this format is not released yet, run "npm run format-fixture"';
    expect(schemaOf(copy()), remedy).toEqual(schemaOf(memoryFile([])));
  });

  test('holds all that was put in it', () => {
    withStore(copy(), (memory) => {
      expect(targetsIn(memory)).toEqual([
        'Fermez la vanne.',
        'Ouvrez le robinet.',
        'Nettoyez le réservoir.',
        'Éteignez-le.',
      ]);
      expect(memory.examples.get(1)).toMatchObject({
        target: { tags: [{ kind: 'empty', id: 1, at: 7, code: '<br/>' }] },
        metadata: { createdAt: Date.UTC(2020, 0, 2), createdBy: 'first', properties: [['x-client', 'Acme']] },
      });
      expect(memory.examples.get(2).metadata.notes).toEqual(['From the old manual']);
      expect(JSON.stringify(memory.examples.history(2))).toContain('Ouvrez la vanne.');
      expect(memory.collections.all()).toMatchObject([
        { name: 'Main', receiving: true },
        { name: 'Old', penalty: 5 },
        { name: 'Locked', enabled: false, readOnly: true },
      ]);
      expect(memory.imports.all()).toMatchObject([{ name: 'old.tmx', report: { added: 1, merged: 1 } }]);
      expect(memory.terms.all()).toMatchObject([{ source: 'tap', target: 'robinet', note: 'plumbing' }]);
      expect(memory.terms.rejected()).toEqual([{ source: 'the tap', target: 'le robinet' }]);
      expect(memory.links.get(2)).toEqual([
        [
          [9, 12],
          [10, 17],
        ],
      ]);
      expect(memory.categoryRulings.all()).toMatchObject([{ kind: 'name', name: 'Parts' }]);
      expect([...memory.extraTexts.lines()]).toEqual(['Le robinet est fermé.']);
      expect([memory.settings.get(ALIGNMENT), storedWeights(memory)]).toEqual([
        'hmm',
        { smt: { 'language model': 0.5 } },
      ]);
      expect(memory.segments.get(1, 2)).toMatchObject({ target: { text: 'Attendez' }, note: 'How long?' });
      expect(memory.dismissals.ofJob(1)).toEqual(new Map([[2, new Set(['punctuation'])]]));
      expect(memory.findings.queue(undefined, 9)).toMatchObject({ kept: 1, findings: [{ examples: [{ id: 2 }] }] });
      expect(memory.pairings.get(1).rows).toMatchObject([{ target: [{ text: 'Attendez.' }], verdict: 'confirmed' }]);
    });
  });

  test('still knows its duplicates, undoes its changes, and finishes its job', async () => {
    const path = copy();
    const exported = temporaryFolder().file('leaflet.txt');
    await withStore(path, (memory) => {
      const { source, target } = memory.examples.get(1);
      expect(memory.examples.add({ source, target }).id).toBe(1);
      memory.examples.restore(4);
      const replaced = memory.changes.list().find(({ title }) => title.startsWith('Replace'));
      expect(replaced.id).toBe(version === 1 ? 1 : 3);
      carryOut({ kind: 'undo', change: replaced.id }, memory);
      confirmSegment(memory, 1, 2, { target: plainSegment('Attendez.'), status: 'confirmed' });
      expect(targetsIn(memory).slice(2)).toEqual(['À la corbeille', 'Nettoyez la cuve.', 'Éteignez-le.', 'Attendez.']);
      confirmSegment(memory, 1, 1, { target: plainSegment('Éteins-le.'), status: 'confirmed' });
      expect(targetsIn(memory).slice(4)).toEqual(['Éteins-le.', 'Attendez.']);
      return EXPORTING_JOB.run(
        { job: 1, format: 'original', file: exported },
        {
          withMemory: (work) => work(memory),
          report() {},
        },
      );
    });
    expect(readFileSync(exported, 'utf8')).toBe('Éteins-le. Attendez.\n');
  });
});

test('a repetition that was confirmed as it stood in format 1 follows a correction, and an edited one does not', () => {
  const packed = readFileSync(new URL('../fixtures/formats/1.exempla.gz', import.meta.url));
  const path = temporaryFolder().file('old.exempla', gunzipSync(packed));
  const db = openDatabase(path);
  const repeat = db.prepare(`INSERT INTO job_segments
    SELECT NULL, document, ?, start, fingerprint, words, source, source_tags, ?, NULL, status, 'propagated',
      NULL, 0, NULL, details, NULL, ?, 1 FROM job_segments WHERE id = 1`);
  repeat.run(1, 'Éteignez-le.', db.prepare('SELECT example FROM job_segments WHERE id = 1').pluck().get());
  repeat.run(2, 'Coupez-le.', null);
  db.close();
  withStore(path, (memory) => {
    confirmSegment(memory, 1, 1, { target: plainSegment('Éteins-le.'), status: 'confirmed' });
    expect(memory.segments.ofJob(1).slice(2)).toMatchObject([
      { target: { text: 'Éteins-le.' }, origin: 'propagated' },
      { target: { text: 'Coupez-le.' }, origin: 'typed' },
    ]);
    expect(targetsIn(memory).slice(3)).toEqual(['Éteins-le.']);
  });
});

test('an exact match that was edited in format 1 counts as typed, and one that the memory ever held does not', () => {
  const packed = readFileSync(new URL('../fixtures/formats/1.exempla.gz', import.meta.url));
  const path = temporaryFolder().file('old.exempla', gunzipSync(packed));
  const db = openDatabase(path);
  const { source, target } = db.prepare('SELECT source, target FROM examples WHERE id = 2').get();
  const confirmed = db
    .prepare(`INSERT INTO examples (collection, fingerprint, source, target) VALUES (1, 0, ?, 'Ouvre.') RETURNING id`)
    .pluck()
    .get(source);
  const rows = [
    [source, 'Ouvrez donc.', null, 'typed'],
    [source, 'Ouvre.', confirmed, 'typed'],
    [target, 'Do open it.', null, 'typed'],
    [source, target, null, 'match'],
    [target, source, null, 'match'],
    [source, 'Ouvrez la vanne.', null, 'match'],
    ['From the client’s memory', 'De la mémoire du client', null, 'match'],
  ];
  const add = db.prepare(`INSERT INTO job_segments
    VALUES (NULL, 1, ?, 0, 0, 1, ?, NULL, ?, NULL, 'draft', 'match', 100, 0, NULL, NULL, NULL, ?, 1)`);
  for (const [at, row] of rows.entries()) add.run(at + 1, ...row.slice(0, 3));
  db.close();
  const segments = withStore(path, (memory) => memory.segments.ofJob(1).slice(2));
  expect(segments.map(({ origin, match }) => [origin, match])).toEqual(
    rows.map(([, , , origin]) => [origin, origin === 'match' ? 100 : undefined]),
  );
});

test('weights that were tuned in format 1 still weigh their features, in both directions', () => {
  const packed = readFileSync(new URL('../fixtures/formats/1.exempla.gz', import.meta.url));
  const path = temporaryFolder().file('old.exempla', gunzipSync(packed));
  const db = openDatabase(path);
  const tuning = JSON.stringify({ ebmt: { weights: { template: -0.2, 'template in a large memory': 0.4 } } });
  for (const key of ['tuning', 'reverse-tuning']) db.prepare('REPLACE INTO settings VALUES (?, ?)').run(key, tuning);
  db.close();
  for (const direction of ['forward', 'reverse']) {
    const { ebmt } = withStore(path, (memory) => storedWeights(memory, direction));
    expect(ebmt).toEqual({ template: -0.2, 'template for familiar words': 0.4 });
    expect(Object.keys(DEFAULT_WEIGHTS.ebmt)).toEqual(expect.arrayContaining(Object.keys(ebmt)));
  }
});
