import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { removeDocument } from '../../src-main/workbench/jobs.ts';
import { joinSegments } from '../../src-main/workbench/recutting.ts';
import { decide, reviewFindings } from '../../src-main/workbench/review/deciding.ts';
import { writeReview } from '../../src-main/workbench/review/sending.ts';
import { takeBack } from '../../src-main/workbench/review/taking-back.ts';
import { saveSegments } from '../../src-main/workbench/segments.ts';
import { updateDocument } from '../../src-main/workbench/versions/updating.ts';
import type { Decision, ReviewFormat } from '../../src-shared/review.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { reopened } from '../store/support.ts';
import { temporaryFolder } from '../support/folder.ts';
import { marked, notation } from '../support/markup.ts';
import {
  cell,
  commentMark,
  deleted,
  editedInLibreOffice,
  hasLibreOffice,
  inserted,
  revisedTable,
  run,
  wordXml,
} from '../support/review.ts';
import { files, jobOf } from './support.ts';

function translated(contents: Record<string, string>, targets: string[]) {
  const job = jobOf(contents);
  for (const [place, target] of targets.entries()) job.confirm(place, target);
  const { memory, id } = job;
  const findings = () => reviewFindings(memory, id);
  return {
    ...job,
    findings,
    send: (format: ReviewFormat = 'docx') => writeReview(memory, { job: id, format }),
    back: (bytes: Uint8Array, name = 'back.docx') => takeBack(memory, id, { name, bytes }),
    /** Each as `number|proposed|faults|comments`. */
    listed: () =>
      findings().map(({ sent, proposed, faults, comments }) =>
        [
          sent?.number,
          proposed && notation(proposed),
          faults.join(' '),
          comments.map(({ text }) => text).join(' '),
        ].join('|'),
      ),
    decide: (place: number, decision: Decision, over?: string) =>
      decide(memory, id, [{ id: findings()[place].id, decision, over: over === undefined ? over : marked(over) }]).done
        .length,
  };
}

const four = () => translated({ 'a.txt': 'One. Two.\nThree.\nFour.' }, ['Un.', 'Deux.', 'Trois.', 'Quatre.']);
const tagged = () =>
  translated({ 'a.html': '<p>Open <b>the valve</b> now.</p><p>Wait.</p>' }, [
    'Ouvrez <1>la vanne</1> vite.',
    'Attendez.',
  ]);
const retyping = (targets: Record<number, string>) => (rows: string[][]) => {
  for (const [number, text] of Object.entries(targets)) rows[number][2] = cell(run(text));
};

describe('a returned Word table', () => {
  test('gives tracked and untracked edits and all comments, once, and holds no note', () => {
    const job = four();
    saveSegments(job.memory, job.id, [{ id: job.idAt(0), note: 'Private' }]);
    const sent = job.send();
    expect(wordXml(sent)).not.toContain('Private');
    const returned = revisedTable(
      sent,
      (rows) => {
        rows[1][2] = cell(deleted('Un'), inserted('Une'), run('.'));
        rows[2][2] = cell(run('Second.'), commentMark(0)) + cell();
        rows[4][3] = cell(run('Check this'));
      },
      ['Better', 'Good work'],
    );
    const before = job.rows();
    expect(job.back(returned)).toEqual({ rows: 4, added: 4, known: 0 });
    expect(job.listed()).toEqual(['|||Good work', '1|Une.||', '2|Second.||Better', '4|||Check this']);
    expect(job.rows()).toEqual(before);
    job.decide(1, 'accepted');
    job.decide(2, 'rejected');
    expect(job.back(returned)).toEqual({ rows: 4, added: 0, known: 4 });
    const decisions = reviewFindings(reopened(job.memory), job.id).map(({ decision }) => decision);
    expect(decisions).toEqual(['undecided', 'accepted', 'rejected', 'undecided']);
  });

  test('keeps tags whose markers are cut across runs, and takes broken ones only as a draft', () => {
    const job = tagged();
    const sent = job.send();
    const scattered = [...'⟨1⟩Le robinet⟨/ 1⟩, ouvrez-le.'].map(run);
    job.back(revisedTable(sent, (rows) => rows[1].splice(2, 1, cell(...scattered))));
    job.back(revisedTable(sent, retyping({ 1: 'Ouvrez ⟨1⟩la vanne/1⟩.' })));
    expect(job.listed()).toEqual(['1|<1>Le robinet</1>, ouvrez-le.|rival|', '1|Ouvrez <1>la vanne/1⟩.|tags rival|']);
    job.decide(0, 'rejected');
    expect(job.decide(1, 'accepted')).toBe(0);
    job.decide(1, 'accepted', 'Ouvrez <1>la vanne</1> vite.');
    expect(job.segments()[0].status).toBe('draft');
    expect(job.examples()[0]).toBe('Open the valve now.|Ouvrez la vanne vite.');
  });

  test('tells text that looks like a tag from a tag, and keeps what a file cannot hold', () => {
    const job = translated({ 'a.html': '<p>Press ⟨1⟩ <b>now</b>.</p>' }, ['Tapez ⟨1⟩\r\n<1>vite</1>\x07.']);
    job.back(revisedTable(job.send(), (rows) => rows[1].splice(2, 1, rows[1][2].replace('Tapez', 'Touchez'))));
    expect(job.listed()).toEqual(['1|Touchez ⟨1⟩\r\n<1>vite</1>\x07.||']);
  });

  test('reports each row that was deleted, doubled, moved, damaged, emptied or given another source', () => {
    const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    const job = translated(
      { 'a.txt': numbers.map((n) => `Step ${n}.`).join('\n') },
      numbers.map((n) => `Pas ${n}.`),
    );
    job.back(
      revisedTable(job.send(), (rows) => {
        rows[1][1] = cell(run('Stop 1.'));
        rows[2][2] = cell();
        rows[3].pop();
        rows[4][0] = cell(run('four'));
        rows.push(rows[5].with(2, cell(run('Cinq.'))), rows[6]);
        rows.splice(6, 3);
      }),
    );
    expect(job.listed()).toEqual([
      '1||source-edited|',
      '2||emptied|',
      '3||damaged|',
      '||damaged|',
      '4||missing|',
      '5||doubled|',
      '5|Cinq.|doubled|',
      '6||moved|',
      '7||missing|',
    ]);
    expect(job.findings().at(-1).rows).toBe(2);
    const all = job.findings().map(({ id }) => ({ id, decision: 'accepted' as const }));
    expect(decide(job.memory, job.id, all).done).toEqual([]);
  });

  test('is refused if it is from another job or memory, or is no review', () => {
    const job = four();
    const other = jobOf({ 'b.txt': 'One.' }, {}, job.memory);
    expect(() => job.back(writeReview(job.memory, { job: other.id, format: 'docx' }))).toThrow(/the job b\./);
    expect(() => job.back(four().send())).toThrow(/another memory/);
    expect(() => job.back(revisedTable(job.send(), (rows) => rows.splice(1)))).toThrow(/none of the numbered rows/);
    expect(() => job.back(job.send().subarray(0, 300))).toThrow(/damaged/);
    expect(() => job.back(job.send(), 'back.odt')).toThrow(/saved as \.docx/);
    expect(job.listed()).toEqual([]);
  });
});

const AWKWARD = [
  ' a  b ',
  'a\u00a0: « b »\u202f!',
  `"a" 'b' -- (c)…`,
  'a\n\nb\r\n',
  '\ta\u2028b\x0b',
  'a\u00adb\u2011c\u200b',
  '⟨1⟩ &amp; <b>',
  'e\u0301 😀\u200f',
];

function withTargets(targets: string[]) {
  const job = translated({ 'a.txt': targets.map((_, n) => `Step ${n}.`).join('\n') }, []);
  const changes = job.segments().map(({ id }, place) => ({ id, target: plainSegment(targets[place]) }));
  saveSegments(job.memory, job.id, changes);
  return job;
}

test('untouched rows bring nothing, whatever they hold', () => {
  const texts = fc.string({ unit: fc.constantFrom(...' \n\r\t\u00a0"’⟨⟩⟦1/<&a\x01\x1e\u0085') });
  const job = withTargets([...AWKWARD, ...fc.sample(texts, { seed: 1, numRuns: 200 })]);
  expect(job.back(job.send()).added).toBe(0);
  expect(job.back(job.send('xliff'), 'back.xlf').added).toBe(0);
});

test.skipIf(!hasLibreOffice())('LibreOffice changes no row but those that are edited', { timeout: 120_000 }, () => {
  const job = withTargets([...AWKWARD, 'Ouvrez la vanne.']);
  job.back(
    editedInLibreOffice(temporaryFolder().folder, job.send(), [['la vanne', 'le robinet']], [['Ouvrez', 'Terme']]),
  );
  expect(job.listed()).toEqual(['9|Ouvrez le robinet.||Terme']);
});

test('XLIFF comes back with its edits, tags and notes', () => {
  const job = tagged();
  const returned = `${job.send('xliff')}`
    .replace(
      'Ouvrez <g id="1">la vanne</g> vite.</target>',
      '<mrk mtype="seg"><g id="1">Le robinet</g> !</mrk></target>',
    )
    .replace('Attendez.</target>', '$&<note from="Reviser">Polite?</note>');
  job.back(Buffer.from(returned), 'back.xlf');
  expect(job.listed()).toEqual(['1|<1>Le robinet</1> !||', '2|||Polite?']);
  job.decide(0, 'accepted');
  job.decide(1, 'accepted');
  expect(job.rows()[0]).toBe('Open <1>the valve</1> now.|<1>Le robinet</1> !|reviewed');
  expect(job.segments()[1]).toMatchObject({ note: 'Reviser: Polite?', status: 'confirmed' });
});

describe('accepting', () => {
  test('replaces the example and reaches the repetitions, and undoing it puts all back', () => {
    const job = translated({ 'a.txt': 'Stop. Stop. Stop.' }, ['Aret.']);
    const before = job.segments();
    job.back(revisedTable(job.send(), retyping({ 1: 'Arrêt.', 3: 'Halte.' })));
    job.decide(0, 'accepted');
    expect(job.rows()).toEqual(['Stop.|Arrêt.|reviewed', 'Stop.|Arrêt.|confirmed', 'Stop.|Arrêt.|confirmed']);
    expect(job.examples()).toEqual(['Stop.|Arrêt.']);
    expect(job.decide(1, 'accepted')).toBe(1);
    expect(job.examples()).toEqual(['Stop.|Arrêt.', 'Stop.|Halte.']);
    for (const place of [1, 0]) job.decide(place, 'undecided');
    expect(job.segments()).toEqual(before);
    expect(job.examples()).toEqual(['Stop.|Aret.']);
  });

  test('never chooses unasked between two files that edit one segment', () => {
    const job = four();
    const sent = job.send();
    job.back(revisedTable(sent, retyping({ 1: 'Une.', 2: 'Second.' })));
    job.back(revisedTable(sent, retyping({ 1: 'Premier.', 2: 'Second.' })));
    expect(job.listed()).toEqual(['1|Une.|rival|', '2|Second.||', '1|Premier.|rival|']);
    expect(job.findings()[0].rivals).toEqual([plainSegment('Premier.')]);
    expect([0, 1, 2].map((place) => job.decide(place, 'accepted'))).toEqual([0, 1, 0]);
    job.decide(0, 'rejected');
    expect(job.decide(2, 'accepted')).toBe(1);
    const { id } = job.findings()[2];
    expect(decide(job.memory, job.id, [{ id, decision: 'undecided' }]).restored).toEqual({ [id]: plainSegment('Un.') });
  });

  test.each([[[0, 1]], [[1, 0]]])('keeps an edit out of the repetition where it is rejected, in order %j', (order) => {
    const job = translated({ 'a.txt': 'Open. Open. Open.' }, ['Ouvrir.']);
    job.back(revisedTable(job.send(), retyping({ 1: 'Ouvert.', 3: 'Ouvert.' })));
    for (const place of order) job.decide(place, place === 0 ? 'accepted' : 'rejected');
    expect(job.segments().map(({ target }) => target.text)).toEqual(['Ouvert.', 'Ouvert.', 'Ouvrir.']);
  });

  test('leaves nothing of two edits of a repetition that are undone in the order of their acceptance', () => {
    const job = translated({ 'a.txt': 'Stop. Stop.' }, ['Aret.']);
    const before = job.segments();
    job.back(revisedTable(job.send(), retyping({ 1: 'Arrêt.', 2: 'Halte.' })));
    for (const decision of ['accepted', 'undecided'] as const) for (const place of [0, 1]) job.decide(place, decision);
    expect(job.segments()).toEqual(before);
    expect(job.examples()).toEqual(['Stop.|Aret.']);
  });

  test('is undone in the memory for a draft too, but not over later work', () => {
    const job = four();
    saveSegments(job.memory, job.id, [{ id: job.idAt(0), target: marked('Brouillon'), status: 'draft' }]);
    job.back(revisedTable(job.send(), retyping({ 1: 'Une.', 2: 'Second.' })));
    for (const place of [0, 1]) job.decide(place, 'accepted');
    job.confirm(1, 'Deuxième.');
    expect([0, 1].map((place) => job.decide(place, 'undecided'))).toEqual([1, 0]);
    expect(job.rows().slice(0, 2)).toEqual(['One.|Brouillon|draft', 'Two.|Deuxième.|confirmed']);
    expect(job.examples().slice(0, 2)).toEqual(['One.|Un.', 'Two.|Deuxième.']);
  });

  test('never passes unasked over a segment that was changed, joined or locked since', () => {
    const job = four();
    job.back(revisedTable(job.send(), retyping({ 1: 'A.', 2: 'B.', 3: 'C.', 4: 'D.' })));
    job.confirm(2, 'Tiers.');
    saveSegments(job.memory, job.id, [{ id: job.idAt(3), locked: true }]);
    joinSegments(job.memory, job.id, job.idAt(0));
    expect(job.listed()).toEqual(['1|A.|recut|', '2|B.|recut|', '3|C.|both-changed|', '4|D.|locked|']);
    const tries = [
      job.decide(0, 'accepted', 'Un. Deux.'),
      job.decide(2, 'accepted'),
      job.decide(2, 'accepted', 'Trois.'),
    ];
    expect([...tries, job.decide(3, 'accepted', 'Quatre.'), job.decide(2, 'accepted', 'Tiers.')]).toEqual([
      0, 0, 0, 0, 1,
    ]);
  });

  test('finds its segment in a later version of the document, and goes with the document', () => {
    const job = four();
    const returned = revisedTable(job.send(), retyping({ 3: 'Tiers.', 4: 'Quart.' }));
    const [{ document }] = job.segments();
    updateDocument(job.memory, { job: job.id, document }, files({ 'a.txt': 'Three.\nOne. Two.\nFour more.' })[0]);
    job.back(returned);
    expect(job.listed()).toEqual(['3|Tiers.||', '4|Quart.|gone|']);
    job.decide(0, 'accepted');
    expect(job.rows()[0]).toBe('Three.|Tiers.|reviewed');
    removeDocument(job.memory, job.id, document);
    expect(job.listed()).toEqual([]);
  });
});
