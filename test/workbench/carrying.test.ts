import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { Parting } from '../../src-main/engine/text/segmenting/parting.ts';
import type { OpenDocument } from '../../src-main/formats/documents/document-format.ts';
import { segmentsOf } from '../../src-main/memory/documents/cutting.ts';
import { carryOver } from '../../src-main/workbench/carrying.ts';
import { EXPORTING_JOB } from '../../src-main/workbench/export.ts';
import { writeDocument } from '../../src-main/workbench/writing.ts';
import type { Segment } from '../../src-shared/segment.ts';
import { temporaryFolder } from '../support/folder.ts';
import { marked, notation } from '../support/markup.ts';
import { partsOf } from '../support/office.ts';

/** A source whose tags have these codes, in order. */
function coded(source: string, ...codes: string[]): Segment {
  const { text, tags } = marked(source);
  return { text, tags: tags.map((tag, index) => ({ ...tag, code: codes[index] ?? tag.code })) };
}

/** A document that is written as the list of its targets. */
const documentOf = (sources: (string | Segment)[]): OpenDocument => ({
  units: sources.map((source) => ({ source: typeof source === 'string' ? marked(source) : source })),
  warnings: [],
  write: (translations) => Buffer.from(JSON.stringify(translations.map((one) => one && notation(one.target)))),
});

/** Exports a job of `[source, target]` rows into a document. */
function exported(rows: string[][], document: OpenDocument) {
  const stored = rows.map(([source]) => marked(source));
  const segments = rows.flatMap(([, target], unit) =>
    segmentsOf({ source: stored[unit], whole: true }, unit, 'en', []).map((segment) =>
      target ? { ...segment, target: marked(target), status: 'confirmed' as const } : segment,
    ),
  );
  const carried = carryOver(document, stored, segments);
  return {
    written: JSON.parse(writeDocument(carried.document, carried.segments).toString()),
    unplaced: carried.unplaced.map(({ target }) => target.text),
    unseen: carried.unseen.map(({ source }) => source.text),
  };
}

describe('a translation comes apart like its source', () => {
  const parted = (source: string, parts: Segment[], target: string) => {
    const parting = new Parting(marked(source));
    expect(parts.map((part) => parting.add(part))).not.toContain(false);
    return parting.apply(marked(target))?.map(notation);
  };

  it('with tags in place of markup, in any order', () => {
    const part = coded('Open <1>the door</1> or <2>it</2>', '<a href="a">', '</a>', '<a href="b">', '</a>');
    const source = '<p>Open <a href="a">the door</a> or <a href="b">it</a></p>';
    expect(parted(source, [part], '<p><a href="b">Elle</a> ou <a href="a">la porte</a></p>')).toEqual([
      '<2>Elle</2> ou <1>la porte</1>',
    ]);
  });

  it('with one tag in place of a pair and its words, or of a symbol', () => {
    expect(parted('Tap <1>home</1> now', [coded('Tap <1/> now', 'icon')], 'Touchez <1>accueil</1>')).toEqual([
      'Touchez <1/>',
    ]);
    expect(parted('On \uf0e0 off', [coded('On <1/> off', 'symbol')], 'Oui \uf0e0 non')).toEqual(['Oui <1/> non']);
    expect(parted('<1>home</1> Start', [marked('Start')], '<1>accueil</1> Début')).toEqual(['Début']);
  });

  it('at dashes of any kind', () => {
    expect(parted('-Yes.\n-No.', ['Yes.', 'No.'].map(marked), '– Oui-da.\n– Non.')).toEqual(['Oui-da.', 'Non.']);
  });

  it('but not where the frame has changed', () => {
    const [source, parts] = ['{n, plural, one {a file} other {# files}}', ['a file', '# files'].map(marked)];
    expect(parted(source, parts, '{n, plural, one {un} other {# des}}')).toEqual(['un', '# des']);
    expect(parted(source, parts, '{n, pluriel, un {un} autre {# des}}')).toBeUndefined();
    expect(parted(source, parts, '{n, plural, one {a} few {b} other {c}}')).toBeUndefined();
    expect(parted('Yes No', ['Yes', 'No'].map(marked), 'Oui Non')).toBeUndefined();
  });
});

it('keeps translations in their places around units that have come, gone or come apart', () => {
  const rows = [
    ['Start', 'Début'],
    ['menu', 'carte'],
    ['-Yes\n-No', '-Oui\n-Non'],
    ['Start', 'Démarrer'],
    ['search'],
    ['search', 'chercher'],
  ];
  expect(exported(rows, documentOf(['Start', 'New', 'Yes', 'No', 'More', 'Start', 'search']))).toEqual({
    written: ['Début', null, 'Oui', 'Non', null, 'Démarrer', 'chercher'],
    unplaced: ['carte'],
    unseen: ['New', 'More'],
  });
});

it('writes strings whole that were translated whole', () => {
  const rows = [['{n, plural, one {a} other {b}}', '{n, plural, one {x} few {y} other {z}}']];
  const document = { ...documentOf(['a', 'b', 'b']), literal: documentOf([rows[0][0]]) };
  expect(exported(rows, document)).toEqual({ written: [rows[0][1]], unplaced: [], unseen: [] });
});

it('exports a job that release fac1e32 stored, whose translations are in capitals', async () => {
  const { file } = temporaryFolder();
  const packed = readFileSync(new URL('../fixtures/formats/1-job.exempla.gz', import.meta.url));
  const warnings = await inForeground(file('old.exempla', gunzipSync(packed)), { threads: 1 }, (runner) =>
    EXPORTING_JOB.run({ job: 1, format: 'original', file: file('out.zip') }, runner),
  );
  const zip = readFileSync(file('out.zip'));
  const written = partsOf(zip);
  expect(written['a.srt']).toMatch(/\n-YES\.\n-NO\.\n.*\nSTART\n$/s);
  expect(written['a.html']).toBe(
    '<button><i class="material-icons">search</i></button><p><i class="material-icons">home</i> OPEN THE DOOR. ' +
      'START NOW.</p><select><option value="file">FILE</select>',
  );
  expect(written['a.md']).toBe(
    '# START<a id="start"></a>\n\nSEE [THIS](#start){ target=_blank } NOW.\n\n!!! note\n\n    Mind the step.\n\n=== "READ ME"\n',
  );
  expect(JSON.parse(written['a.json'])).toEqual({
    type: 'FILTER',
    a: '<p>OPEN <b>THE</b> DOOR.</p>',
    b: '{n, plural, one {# FILE} few {# FEW} other {# FILES}}',
  });
  expect(partsOf(unzipSync(zip)['a.pptx'])['ppt/slides/slide1.xml']).toMatch(
    /OPEN THE DOOR .*Wingdings[^>]*><\/a:rPr><a:t>\uf0e0<.* CLEAN THE FILTER/,
  );
  expect(warnings.map(({ places }) => places)).toEqual([['a.html, “search”'], ['a.md, “Mind the step.”']]);
});
