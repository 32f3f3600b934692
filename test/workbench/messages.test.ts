import { describe, expect, it } from 'vitest';
import { withTags } from '../../src-main/engine/corpus/fuzzy/parts.ts';
import { checkSyntax } from '../../src-main/engine/proofing/qa/syntax.ts';
import { withTranslatedCodes } from '../../src-main/engine/text/messages/markup.ts';
import { retagged } from '../../src-main/engine/text/segmenting/numbering.ts';
import { segmentsOf } from '../../src-main/memory/documents/cutting.ts';
import { carryOver } from '../../src-main/workbench/carrying.ts';
import { checkExport } from '../../src-main/workbench/export-check.ts';
import { writeDocument } from '../../src-main/workbench/writing.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { into, opened } from '../support/documents.ts';
import { marked, notation } from '../support/markup.ts';
import { jobOf } from './support.ts';

const FILES = 'You have {n, plural, one {# file} other {# files}}.';
const json = (...strings: string[]) => JSON.stringify(strings);
const po = (source: string, target = '') => `msgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(target)}\n`;
const xliff = (source: string) =>
  `<xliff version="1.2"><file source-language="en"><body><trans-unit id="1"><source>${source}</source></trans-unit></body></file></xliff>`;

/** What a job offers for a file, and the file with some of those segments translated. */
function job(name: string, content: string, language = 'fr') {
  const document = opened(name, content, into(language));
  const segments = document.units.flatMap((unit, at) => segmentsOf(unit, at, 'en', []));
  const warnings: string[] = [];
  const write = (...targets: (string | undefined)[]) => {
    const typed = segments.map((segment, at) =>
      targets[at] ? { ...segment, target: marked(targets[at]), status: 'confirmed' as const } : segment,
    );
    return Buffer.from(writeDocument(document, typed, (reason) => warnings.push(reason))).toString();
  };
  return { document, segments, sources: segments.map(({ source }) => notation(source)), write, warnings };
}

describe('an ICU message', () => {
  it('has a segment for each form of the target language', () => {
    const { segments } = job('a.json', `{"files": "${FILES}"}`, 'ru');
    expect(segments.map(({ source, key, fileNote }) => [source.text, key, fileNote])).toEqual([
      ['You have # file.', 'files.{n, plural, one}', 'For n = 1, 21, 31, 41, 51…'],
      ['You have # files.', 'files.{n, plural, few}', 'For n = 2, 3, 4, 22, 23…'],
      ['You have # files.', 'files.{n, plural, many}', 'For n = 0, 5, 6, 7, 8…'],
      ['You have # files.', 'files.{n, plural, other}', undefined],
    ]);
    expect(job('a.json', json(FILES), 'ja').sources).toEqual(['You have # files.']);
    expect(job('a.json', json(FILES), 'ar').sources).toHaveLength(6);
    const place = '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}';
    expect(job('a.json', json(place)).sources).toEqual(['#st', '#th']);
  });

  it('makes one choice of two on the same number, and names a count that another choice would hide', () => {
    const twice = '{n, plural, one {It is} other {They are}} {n, plural, one {a file} other {# files}}';
    expect(job('a.json', json(twice)).sources).toEqual(['It is a file', 'They are # files']);
    const two = '{a, plural, other {# files}} in {b, plural, other {# folders}}, #1';
    expect(job('a.json', json(two), 'ja').sources).toEqual(['{a, number} files in # folders, <1/>1']);
  });

  it('is written with its apostrophes quoted, in all strings of its file', () => {
    const { write } = job('a.json', json('{n, plural, one {a <b>tree</b>} other {# of {x}}}', 'of {x}', "it's"));
    expect(JSON.parse(write("l'<1>arbre</1>", "d'# l'eau d'{x} d'", "d'{x}", "c'est"))).toEqual([
      "{n, plural, one {l''<b>arbre</b>} other {d''# l'eau d''{x} d''}}",
      "d''{x}",
      "c'est",
    ]);
    expect(job('a.json', json('of {x}')).write("d'{x}")).toBe(json("d'{x}"));
  });

  it('shows the translation that a file holds, leaves it alone, and gains the forms that it lacks', () => {
    const file = po(FILES, 'У вас {n, plural, =0 {нет файлов} one {# файл} other {# файла}}.');
    const { segments, write } = job('a.po', file, 'ru');
    expect(segments.map(({ target, status }) => `${target.text} ${status}`)).toEqual([
      'У вас нет файлов. confirmed',
      'У вас # файл. confirmed',
      'У вас # файла. draft',
      'У вас # файла. draft',
      'У вас # файла. confirmed',
    ]);
    expect(write()).toBe(file);
    const written = write(undefined, undefined, 'У вас # файла.', 'У вас # файлов.');
    expect(written.replaceAll('"\n"', '')).toContain('few {У вас # файла.} many {У вас # файлов.} other');
    expect(written).not.toContain('fuzzy');
  });

  it('keeps the tags of an XLIFF file in its branches', () => {
    const { sources, write } = job('a.xlf', xliff('{N, plural, =1 {a file} other {<x id="I"/> files}}'), 'ja');
    expect(sources).toEqual(['a file', '<1/> files']);
    expect(write('一つ', '<1/>個')).toContain('>{N, plural, =1 {一つ} other {<x id="I"/>個}}</target>');
  });

  it('is refused by the export, and never written, once it does not parse', () => {
    const { memory, id, confirm } = jobOf({ 'a.json': json(FILES) });
    confirm(0, '# fichier');
    confirm(1, '# fichiers}');
    expect(checkExport(memory, id).findings).toMatchObject([{ kind: 'syntax', number: 2 }]);
    const { write, warnings } = job('a.json', json(FILES));
    expect([write('# fichier', '# {fichiers'), warnings.length]).toEqual([json(FILES), 1]);
  });
});

describe('markup in a string', () => {
  it('becomes tags, and comes back as written', () => {
    const { sources, write } = job('a.json', json("<P class='x'>Open <file> <a href=/a>now</a>.<BR/></P>"));
    expect(sources).toEqual(['<1>Open <file> <2>now</2>.<3/></1>']);
    expect(write('<1><2>Vite</2>, <fichier>.<3/></1>')).toBe(
      json("<P class='x'><a href=/a>Vite</a>, <fichier>.<BR/></P>"),
    );
  });

  it("keeps the addresses of the file's own translation", () => {
    const { write } = job('a.po', po('See <a href="/en">this</a>.', 'Voir <a href="/fr">ça</a>.'));
    expect(write('Voyez <1>ceci</1>.')).toContain(JSON.stringify('Voyez <a href="/fr">ceci</a>.'));
  });

  it("keeps the address that a match's translation has", () => {
    const { document, segments } = job('a.json', json('See <a href="/en">this</a>.'));
    const example = withTags({
      source: plainSegment('See <a href="/en">this</a>.'),
      target: plainSegment('Voir <a href="/fr">ça</a>.'),
    });
    const target = withTranslatedCodes(retagged(example.target, example.source, segments[0].source), example);
    const written = writeDocument(document, [{ ...segments[0], target, status: 'confirmed' }]);
    expect(Buffer.from(written).toString()).toBe(json('Voir <a href="/fr">ça</a>.'));
  });

  it('is cut at its blocks where an XLIFF file leaves the cutting open', () => {
    const { sources, write } = job('a.xlf', xliff('<![CDATA[<h1>Title</h1><p>Stop. Go <b>on</b>.</p>]]>'));
    expect(sources).toEqual(['Title', 'Stop.', 'Go <1>on</1>.']);
    expect(write('Titre', 'Halte.', '<1>Va</1>.')).toContain(
      '&lt;h1&gt;Titre&lt;/h1&gt;&lt;p&gt;Halte. &lt;b&gt;Va&lt;/b&gt;.&lt;/p&gt;</target>',
    );
  });
});

it.each(['a.json', 'a.po'])('a job that holds the strings of %s with their syntax exports them as typed', (name) => {
  const sources = [FILES, '<p>Open <b>it</b>.</p>'];
  const targets = ['{n, plural, one {# а} few {# б} many {# в} other {# г}}', '<p><b>Да</b>.</p>'];
  const { document } = job(name, name === 'a.po' ? sources.map((text) => po(text)).join('\n') : json(...sources), 'ru');
  const stored = sources.map(plainSegment);
  const segments = stored.map((source, at) => ({
    ...segmentsOf({ source, whole: true }, at, 'en', [])[0],
    target: plainSegment(targets[at]),
    status: 'confirmed' as const,
  }));
  const carried = carryOver(document, stored, segments);
  const written = Buffer.from(writeDocument(carried.document, carried.segments)).toString();
  for (const target of targets) expect(written).toContain(target);
});

it.each([
  ['# files', '# fichiers {', '{n, plural, other}', ['parse']],
  ['# files', '#} one {', '{n, plural, other}', ['parse']],
  ['# files', 'des fichiers', '{n, plural, other}', ['count']],
  ['# files', 'aucun', '{n, plural, =0}', []],
  ['# of {x}', "# d'{x}", '{n, plural, other}', []],
  ['of {x}', "d'{x}", undefined, []],
  ['of {x}', 'de {x', undefined, ['parse']],
  ['{ is a brace', '{ est une accolade', undefined, []],
  [FILES, '{n, plural, one {# fichier} other {# fichiers}}', undefined, []],
  [FILES, '{n, plural, un {# fichier} autre {# fichiers}}', undefined, ['parse']],
  [FILES, "{n, plural, one {l'{n}} other {#}}", undefined, ['parse']],
  [FILES, '{nombre, plural, one {#} other {#}}', undefined, ['missing n', 'extra nombre']],
  [FILES, '{n, plural, other {#}}', undefined, ['branch n one']],
  ['one file | {count} files', '{count} fichiers', undefined, ['bar']],
  ['<b>Open</b>', '</b>Ouvrir<b>', undefined, ['markup </b>']],
  ['[Open](a)', '[Ouvrir] (a)', undefined, ['markup ](a)']],
])('QA of %s as %s', (source, target, key, faults) => {
  const [ours, theirs] = [source, target].map((text) => ({ text, tags: [], tokens: [] }));
  const found = checkSyntax({ source: ours, target: theirs, key, languages: { source: 'en', target: 'fr' } } as never);
  expect([...found].map(({ name }) => name)).toEqual(faults);
});
