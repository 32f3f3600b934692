import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { imported } from '../support/importing.ts';

const PAIRS = [
  ['Open', 'Ouvrir'],
  ['Stop now', 'Arrêtez'],
];

test.each([
  'Open\tOuvrir\nStop now\tArrêtez',
  'Open;Ouvrir\r\n;\r\n\r\nStop now;Arrêtez\r\n',
  'Open;Ouvrir\nStop now;Arrêtez;',
  'Open,Ouvrir,\rStop now,Arrêtez,\r',
  '\tOpen\tOuvrir\n\tStop now\tArrêtez',
  '"Open"\t"Ouvrir"\n"Stop now"\t"Arrêtez"\n',
  'en, fr\nOpen, Ouvrir\n"Stop now", "Arrêtez"',
  'sep=;\nOpen;Ouvrir\nStop now;Arrêtez',
  'My memory\nSaved:,today\n\nFR_fr , EN\nOuvrir,Open\nFR_fr , EN\nArrêtez,Stop now',
  'ID;Anglais;German;Français (Canada)\n1;Open;Öffnen;Ouvrir\n2;Stop now;Halt;Arrêtez',
  'Target text|Source text\nOuvrir|Open\nArrêtez|Stop now',
  'Source (en)\tTarget (fr)\nOpen\tOuvrir\nStop now\tArrêtez',
  'French\tSource\nOuvrir\tOpen\nArrêtez\tStop now',
])('%j gives the same pairs', async (text) => {
  expect((await imported('a.csv', text)).pairs).toEqual(PAIRS);
});

test.each([
  ['de,it\nOffen,Aperto', /holds de and it/],
  ['fr,Notes\nOuvrir,menu', /holds fr\./],
  ['Open\nStop; then wait\nGo', /two columns/],
  ['1,Open,Ouvrir\n2,Stop,Halte', /3 columns.*as in 1,2/],
  ['Yes, do;Oui\nNo, stop;Non', /split at ";" or at ","/],
  ['en,fr\na,b\n"Open,Ouvrir\nc,d', /row 3: a quotation mark/],
])('%j is refused', async (text, message) => {
  await expect(imported('a.csv', text)).rejects.toThrow(message);
});

test('a row of too many cells is refused', async () => {
  await expect(imported('a.tsv', 'a\t'.repeat(200_000))).rejects.toThrow(/row 1 has more than 16384 cells/);
});

test('spaces after most separators are no text, but those in a quoted cell are', async () => {
  const { pairs } = await imported('a.csv', 'en, fr\n5" disk, "un, deux"\n"a, ""b"", c"," d"\ne,  f');
  expect(pairs.flat()).toEqual(['5" disk', 'un, deux', 'a, "b", c', ' d', 'e', 'f']);
});

test('columns can be chosen', async () => {
  expect((await imported('a.csv', '1,Ouvrir,Open\n2,Arrêtez,Stop now', { columns: [2, 1] })).pairs).toEqual(PAIRS);
});

test('short words are no header, and a split cell is reported', async () => {
  const result = await imported('a.tsv', 'No\tNon\nto\tde\na\tb\tc\nhalf\n');
  expect(result.pairs.flat()).toEqual(['No', 'Non', 'to', 'de']);
  expect(result.skipped).toEqual({ 'the row has more cells than the table has columns': 1, 'the target is empty': 1 });
});

test('quotation marks and apostrophes in plain TSV are text', async () => {
  const rows = [
    ['"%s" is bad', '"%s" est faux'],
    ['"Yes"', '« Oui »'],
    ['"I came.', '« Je suis venu.'],
    ['I saw."', 'J’ai vu. »'],
    ["'=' expected", "'-x' attendu"],
  ];
  expect((await imported('a.tsv', rows.map((row) => row.join('\t')).join('\n'))).pairs).toEqual(rows);
});

test('a table gives terms, with their status and notes', async () => {
  const text = 'en,fr,Status,Note\nvalve,vanne,,water\nvalve,valve,Forbidden,';
  expect(await imported('a.csv', text, { terms: true })).toMatchObject({
    pairs: [],
    terms: [
      { target: 'vanne', status: 'approved', note: 'water' },
      { target: 'valve', status: 'forbidden' },
    ],
  });
  expect((await imported('a.txt', 'tap\trobinet\tsmall', { terms: true })).terms).toMatchObject([{ note: 'small' }]);
});

test('a workbook gives the sheets that have a header, with every cell as text', async () => {
  const sheets = [
    { sheet: 'About', data: [['Made by', 'a tool']] },
    { sheet: 'Pairs', data: [['Title'], [], ['French', 'English'], [' Un ', 1], ['Vrai', true]] },
  ];
  const result = await imported('a.xlsx', await writeWorkbook(sheets).toBuffer());
  expect(result.pairs.flat()).toEqual(['1', ' Un ', 'TRUE', 'Vrai']);
  expect(result.report.skipped.flatMap(({ places }) => places)).toEqual([
    'a.xlsx, sheet "About"',
    'a.xlsx, sheet "Pairs", row 1',
  ]);
  await expect(imported('a.xlsx', 'en,fr')).rejects.toThrow(/not an Excel workbook/);
});

test('a value in the far corner of a sheet is refused, while mere formatting there is not', async () => {
  const parts = unzipSync(await writeWorkbook(PAIRS).toBuffer());
  const name = 'xl/worksheets/sheet1.xml';
  const withCell = (cell: string) => {
    const xml = strFromU8(parts[name]).replace('</sheetData>', `<row r="1048576">${cell}</row></sheetData>`);
    return imported('a.xlsx', zipSync({ ...parts, [name]: strToU8(xml) }));
  };
  await expect(withCell('<c r="XFD1048576"><v>1</v></c>')).rejects.toThrow(/stray cells/);
  expect((await withCell('<c r="XFD1048576" s="0"/>')).pairs).toEqual(PAIRS);
});

describe.each(['csv', 'tsv', 'xlsx', 'jsonl', 'tmx'])('an export to %s', (extension) => {
  async function exported(rows: string[][]) {
    const lines = rows.map(([source, target]) => JSON.stringify({ source, target }));
    const { memory, pairs } = await imported('a.jsonl', lines.join('\n'));
    await exportMemory({ memory, file: `${memory}.${extension}` });
    return { pairs, bytes: readFileSync(`${memory}.${extension}`) };
  }

  test('comes back the same', async () => {
    const unit = fc.constantFrom(...'"\'\t\n,;=-@ aé(<&', '=SUM(A1)', '😀');
    const text = fc.string({ unit, minLength: 1, maxLength: 6 });
    const long = Array.from({ length: 300 }, (_, n) => [`${n} "a"\n${'b'.repeat(9000)}`, 'c']);
    const { pairs, bytes } = await exported([...PAIRS, ...fc.sample(fc.tuple(text, text), 3000), ...long]);
    expect((await imported(`b.${extension}`, bytes)).pairs).toEqual(pairs);
  });

  if (!['csv', 'tsv', 'xlsx'].includes(extension)) return;

  test('holds no formula', async () => {
    const { bytes } = await exported([['=@SUM(A1)', '@SUM(A1)']]);
    if (extension === 'xlsx') expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
    else expect(bytes.toString()).toMatch(/'=@SUM\(A1\).*'@SUM\(A1\)/);
  });
});
