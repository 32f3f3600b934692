import { describe, expect, test } from 'vitest';
import { setSentenceExceptions } from '../../src-main/workbench/exceptions.ts';
import { addDocuments, changeJob, createJob, removeDocument } from '../../src-main/workbench/jobs.ts';
import { joinSegments, splitSegment } from '../../src-main/workbench/recutting.ts';
import { jobSegments, saveSegments } from '../../src-main/workbench/segments.ts';
import { stateOf } from '../../src-shared/segment-change.ts';
import { newMemory, pair, reopened } from '../store/support.ts';
import { marked } from '../support/markup.ts';
import { files, jobOf } from './support.ts';

const SETTINGS = { direction: 'forward', machineTranslation: true, propagate: true } as const;

describe('a job', () => {
  test("is cut into sentences, with the user's exceptions, and asks no work for whole numbers", () => {
    const memory = newMemory();
    setSentenceExceptions(memory, ['Qty.']);
    const job = jobOf({ 'a.txt': 'Open it. Check Qty. Max first.\n125\n12.5 %\n' }, {}, memory);
    expect(job.rows()).toEqual([
      'Open it.||untranslated',
      'Check Qty. Max first.||untranslated',
      '125|125|confirmed',
      '12.5 %||untranslated',
    ]);
    expect(memory.translationJobs.all()).toMatchObject([
      { name: 'a', open: true, documents: [{ name: 'a.txt', segments: 4, confirmed: 1, words: 7 }] },
    ]);
  });

  test('is cut anew by a new exception, but only where nobody has worked', () => {
    const { memory, rows, confirm } = jobOf({ 'a.txt': 'Set Qty. Max.\nRead Qty. Min.' });
    confirm(0, 'Réglez');
    setSentenceExceptions(memory, ['qty']);
    expect(rows().map((row) => row.split('|')[0])).toEqual(['Set Qty.', 'Max.', 'Read Qty. Min.']);
  });

  test('is not made if one file is refused', () => {
    const memory = newMemory();
    expect(() => createJob(memory, files({ 'a.txt': 'Fine.', 'b.exe': '' }), SETTINGS)).toThrow(/b\.exe/);
    expect(memory.translationJobs.all()).toEqual([]);
  });

  test('keeps drafts, notes, the position and which job is open, without waking the engines', () => {
    const { memory, id, idAt } = jobOf({ 'a.txt': 'One. Two.' });
    const other = jobOf({ 'b.txt': 'Three.' }, {}, memory);
    const { revision } = memory;
    saveSegments(memory, id, [{ id: idAt(1), target: marked('Deu'), status: 'draft', origin: 'match', note: 'Ask' }]);
    saveSegments(memory, id, [{ id: idAt(1), locked: true, origin: null }]);
    changeJob(memory, id, { position: idAt(1), open: true });
    expect(() => saveSegments(memory, id, [{ id: other.idAt(0), note: 'Astray' }])).toThrow(/no segment/);

    const later = reopened(memory);
    expect(jobSegments(later, id)[1]).toMatchObject({
      target: { text: 'Deu' },
      locked: true,
      note: 'Ask',
      origin: undefined,
    });
    expect(later.translationJobs.all().filter(({ open }) => open)).toMatchObject([{ id, position: idAt(1) }]);
    expect(later.revision).toBe(revision);
  });

  test('takes and loses documents, and turns round only before there is work in it', () => {
    const { memory, id, rows, confirm } = jobOf({ 'a.txt': 'One.' });
    const { documents } = addDocuments(memory, id, files({ 'b.txt': 'Voir MM. Roy et Lee.' }));
    removeDocument(memory, id, documents[0].id);
    changeJob(memory, id, { settings: { ...SETTINGS, direction: 'reverse' } });
    expect(rows()).toEqual(['Voir MM. Roy et Lee.||untranslated']);
    confirm(0, 'See Messrs Roy and Lee.');
    expect(() => changeJob(memory, id, { settings: SETTINGS })).toThrow(/Start a new job/);
    expect(memory.translationJobs.settings(id).direction).toBe('reverse');
  });
});

describe('confirming', () => {
  test('stores the example with its neighbours, and replaces it the next time', () => {
    const { memory, confirm, examples } = jobOf({ 'a.txt': 'One. Two.\nThree.' });
    confirm(1, 'Deu.');
    confirm(1, 'Deux.');
    expect(examples()).toEqual(['Two.|Deux.']);
    expect(memory.examples.get(1).metadata.contexts).toEqual([{ before: 'One.', after: 'Three.' }]);
  });

  test('never replaces an example that was there before, or that another segment stands behind', () => {
    const { memory, confirm, examples } = jobOf({ 'a.txt': 'One. Two. Two.' });
    memory.examples.add(pair('One.', 'Un.'));
    for (const target of ['Un.', 'Une.']) confirm(0, target);
    confirm(1, 'Deu.');
    confirm(2, 'Deux.');
    confirm(1, 'Deux.');
    confirm(1, 'Second.');
    expect(examples()).toEqual(['One.|Un.', 'One.|Une.', 'Two.|Deux.', 'Two.|Second.']);
    confirm(2, 'Second.');
    expect(examples()).toEqual(['One.|Un.', 'One.|Une.', 'Two.|Second.']);
  });

  test("goes to the job's own collection, with the sides swapped in a reverse job", () => {
    const { memory, id, confirm } = jobOf({ 'a.txt': 'Un.' }, { direction: 'reverse' });
    const receiving = memory.collections.create('Drafts').id;
    changeJob(memory, id, { settings: { ...SETTINGS, direction: 'reverse', receiving } });
    confirm(0, 'One.');
    expect(memory.examples.get(1)).toMatchObject({
      collection: receiving,
      source: { text: 'One.' },
      target: { text: 'Un.' },
    });
  });

  test('changes nothing if the example cannot be stored', () => {
    const { memory, id, confirm, rows } = jobOf({ 'a.txt': 'One. One.' });
    const receiving = memory.collections.create('Master').id;
    changeJob(memory, id, { settings: { ...SETTINGS, receiving } });
    memory.collections.update(receiving, { readOnly: true });
    expect(() => confirm(0, 'Un.')).toThrow(/read-only/);
    expect(() => confirm(0, ' ')).toThrow(/no translation/);
    expect(rows()).toEqual(['One.||untranslated', 'One.||untranslated']);
  });

  test('fills repetitions across documents, spares typed and locked ones, and can be undone', () => {
    const { memory, id, idAt, confirm, rows } = jobOf({ 'a.txt': 'Stop. Stop.', 'b.txt': 'Stop. Stop. Stop.' });
    const elsewhere = jobOf({ 'c.txt': 'Stop.' }, {}, memory);
    saveSegments(memory, id, [
      { id: idAt(1), target: marked('Halte'), status: 'draft' },
      { id: idAt(2), locked: true },
    ]);
    const start = rows();
    const { before, after } = confirm(0, 'Arrêt.');
    expect(after.map(({ id }) => id)).toEqual([0, 3, 4].map(idAt));
    expect(elsewhere.rows()).toEqual(['Stop.||untranslated']);
    saveSegments(memory, id, before.map(stateOf));
    expect(rows()).toEqual(start);
  });

  test('carries a correction to the copies, but not from one copy to the others', () => {
    const { confirm, segments } = jobOf({ 'a.txt': 'Stop. Stop. Stop.' });
    confirm(0, 'Aret.');
    confirm(1, 'Halte.');
    confirm(0, 'Arrêt.');
    expect(segments().map(({ target }) => target.text)).toEqual(['Arrêt.', 'Halte.', 'Arrêt.']);
  });
});

describe('splitting and joining', () => {
  test('leave the example and the repetitions tied to a segment that gets its source and target back', () => {
    const { memory, id, idAt, confirm, rows, examples } = jobOf({ 'a.txt': 'Go on. Stop it.\nStop it.' });
    confirm(1, 'Aret.');
    const { at } = joinSegments(memory, id, idAt(0));
    splitSegment(memory, id, idAt(0), at);
    splitSegment(memory, id, idAt(2), 5);
    joinSegments(memory, id, idAt(2));
    confirm(1, 'Arrêt.');
    expect(rows().slice(1)).toEqual(['Stop it.|Arrêt.|confirmed', 'Stop it.|Arrêt.|confirmed']);
    expect(examples()).toEqual(['Stop it.|Arrêt.']);
  });

  test('keep what was translated, and undo each other', () => {
    const { memory, id, idAt, confirm, rows, segments } = jobOf({ 'a.txt': 'One. Two.\nThree.' });
    confirm(0, 'Un.');
    confirm(1, 'Deux.');
    const start = segments();
    const { before, at } = joinSegments(memory, id, idAt(0));
    expect(rows()).toEqual(['One. Two.|Un. Deux.|draft', 'Three.||untranslated']);
    splitSegment(memory, id, idAt(0), at, before[1].id);
    expect(rows().slice(0, 2)).toEqual(['One.|Un. Deux.|draft', 'Two.||untranslated']);
    saveSegments(memory, id, before.map(stateOf));
    expect(segments()).toEqual(start);
  });

  test('refuse an empty half and the next paragraph, and never cut a character', () => {
    const { memory, id, idAt, rows } = jobOf({ 'a.txt': 'Go 👍🏽 on.\nThree.' });
    expect(() => splitSegment(memory, id, idAt(0), 0)).toThrow(/both sides/);
    expect(() => splitSegment(memory, id, idAt(0), 99)).toThrow(/both sides/);
    expect(() => joinSegments(memory, id, idAt(0))).toThrow(/one paragraph/);
    splitSegment(memory, id, idAt(0), 5);
    expect(rows().slice(0, 2)).toEqual(['Go||untranslated', '👍🏽 on.||untranslated']);
  });
});
