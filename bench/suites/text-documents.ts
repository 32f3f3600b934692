import { openDocument } from '../../src-main/formats/documents/formats.ts';
import { type Figure, timed } from '../suite.ts';

const SEGMENTS = 10_000;

const sentence = (n: number, open: string = '', close: string = ''): string =>
  `Open the ${open}tap${close} of tank ${n} slowly, and wait until the water is clear.`;

const tagged = (n: number): string => sentence(n, '<g id="1">', '</g>');
const xliff = (body: string): string =>
  `<xliff version="1.2"><file source-language="en"><body>${body}</body></file></xliff>`;

/** For each extension, one entry and the file around all of them. */
const FILES: Record<string, [entry: (n: number) => string, file?: (body: string) => string]> = {
  xlf: [(n) => `<trans-unit id="${n}"><source>${tagged(n)}</source></trans-unit>\n`, xliff],
  sdlxliff: [
    (n) =>
      `<trans-unit id="${n}"><source>${tagged(n)}</source><seg-source><mrk mtype="seg" mid="${n}">${tagged(n)}</mrk></seg-source>` +
      `<target><mrk mtype="seg" mid="${n}"/></target><sdl:seg-defs><sdl:seg id="${n}"/></sdl:seg-defs></trans-unit>`,
    xliff,
  ],
  po: [(n) => `#: tank.c:${n}\nmsgid "${sentence(n)}"\nmsgstr ""\n\n`],
  html: [(n) => `<p>${sentence(n, '<b>', '</b>')}</p>\n`],
  md: [(n) => `${sentence(n, '**', '**')}\n\n`],
  srt: [(n) => `${n}\r\n00:00:01,000 --> 00:00:02,000\r\n${sentence(n, '<i>', '</i>')}\r\n\r\n`],
  json: [(n) => `"key${n}": "${sentence(n)}",\n`, (body) => `{${body}}`],
  xml: [(n) => `<p id="p${n}" title="Tank ${n}">${sentence(n, '<b>', '</b>')}</p>\n`, (body) => `<doc>${body}</doc>`],
  'its.xml': [
    (n) => `<p>${sentence(n, '<b>', '</b>')}</p>\n`,
    (body) =>
      `<doc><rules xmlns="http://www.w3.org/2005/11/its"><translateRule selector="//p//b[not(@a)]" translate="no"/></rules>${body}</doc>`,
  ],
  'android.xml': [
    // A plural is two segments.
    (n) =>
      n % 2 ? '' : `<plurals name="a${n}"><item quantity="other">${sentence(n, '<b>', '</b>')}</item></plurals>\n`,
    (body) => `<resources>${body}</resources>`,
  ],
  dita: [(n) => `<p>${sentence(n, '<b>', '</b>')}</p>\n`, (body) => `<topic><body>${body}</body></topic>`],
  resx: [(n) => `<data name="a${n}"><value>${sentence(n)}</value></data>\n`, (body) => `<root>${body}</root>`],
  yml: [(n) => `  key${n}: ${sentence(n)}\n`, (body) => `en:\n${body}`],
  properties: [(n) => `key${n} = ${sentence(n)}\n`],
  strings: [(n) => `/* Tank */\n"key${n}" = "${sentence(n)}";\n`],
  vtt: [(n) => `00:01.000 --> 00:02.000\n${sentence(n, '<i>', '</i>')}\n\n`, (body) => `WEBVTT\n\n${body}`],
  txt: [(n) => `${sentence(n)}\n`],
};

function openAndWrite(name: string, bytes: Uint8Array): void {
  const { units, write } = openDocument(bytes, { name, languages: { source: 'en', target: 'fr' } });
  write(units.map(({ source }) => ({ target: { ...source, text: source.text.toUpperCase() }, status: 'confirmed' })));
}

export default async function* textDocumentsSuite(): AsyncIterable<Figure> {
  for (const [extension, [entry, file = String]] of Object.entries(FILES)) {
    const seconds: number[] = [];
    for (const length of [SEGMENTS, 10 * SEGMENTS]) {
      const bytes = Buffer.from(file(Array.from({ length }, (_, n) => entry(n)).join('')));
      seconds.push((await timed(() => openAndWrite(`a.${extension}`, bytes))).cpu);
    }
    yield {
      name: `Open and write \`${extension}\`: 10,000 segments, and 100,000`,
      measured: `${seconds.map((cpu) => `${cpu.toFixed(2)} s`).join(', ')} of CPU`,
      target: 'the first under 1 s',
      met: seconds[0] < 1,
    };
  }
}
