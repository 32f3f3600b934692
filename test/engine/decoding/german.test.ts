import { describe, expect, test } from 'vitest';
import { agreeingWords } from '../../../src-main/engine/decoding/agreement.ts';
import { Input } from '../../../src-main/engine/decoding/input.ts';
import { evidenceFor } from '../../../src-main/engine/lookup/evidence.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, pairsOf, translate } from '../../support/engine.ts';

/** Model-written. */
const PAIRS = pairsOf(`
  Open the file. | Öffnen Sie die Datei.
  Open a file. | Öffnen Sie eine Datei.
  Save a new file. | Speichern Sie eine neue Datei.
  Save the files. | Speichern Sie die Dateien.
  Open the path. | Öffnen Sie den Pfad.
  Save a path. | Speichern Sie einen Pfad.
  The path is empty. | Der Pfad ist leer.
  A new path is empty. | Ein neuer Pfad ist leer.
  The name of the path | Der Name des Pfads
  Open the image. | Öffnen Sie das Bild.
  Save a new image. | Speichern Sie ein neues Bild.
  Save the images. | Speichern Sie die Bilder.
  Open all images. | Öffnen Sie alle Bilder.
  Open the list. | Öffnen Sie die Liste.
  Save a list. | Speichern Sie eine Liste.
  The list is empty. | Die Liste ist leer.
  Open the field. | Öffnen Sie das Feld.
  Save the field. | Speichern Sie das Feld.
  Open the listbox. | Öffnen Sie das Listenfeld.
  Open the animation. | Öffnen Sie die Animation.
  Save the animation. | Speichern Sie die Animation.
  Open the URL. | Öffnen Sie die URL.
  Save the URL. | Speichern Sie die URL.
  Work in the image. | Arbeiten Sie im Bild.
  Work with the image. | Arbeiten Sie mit dem Bild.
  Do not close it. | Nicht schließen.
  Error when saving | Fehler beim Speichern
  Thumbnail | Vorschaubild
  Chalk | Kreide
  Full | Voll
  Pump | Pumpe
  Save a pump. | Speichern Sie eine Pumpe.
  Save a status. | Speichern Sie einen Status.
  Path | Pfad
  New path | Neuer Pfad
  Empty path | Leerer Pfad
  Path is empty | Pfad ist leer
  List | Liste
  Image | Bild
`);

async function germanEngine() {
  const languages = { source: 'en', target: 'de' };
  const engine = await engineOf(PAIRS, { languages });
  engine.setLanguages(languages);
  return engine;
}
const engine = await germanEngine();

/** What the rules make of a target whose last word translates the source. */
function mended(text, sourceText = 'x') {
  const source = plainSegment(sourceText);
  const input = new Input(engine.models, source, tokenise(source));
  const words = tokenise(plainSegment(text)).map(({ key }, at, all) => {
    const word = engine.base.target.vocabulary.find(key);
    return { word, sources: at === all.length - 1 ? [0] : [], ...(word < 0 && { key, text: key, isBare: true }) };
  });
  return input.keysOf(agreeingWords(words, input)).join(' ');
}

describe('declension', () => {
  test.each([
    ['öffnen sie die pfad', 'öffnen sie den pfad'],
    ['die pfad ist leer', 'der pfad ist leer'],
    ['speichern sie ein neues datei', 'speichern sie eine neue datei'],
    ['mit eine neue bild', 'mit einem neuen bild'],
    ['für dem neuen liste', 'für die neue liste'],
    ['im liste', 'in der liste'],
    ['zur pfad', 'zum pfad'],
    ['der name des pfad', 'der name des pfads'],
    ['der name des liste', 'der name der liste'],
    ['neuer datei', 'neue datei'],
    ['öffnen sie den vorschaubild', 'öffnen sie das vorschaubild'],
  ])('%s becomes %s', (given, wanted) => expect(mended(given)).toBe(wanted));

  test('a plural takes the ending of the dative', () => {
    expect(mended('mit die bilder', 'images')).toBe('mit den bildern');
    expect(mended('von bilder', 'images')).toBe('von bildern');
  });

  test('a source word that only looks like a plural makes none', () =>
    expect(mended('mit dem neuen status', 'status')).toBe('mit dem neuen status'));

  test.each([
    'mit der neuen datei',
    'ein bild , das dateien öffnet',
    'die datei , die bild heißt',
    'die zu öffnende datei',
    'von deren liste',
    'öffnen sie den zeppelin',
    'öffnen sie das zeppelin',
  ])('%s stays', (text) => expect(mended(text)).toBe(text));

  test('a noun has no other forms for the scorer to choose from, and an article has', () => {
    const { models, base } = engine;
    const formsOf = (word, source) => models.paradigms.otherForms(word, [base.source.vocabulary.find(source)]);
    expect(formsOf('dateien', 'files')).toEqual([]);
    expect(formsOf('die', 'the')).toContain('das');
  });
});

describe('compounds', () => {
  test.each([
    ['Open the image file.', 'Öffnen Sie die Bilddatei.'],
    ['Open the list path.', 'Öffnen Sie den Listenpfad.'],
    ['Save the animation field.', 'Speichern Sie das Animationsfeld.'],
    ['Save the URL list.', 'Speichern Sie die URL-Liste.'],
    ['Open the pump field.', 'Öffnen Sie das Pumpenfeld.'],
    ['Open the image file list.', 'Öffnen Sie die Bilddateiliste.'],
    ['OPEN THE LIST PATH.', 'ÖFFNEN SIE DEN LISTENPFAD.'],
  ])('%s', (source, target) => expect(translate(engine, source)).toBe(target));

  test('one is a piece of its own, which cites examples of both parts and explains itself', () => {
    const source = plainSegment('Open the list path.');
    const { spans, target } = engine.translate(source, 'best');
    expect(spans.map(({ text }) => text).join('')).toBe(target.text);
    const span = spans.find(({ text }) => text === ' Listenpfad');
    expect(span.mends).toEqual([{ was: 'Liste + Pfad', now: 'Listenpfad', because: '', reason: 'compound' }]);
    const marked = evidenceFor(engine.models, source, span).flatMap(({ target, targetMarks }) =>
      targetMarks.map(({ start, end }) => target.text.slice(start, end)),
    );
    expect(marked.join()).toMatch(/Liste.*Pfad|Pfad.*Liste/);
    for (const { text } of engine.pieceAlternatives(source, target.text, span)) expect(text).not.toMatch(/Liste Pfad/);
  });

  test.each([
    'In this list images are empty.',
    'In the list files are empty.',
    'The list files all images.',
    'If the list files, open the path.',
    'Give the new list path.',
  ])('two nouns that may be none stay apart: %s', (source) =>
    expect(translate(engine, source)).not.toMatch(/Listen[bdp]/),
  );

  test.each([
    ['Save a 10 image list.', false],
    ['Save the 10 image files.', true],
  ])('a noun that a number counts stays with the number: %s', (source, isJoined) =>
    expect(/Bild(?:er)?[ld]/.test(translate(engine, source))).toBe(isJoined),
  );

  test('a long row of nouns makes no endless word', () => {
    const words = translate(engine, 'image list path field '.repeat(6)).split(/[ -]/);
    expect(Math.max(...words.map(({ length }) => length))).toBeLessThanOrEqual(28);
  });

  test.each([
    ['as it was offered', 'Öffnen Sie den Listenpfad.'],
    ['with another last part', 'Öffnen Sie den Listenzugang.'],
    ['with another first part', 'Öffnen Sie den Tabellenpfad.'],
  ])('one that is confirmed %s is no translation of either part', async (_, confirmed) => {
    const own = await germanEngine();
    const handwork = { order: 1, confirmed: true, offered: 'Öffnen Sie der Listenpfad.' };
    own.add({ ...exampleOf(100, ['Open the list path.', confirmed]), handwork });
    expect(translate(own, 'Save the path.')).toBe('Speichern Sie den Pfad.');
    expect(translate(own, 'Save the list.')).toBe('Speichern Sie die Liste.');
    expect(translate(own, 'Save the list path.')).toBe(confirmed.replace('Öffnen', 'Speichern'));
  });

  test('a name after a noun, and an approved term, stay apart', async () => {
    expect(translate(engine, 'Open the field Path.')).toMatch(/Feld Pfad/);
    const own = await germanEngine();
    own.setTerms([{ source: 'path', target: 'Weg', status: 'approved' }]);
    expect(translate(own, 'Open the list path.')).toMatch(/\bWeg\b/);
  });

  test('a confirmed compound teaches its joint at once', async () => {
    const own = await germanEngine();
    own.add(exampleOf(100, ['Show the picturelist.', 'Zeigen Sie die Bildesliste.']));
    own.add(exampleOf(101, ['Show the picturefield.', 'Zeigen Sie das Bildesfeld.']));
    expect(translate(own, 'Open the image path.')).toBe('Öffnen Sie den Bildespfad.');
  });

  test('typing goes on inside one', () => {
    const source = plainSegment('Open the list path.');
    for (const typed of [
      'Öffnen Sie den Li',
      'Öffnen Sie den Listen',
      'Öffnen Sie den Listenp',
      'Öffnen Sie den Listenpfad',
    ])
      expect(typed + engine.continueTyping(source, typed).text).toBe('Öffnen Sie den Listenpfad.');
  });
});

describe('capitals', () => {
  test('an adjective that only ever opens a segment takes none', () =>
    expect(translate(engine, 'The path is full.')).toBe('Der Pfad ist voll.'));

  test.each([
    ['Open the thumbnail.', 'Öffnen Sie das Vorschaubild.'],
    ['Open the chalk.', /Kreide\.$/],
  ])('a noun that only ever opens a segment keeps its own: %s', (source, target) =>
    expect(translate(engine, source)).toMatch(target),
  );
});
