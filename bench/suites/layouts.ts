import { strToU8, zipSync } from 'fflate';
import { openDocument } from '../../src-main/formats/documents/formats.ts';
import { type Figure, timed } from '../suite.ts';

/** Paragraphs in a long manual. */
const USUAL = 3000;

/** How much longer ten times the paragraphs may take, with room for the collector. */
const MAX_GROWTH = 15;

const zipped = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });

function openDocumentFile(kind: string, body: string): Uint8Array {
  const bold =
    '<style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>';
  return zipped({
    'content.xml': `<office:document-content><office:automatic-styles>${bold}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
}

const paragraph = (i: number): string =>
  `<text:p>Open the <text:span text:style-name="B">valve ${i}</text:span> before you start the pump.</text:p>`;

const row = (i: number): string =>
  `<table:table-row><table:table-cell>${paragraph(i)}</table:table-cell><table:table-cell table:formula='of:=IF([.A${i + 1}]="Done";1;0)'/></table:table-row>`;

const ranges = (i: number): string =>
  `<CharacterStyleRange><Br/><Content>Open the </Content></CharacterStyleRange><CharacterStyleRange FontStyle="Bold"><Content>valve ${i}</Content></CharacterStyleRange><CharacterStyleRange Tracking="5"><Content> before you start the pump.</Content></CharacterStyleRange>`;

/** Each takes a function that repeats one paragraph's markup. */
const FILES: Record<string, (many: (one: (i: number) => string) => string) => Uint8Array> = {
  odt: (many) => openDocumentFile('text', many(paragraph)),
  odp: (many) =>
    openDocumentFile(
      'presentation',
      many((i) => `<draw:page><draw:frame>${paragraph(i)}</draw:frame></draw:page>`),
    ),
  ods: (many) => openDocumentFile('spreadsheet', `<table:table table:name="S">${many(row)}</table:table>`),
  idml: (many) =>
    zipped({
      'designmap.xml': '<Document><idPkg:Spread src="spread.xml"/><idPkg:Story src="story.xml"/></Document>',
      'spread.xml': '<Spread><TextFrame ParentStory="a"/></Spread>',
      'story.xml': `<idPkg:Story><Story Self="a"><ParagraphStyleRange>${many(ranges)}</ParagraphStyleRange></Story></idPkg:Story>`,
    }),
};

async function secondsFor(extension: string, count: number): Promise<number> {
  const bytes = FILES[extension]((one) => Array.from({ length: count }, (_, i) => one(i)).join(''));
  const { cpu } = await timed(() => {
    const { units, write } = openDocument(bytes, {
      name: `bench.${extension}`,
      languages: { source: 'en', target: 'fr' },
    });
    if (units.length !== count) throw new Error(`The ${extension} file gave ${units.length} units of ${count}.`);
    write(units.map(({ source }) => ({ target: { ...source, text: `${source.text}!` }, status: 'draft' })));
  });
  return cpu;
}

export default async function* layouts(): AsyncGenerator<Figure> {
  for (const extension of Object.keys(FILES)) {
    // The first run pays for compiling.
    await secondsFor(extension, USUAL);
    const [usual, large] = [await secondsFor(extension, USUAL), await secondsFor(extension, 10 * USUAL)];
    yield {
      name: `Reading and writing ${extension.toUpperCase()}, ${USUAL.toLocaleString('en')} paragraphs and ten times that, CPU`,
      measured: `${usual.toFixed(2)} s and ${large.toFixed(2)} s`,
      target: `under ${MAX_GROWTH} times as long`,
      met: large < MAX_GROWTH * usual,
    };
  }
}
