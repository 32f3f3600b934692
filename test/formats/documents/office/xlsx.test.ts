import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { opened, translation } from '../../../support/documents.ts';
import { fixture, officeFile, partsOf, relationships, shown, xmlPart } from '../../../support/office.ts';

const write = (file, targets) => opened('a.xlsx', file).write(targets.map(translation));
const inline = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** With a table whose headings are Z1 and AA1. */
const workbook = (cells, strings = '') =>
  officeFile({
    'xl/workbook.xml': xmlPart('workbook', '<sheet name="One" r:id="r0"/>'),
    'xl/_rels/workbook.xml.rels': relationships(['worksheet', 'sheet.xml'], ['sharedStrings', 'strings.xml']),
    'xl/sheet.xml': xmlPart('worksheet', `<row>${cells}</row>`),
    'xl/_rels/sheet.xml.rels': relationships(['table', 'table.xml']),
    'xl/strings.xml': xmlPart('sst', strings),
    'xl/table.xml':
      '<table ref="Z1:AA5"><tableColumns><tableColumn name="Part"/><tableColumn name="Price"/></tableColumns></table>',
  });

test('a file from LibreOffice gives each string once, at its first cell', () => {
  expect(shown('a.xlsx', fixture('prices.xlsx'))).toEqual([
    'Prices!A1: Part',
    'Prices!B1: Price',
    'Prices!A2: A <bold>spare</bold> filter',
    'Prices!A3: Total',
    'Prices, footer: Page <page/>',
    'Prices!B1, note: Tax is included.',
    'Terms!B1: Pay within a month.',
    'Terms, footer: Page <page/>',
  ]);
});

test('formulas and numbers are untouched, and a translation that looks like one stays text', async () => {
  const original = fixture('prices.xlsx');
  const file = write(original, ['=SUM(A1)', '12', 'Un filtre <1>en plus</1>', 'Somme']);
  const sheet = 'xl/worksheets/sheet1.xml';
  expect(partsOf(file)[sheet]).toBe(partsOf(original)[sheet]);
  expect((await readWorkbook(Buffer.from(file))).map(({ data }) => data)).toEqual([
    [
      ['=SUM(A1)', '12'],
      ['Un filtre en plus', 12.5],
      ['Somme', 25],
      ['0042', 'dear'],
    ],
    [['Somme', 'Pay within a month.']],
  ]);
});

test('inline strings, Excel’s escapes and phonetic guides', () => {
  const strings = '<si><t>Unused</t></si><si><t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh></si>';
  const file = workbook(`${inline('A1', 'a_x000D_\nb_x005F_x0041_')}<c r="B1" t="s"><v>1</v></c>`, strings);
  expect(shown('a.xlsx', file)).toEqual(['One!A1: a\nb_x0041_', 'One!B1: 東京']);
  const parts = partsOf(write(file, ['=_x0042_', 'Tokyo']));
  expect(parts['xl/sheet.xml']).toContain('<is><t xml:space="preserve">=_x005F_x0042_</t></is>');
  expect(parts['xl/strings.xml']).toContain('Unused</t></si><si><t xml:space="preserve">Tokyo</t></si>');
  expect(() => write(file, ['x'.repeat(40_000)])).toThrow(/One!A1 is too long/);
});

test('printed headers keep their codes, and the messages of a cell stay within Excel’s limits', () => {
  const header = '&amp;L&amp;"Arial,Bold"&amp;12R&amp;&amp;D&amp;C&amp;A&amp;RPage &amp;P of &amp;N';
  const file = workbook(
    `<dataValidation sqref="B2:B9" promptTitle="Size" prompt="In litres,_x000a_please"/><headerFooter><oddHeader>${header}</oddHeader></headerFooter>`,
  );
  expect(shown('a.xlsx', file)).toEqual([
    'One!B2, message: Size',
    'One!B2, message: In litres,\nplease',
    'One, header: R&D',
    'One, header: Page <page/> of <pages/>',
  ]);
  const sheet = partsOf(write(file, [undefined, 'En litres,\nmerci', '2 R&D', '<2/> pages, n° <1/>']))['xl/sheet.xml'];
  expect(sheet).toContain('promptTitle="Size" prompt="En litres,_x000a_merci"');
  expect(sheet.replaceAll('&amp;', '&')).toContain('>&L&"Arial,Bold"&12 2 R&&D&C&A&R&N pages, n° &P</oddHeader>');
  expect(() => write(file, ['x'.repeat(35)])).toThrow(/One!B2, message is too long.* by 3 /);
  expect(() => write(file, [undefined, undefined, 'x'.repeat(250)])).toThrow(/One, header is too long/);
});

test('a table’s columns are renamed with their headings, unless a formula names them', () => {
  const cells = inline('A1', 'Part') + inline('Z1', 'Part') + inline('AA1', 'Price');
  const table = partsOf(write(workbook(cells), ['Partie', 'Pièce', 'Prix']))['xl/table.xml'];
  expect(table).toContain('<tableColumn name="Pièce"/><tableColumn name="Prix"/>');
  expect(() => write(workbook(cells), ['a', 'Prix', 'prix'])).toThrow(/heading "Price".*same as another/);

  const summed = workbook(`${cells}<c r="AB1"><f>SUM(Parts[[#Data],[price]])</f></c>`);
  expect(shown('a.xlsx', summed)).toEqual(['One!A1: Part', 'One!Z1: Part']);
  expect(opened('a.xlsx', summed).warnings).toEqual([expect.stringContaining('"Price"')]);
});
