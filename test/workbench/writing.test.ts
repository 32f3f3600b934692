import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countWords, needsTranslation } from '../../src-main/engine/text/segmenting/counts.ts';
import { withSoundTags } from '../../src-main/engine/text/segmenting/mending.ts';
import { partnersOf } from '../../src-main/engine/text/segmenting/pieces.ts';
import { openFile } from '../../src-main/memory/documents/reading.ts';
import { checkExport } from '../../src-main/workbench/export-check.ts';
import { isFillable } from '../../src-main/workbench/pretranslation.ts';
import { joinSegments, splitSegment } from '../../src-main/workbench/recutting.ts';
import { saveSegments } from '../../src-main/workbench/segments.ts';
import { writeDocument } from '../../src-main/workbench/writing.ts';
import { sdlxliff } from '../formats/documents/samples.ts';
import { marked, notation } from '../support/markup.ts';
import { jobOf } from './support.ts';

function written({ memory, id }: ReturnType<typeof jobOf>) {
  const [document] = memory.documents.of(id);
  const opened = openFile(memory.documents.file(id, document.id), memory.languages);
  return Buffer.from(writeDocument(opened, memory.segments.ofDocument(document.id))).toString();
}

const xliff = (units: string) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" source-language="en" target-language="fr" datatype="plaintext"><body>${units}</body></file></xliff>`;

test('sentences go back into their paragraph, with the tags that spanned or wrapped them', () => {
  const job = jobOf({ 'a.html': '<p><i>Stop.</i> Do <b>not touch. Wait</b> here. Thanks.</p>' });
  expect(job.segments().map(({ source }) => notation(source))).toEqual([
    'Stop.',
    'Do <1>not touch.</1>',
    '<1>Wait</1> here.',
    'Thanks.',
  ]);
  job.confirm(0, 'Halte.');
  job.confirm(1, 'Ne <1>touchez pas.</1>');
  job.confirm(2, '<1>Attendez</1> ici.');
  const whole = '<p><i>Halte.</i> Ne <b>touchez pas. Attendez</b> ici. Thanks.</p>';
  expect(written(job)).toBe(whole);
  for (const _ of [1, 2]) joinSegments(job.memory, job.id, job.idAt(0));
  expect(job.rows()[0]).toMatch('|<1>Halte.</1> Ne <2>touchez pas. Attendez</2> ici.|');
  expect(written(job)).toBe(whole);
});

test('however a paragraph is split and joined, its tags and spaces come back in their places', () => {
  const html =
    '<p>A <b>bold <i>and slanted. Word</i></b><img src="a.png"> then <a href="b">a link. End<br>here</a> 12.</p>';
  const job = jobOf({ 'a.html': html });
  const shouted = ({ id, source }) => ({ id, target: { ...source, text: source.text.toUpperCase() } });
  fc.assert(
    fc.property(fc.nat(), fc.nat(30), fc.boolean(), (place, at, joins) => {
      saveSegments(
        job.memory,
        job.id,
        job.segments().map(({ id }) => ({ id, target: marked('') })),
      );
      const id = job.idAt(place % job.segments().length);
      try {
        if (joins) joinSegments(job.memory, job.id, id);
        else splitSegment(job.memory, job.id, id, at);
      } catch (error) {
        expect(error.message).toMatch(/both sides|one paragraph/);
      }
      saveSegments(job.memory, job.id, job.segments().map(shouted));
      expect(written(job)).toBe(html.replace(/>[^<]+/g, (text) => text.toUpperCase()));
    }),
    { numRuns: 60 },
  );
});

test('broken tags and untranslated segments are named, and no text is lost to them', () => {
  const job = jobOf({ 'a.html': '<p>See <b>this</b> <img src="a.png"> now. Then <i>that</i>. Last.</p>' });
  job.confirm(0, 'Voir </1>ceci<1> maintenant<9/>.');
  saveSegments(job.memory, job.id, [{ id: job.idAt(1), target: marked('Puis <1>cela</1>.'), status: 'draft' }]);
  expect(checkExport(job.memory, job.id)).toMatchObject({
    drafts: 1,
    findings: [
      { kind: 'tags', number: 1, segment: job.idAt(0), message: expect.stringContaining('2/ is missing') },
      { kind: 'untranslated', number: 3, text: 'Last.' },
    ],
  });
  expect(written(job)).toBe('<p>Voir ceci maintenant.<img src="a.png"> Puis <i>cela</i>. Last.</p>');
});

test.each([
  ['a.html', '<p>See <a href="x">this</a> now. Go <b>on</b>.</p>'],
  ['a.md', 'See [this](x) now. Go **on**.\n'],
])('a pair of tags that has lost its words is named, and leaves no marks in %s', (name, content) => {
  const job = jobOf({ [name]: content });
  job.confirm(0, 'Voir ceci<1></1>.');
  job.confirm(1, 'Allez<1></1> donc.');
  const message = 'Tags 1 and /1 enclose no text, so their link or formatting is lost.';
  expect(checkExport(job.memory, job.id).findings).toMatchObject([{ message }, { message }]);
  expect(written(job)).not.toContain('**');
});

test('a translation that is only tags keeps the source, like none at all', () => {
  const job = jobOf({ 'a.html': '<p>See <b>this</b>. Go.</p>' });
  saveSegments(job.memory, job.id, [{ id: job.idAt(0), target: marked('<1></1>'), status: 'draft' }]);
  job.confirm(1, 'Allez.');
  expect(checkExport(job.memory, job.id).findings).toMatchObject([{ kind: 'untranslated', number: 1 }]);
  expect(job.memory.segments.ofJob(job.id).map(isFillable)).toEqual([true, false]);
  expect(written(job)).toBe('<p>See <b>this</b>. Allez.</p>');
});

test('any tags at all are mended into nested ones, with every standalone tag once', () => {
  const source = marked('<1>a<2>b</2></1><3/><4>c</4></5>');
  const part = fc.constantFrom('x', '<1>', '</1>', '<2>', '</2>', '<3/>', '<4>', '</4>', '</5>', '<6/>');
  fc.assert(
    fc.property(fc.array(part, { maxLength: 14 }), (parts) => {
      const target = marked(parts.join(''));
      const { text, tags } = withSoundTags(target, source);
      const partners = partnersOf(tags);
      expect(text).toBe(target.text);
      expect(tags.flatMap(({ id }, i) => (partners[i] < 0 ? id : [])).sort()).toEqual([3, 5]);
      expect(new Set(tags.map(({ code }) => code)).size).toBe(tags.length);
    }),
  );
});

test('a bilingual file stays the same until there is work in it, and keeps tags that only its target has', () => {
  const file = xliff(
    '<trans-unit id="a"><source>42</source></trans-unit>' +
      '<trans-unit id="b"><source>Go</source><target state="new">Va <g id="7">vite</g></target></trans-unit>',
  ).replace('"new"', '"needs-review-translation"');
  const job = jobOf({ 'a.xlf': file });
  expect(written(job)).toBe(file);
  job.confirm(1, 'Allez <1>vite</1>');
  expect(written(job)).toMatch(/>42<\/target>.*state="translated">Allez <g id="7">vite<\/g>/);
});

test.each([
  ["It's a well-known fact – 1,500 times.", 6],
  ['Voici : 1\u202f500 € !', 2],
  ['USB接口，请插入。', 6],
  ['สวัสดีครับ', 2],
])('%s has %i words', (text, words) => expect(countWords(text)).toBe(words));

test('whole numbers, addresses and placeholders need no translation', () => {
  expect(['35', '%s: {count}', 'https://example.org/a', '—'].filter(needsTranslation)).toEqual([]);
  expect(['2nd', 'a', '%s files', '水'].every(needsTranslation)).toBe(true);
});

describe('what the client gets', () => {
  function trados(attributes: string, target = '') {
    const seg = (text: string) => `<mrk mtype="seg" mid="1">${text}</mrk>`;
    const sides = `<source>Water</source><seg-source>${seg('Water')}</seg-source><target>${seg(target)}</target>`;
    const definitions = `<sdl:seg-defs><sdl:seg id="1"${attributes}/></sdl:seg-defs>`;
    return jobOf({ 'a.sdlxliff': sdlxliff(`<trans-unit id="1">${sides}${definitions}</trans-unit>`) });
  }
  const marksIn = (job) => /<sdl:seg id="1" (.*?)\/?>/.exec(written(job))[1];
  const save = ({ memory, id, idAt }, target: string, marks = {}, place = 0) =>
    saveSegments(memory, id, [{ id: idAt(place), target: marked(target), status: 'draft', ...marks }]);

  test('a signed-off segment that is confirmed as it stands is still signed off', () => {
    const job = trados(' conf="ApprovedSignOff" origin="tm" percent="100"', 'Eau');
    job.confirm(0, 'Eau');
    expect(marksIn(job)).toBe('conf="ApprovedSignOff" origin="tm" percent="100"');
    job.confirm(0, 'Eaux');
    expect(marksIn(job)).toBe('conf="Translated" origin="interactive"');
  });

  test.each([
    [{ origin: 'match', match: 100 }, 'origin="tm" origin-system="Exempla" percent="100"'],
    [{ origin: 'machine' }, 'origin="mt" origin-system="Exempla"'],
  ])('a target with %j is typed once it is edited, and as before once it is back', (marks, attributes) => {
    const job = trados('');
    save(job, 'Eau', marks);
    job.confirm(0, 'Eaux');
    expect(marksIn(job)).toBe('conf="Translated" origin="interactive"');
    job.confirm(0, 'Eau');
    expect(marksIn(job)).toBe(`conf="Translated" ${attributes}`);
  });

  test('a unit is a match only if all its sentences are', () => {
    const job = jobOf({ 'a.xlf': xliff('<trans-unit id="1"><source>One. Two.</source></trans-unit>') });
    for (const [place, text] of ['Un.', 'Deux.'].entries()) save(job, text, { origin: 'match', match: 100 }, place);
    expect(written(job)).toContain('state-qualifier="exact-match"');
    save(job, 'Second.', {}, 1);
    expect(written(job)).not.toContain('state-qualifier');
  });
});
