import { describe, expect, test } from 'vitest';
import { openFile } from '../../src-main/memory/documents/reading.ts';
import { confirmSegment } from '../../src-main/workbench/confirm.ts';
import { joinSegments, splitSegment } from '../../src-main/workbench/recutting.ts';
import { saveSegments } from '../../src-main/workbench/segments.ts';
import { correctSource } from '../../src-main/workbench/source-correction.ts';
import { restoreVersion, updateDocument } from '../../src-main/workbench/versions/updating.ts';
import { writeDocument } from '../../src-main/workbench/writing.ts';
import { seenIn } from '../../src-shared/segment-change.ts';
import { marked } from '../support/markup.ts';
import { files, jobOf } from './support.ts';

function versioned(contents: Record<string, string>, targets: string[] = []) {
  const job = jobOf(contents);
  for (const [place, target] of targets.entries()) if (target) job.confirm(place, target);
  const { memory, id } = job;
  const place = { job: id, document: job.segments()[0].document };
  return {
    ...job,
    update: (text: string, name = Object.keys(contents)[0]) =>
      updateDocument(memory, place, files({ [name]: text })[0]),
    restore: (version: number) => restoreVersion(memory, place, version),
    targets: () => job.segments().map(({ target }) => target.text),
    /** All but the ids, which are new in each version. */
    states: () => job.segments().map(({ id: _, ...state }) => state),
    written() {
      const document = openFile(memory.documents.file(id, place.document), memory.languages);
      return Buffer.from(writeDocument(document, memory.segments.ofDocument(place.document))).toString();
    },
  };
}

describe('a new version', () => {
  test('keeps the work on what is unchanged or moved, and offers the old translation for what changed', () => {
    const job = versioned({ 'a.txt': 'Open the red valve. Wait.\nGone for good.\nStop.' }, [
      'Ouvrez.',
      'Attendez.',
      'Parti.',
    ]);
    saveSegments(job.memory, job.id, [
      { id: job.idAt(0), note: 'Colour?' },
      { id: job.idAt(3), target: marked('Halte'), status: 'draft', note: 'Ask', locked: true },
    ]);
    job.memory.dismissals.set(job.id, [{ segment: job.idAt(1), key: 'length' }], true);
    const update = job.update('Stop.\nBrand new.\nOpen the blue valve. Wait.', 'b.txt');
    expect(update).toMatchObject({
      name: 'b.txt',
      version: 2,
      unchanged: 2,
      changed: 1,
      added: 1,
      removed: 1,
      left: 1,
    });
    expect(job.segments()).toMatchObject([
      { target: { text: 'Halte' }, status: 'draft', note: 'Ask', locked: true },
      { changed: true, status: 'untranslated' },
      { changed: true, status: 'untranslated', note: 'Colour?', earlier: { target: { text: 'Ouvrez.' } } },
      { target: { text: 'Attendez.' }, status: 'confirmed' },
    ]);
    expect([...job.memory.dismissals.ofJob(job.id).keys()]).toEqual([job.idAt(3)]);
    expect(job.written()).toBe('Halte\nBrand new.\nOpen the blue valve. Attendez.');
  });

  test('keeps splits, joins and corrected sources, also in a paragraph that changed elsewhere', () => {
    const job = versioned({ 'a.txt': 'Go on now. One. Two. The end.\nTeh pump.' });
    correctSource(job.memory, job.id, job.idAt(4), { source: marked('The pump.') });
    joinSegments(job.memory, job.id, job.idAt(1));
    splitSegment(job.memory, job.id, job.idAt(0), 3);
    for (const [place, target] of ['Allez', 'vite.', 'Un, deux.', 'Fin.', 'La pompe.'].entries())
      job.confirm(place, target);
    job.update('First. Go on now. One. Two. The very end.\nTeh pump.');
    expect(job.targets()).toEqual(['', 'Allez', 'vite.', 'Un, deux.', '', 'La pompe.']);
    expect(job.segments()[5]).toMatchObject({ source: { text: 'The pump.' }, original: { text: 'Teh pump.' } });
  });

  test('counts a typo that the client has mended as the translator did as no change', () => {
    const job = versioned({ 'a.txt': 'Close the vlve. Wait.' });
    correctSource(job.memory, job.id, job.idAt(0), { source: marked('Close the valve.') });
    job.confirm(0, 'Fermez la vanne.');
    const before = job.states();
    expect(job.update('Close the valve. Wait.')).toMatchObject({ unchanged: 2, changed: 0 });
    expect(job.segments()[0].original).toBeUndefined();
    expect(job.written()).toBe('Fermez la vanne. Wait.');
    job.restore(1);
    expect(job.states()).toEqual(before);
    job.restore(2);
    job.confirm(0, 'Fermez le robinet.');
    expect(job.examples()).toEqual(['Close the valve.|Fermez le robinet.']);
    job.restore(1);
    expect(job.written()).toBe('Fermez le robinet. Wait.');
  });

  test('tells repetitions apart by their neighbours or their keys, and doubts where it cannot', () => {
    const text = versioned({ 'a.txt': 'Door\nOpen\nShop\nOpen' }, ['Porte', 'Ouvrir', 'Magasin', 'Ouvert']);
    text.update('Shop\nOpen\nDoor\nOpen');
    expect(text.targets()).toEqual(['Magasin', 'Ouvert', 'Porte', 'Ouvrir']);
    text.update('Other\nOpen\nWords');
    expect(text.segments()[1]).toMatchObject({ status: 'draft', changed: true });
    text.restore(2);
    expect(text.segments().map(({ status }) => status)).toEqual(Array(4).fill('confirmed'));

    const keyed = versioned({ 'a.json': '{"verb":"Open","state":"Open","no":"Yes"}' }, ['Ouvrir', 'Ouvert', 'Oui']);
    keyed.update('{"no":"Never","state":"Open","verb":"Open"}');
    expect(keyed.targets()).toEqual(['', 'Ouvert', 'Ouvrir']);
    expect(keyed.segments()[0].earlier.target.text).toBe('Oui');
  });

  test('gives carried translations the new codes of their tags', () => {
    const job = versioned({ 'a.html': '<p>See <a href="1">this</a> page.</p>' }, ['Voir <1>ceci</1>.']);
    job.update('<p>New.</p><p>See <a href="2">this</a> page.</p>');
    expect(job.written()).toContain('Voir <a href="2">ceci</a>.');
  });

  test('leaves segments tied to their examples and repetitions, in other documents too', () => {
    const job = versioned({ 'a.txt': 'Stop.\nOpen the red valve.', 'b.txt': 'Stop.' }, ['Aret.', 'Ouvrez la rouge.']);
    job.update('Open the blue valve.\nStop.');
    job.confirm(0, 'Ouvrez la bleue.');
    job.confirm(1, 'Arrêt.');
    expect(job.targets()).toEqual(['Ouvrez la bleue.', 'Arrêt.', 'Arrêt.']);
    expect(job.examples()).toEqual([
      'Stop.|Arrêt.',
      'Open the red valve.|Ouvrez la rouge.',
      'Open the blue valve.|Ouvrez la bleue.',
    ]);
  });

  test("takes a bilingual file's new translation only where the translator has none", () => {
    const po = (one: string, two: string) => `msgid "One"\nmsgstr "${one}"\n\nmsgid "Two"\nmsgstr "${two}"\n`;
    const job = versioned({ 'a.po': po('Un', 'Deu') }, ['', 'Deux']);
    job.update(po('Une', 'Deu'));
    expect(job.segments()).toMatchObject([
      { target: { text: 'Une' } },
      { target: { text: 'Deux' }, asides: undefined },
    ]);
    job.update(po('Une', 'Second'));
    expect(job.segments()[1]).toMatchObject({ target: { text: 'Deux' }, asides: [{ target: { text: 'Second' } }] });
  });

  test('puts what a window sends for the old version where it belongs, or aside', () => {
    const job = versioned({ 'a.txt': 'Open the red valve.\nWait.' });
    const [valve, wait] = job.segments();
    job.update('Wait.\nOpen the tan valve.');
    const typed = (segment: typeof valve, text: string) => ({
      id: segment.id,
      seen: seenIn(segment),
      target: marked(text),
    });
    saveSegments(job.memory, job.id, [typed(valve, 'La rouge.'), typed(wait, 'Attendez.')]);
    expect(
      confirmSegment(job.memory, job.id, valve.id, { ...typed(valve, 'La rouge.'), status: 'confirmed' }).after,
    ).toEqual([]);
    expect(job.targets()).toEqual(['Attendez.', '']);
    expect(job.segments()[1].asides).toEqual([{ source: 'Open the red valve.', target: marked('La rouge.') }]);
  });

  test('of a file in a folder keeps its place there, and a useless file changes nothing', () => {
    const job = versioned({ 'site/a.txt': 'One.', 'site/b.txt': 'Two.' }, ['Un.']);
    const before = job.segments();
    expect(() => job.update('<p>One.</p>', 'a.html')).toThrow(/must be a \.txt/);
    expect(() => job.update('One.', 'a.txt')).toThrow(/very file/);
    expect(() => job.update(' ', 'a.txt')).toThrow(/no text/);
    expect(job.segments()).toEqual(before);
    job.update('Zero. One.', 'a2.txt');
    expect(job.rows()).toEqual(['Zero.||untranslated', 'One.|Un.|confirmed', 'Two.||untranslated']);
    expect(job.memory.documents.file(job.id, before[0].document)).toMatchObject({
      name: 'site/a.txt',
      packed: { entry: 0 },
    });
  });
});

describe('going back to a version', () => {
  test('restores it whole, with the ties to its examples', () => {
    const job = versioned({ 'a.txt': 'Stop. Gone.\nStop.' }, ['Arrêt.', 'Parti.', 'Halte.']);
    const before = job.states();
    job.update('New.\nStop.', 'b.txt');
    expect(job.restore(1)).toMatchObject({ name: 'a.txt', from: 2, version: 1 });
    expect(job.states()).toEqual(before);
    job.confirm(1, 'Disparu.');
    expect(job.examples()).toEqual(['Stop.|Arrêt.', 'Gone.|Disparu.', 'Stop.|Halte.']);
    expect(() => job.restore(1)).toThrow(/no version 1/);
  });

  test('brings the later work on what both share, and keeps the rest for the way forward', () => {
    const job = versioned({ 'a.txt': 'Go on now. One. Two.\nOld words.' }, ['Allez.', 'Un.', 'Deux.', 'Vieux.']);
    job.update('Fresh text. Go on now. One. Two.');
    job.confirm(0, 'Frais.');
    joinSegments(job.memory, job.id, job.idAt(2));
    splitSegment(job.memory, job.id, job.idAt(1), 3);
    job.confirm(2, 'vite.');
    const later = job.states();
    expect(job.restore(1).left).toBe(1);
    expect(job.targets()).toEqual(['Allez.', 'vite.', 'Un. Deux.', 'Vieux.']);
    job.restore(2);
    expect(job.states()).toEqual(later);
  });
});
