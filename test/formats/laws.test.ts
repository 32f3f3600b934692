// What holds of every reader and writer of memories, whatever the text and whatever the damage.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { listSources } from '../../src-main/memory/import/files.ts';
import { UserError } from '../../src-shared/errors.ts';
import { damaged } from '../support/damage.ts';
import { trickyText } from '../support/documents.ts';
import { temporaryFolder } from '../support/folder.ts';
import { imported, tmx, tu } from '../support/importing.ts';
import { memoryFile } from '../support/memories.ts';
import { tradosMemory } from '../support/trados.ts';

const TMX = tmx(
  tu(
    '<bpt i="1">&lt;b></bpt>Open<ept i="1">&lt;/b></ept> <ph x="2"><sub>it</sub></ph>',
    '<hi>Ouvrez</hi> <it pos="begin"/>',
    {
      attributes: 'creationdate="20200102T030405Z" changeid="a" usagecount="2"',
      extra: '<note>n</note><prop type="x-exempla-context">{"before":"a"}</prop>',
    },
  ) + tu('R&amp;D, "too"', '=R;D'),
);

const PO = `msgid ""\nmsgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n>1;\\n"

#. A verb\nmsgctxt "menu"\nmsgid "Open"\nmsgstr "Ouvré"\n\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] "%d fichier"\nmsgstr[1] "%d fichiers"\n`;

const WRITTEN = {
  'a.tmx': TMX,
  'a.po': PO,
  'a.mo': mo.compile(po.parse(PO)),
  'a.sdlxliff': `<xliff version="1.2"><file source-language="en" target-language="fr"><body><group><trans-unit id="1" resname="k">
    <source>a</source><seg-source><mrk mtype="seg" mid="1"><g id="1">a</g><x id="2"/></mrk></seg-source>
    <target><mrk mtype="seg" mid="1"><g id="1">b</g><bx id="3"/></mrk></target><note>n</note>
    <sdl:seg-defs><sdl:seg id="1" conf="Translated"><sdl:value key="modified_on">01/02/2020 03:04:05</sdl:value></sdl:seg></sdl:seg-defs>
    </trans-unit></group></body></file></xliff>`,
  'a.xlf': `<xliff srcLang="en" trgLang="fr"><file><unit name="k"><originalData><data id="d">&lt;br></data></originalData>
    <segment state="final"><source><sc id="1"/>a<ec startRef="1"/><ph id="2" dataRef="d"/></source>
    <target><pc id="1">b<cp hex="1B"/></pc></target></segment></unit></file></xliff>`,
};

const TRADOS_SEGMENT = `<Segment><Elements><Tag><Type>Start</Type><Anchor>1</Anchor><AlignmentAnchor>1</AlignmentAnchor></Tag>
  <Text><Value>Open</Value></Text><Tag><Type>End</Type><Anchor>1</Anchor></Tag><Tag><Type>Standalone</Type></Tag></Elements></Segment>`;

async function exported(memory: string, extension: string, terms = false) {
  await exportMemory({ memory, file: `${memory}.${extension}`, terms });
  return readFileSync(`${memory}.${extension}`);
}

async function expectUnitsOrMessage(name: string, contents: fc.Arbitrary<Uint8Array>) {
  const { file } = temporaryFolder();
  const reading = { languages: { source: 'en', target: 'fr' }, warn() {} };
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      try {
        for await (const { variants } of listSources({ files: [{ name, path: file(name, content) }] })[0].read(
          reading,
        )) {
          for (const { language = '' } of variants) expect(language).toBeTypeOf('string');
          for (const { text, tags } of variants.map(({ segment }) => segment))
            expect(tags.filter(({ at }) => !(at >= 0 && at <= text.length))).toEqual([]);
          outcomes.add('read');
        }
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        outcomes.add('refused');
      }
    }),
    { numRuns: 100 },
  );
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}

describe('a damaged file gives its entries or a message', () => {
  test.each(Object.entries(WRITTEN))('%s', (name, content) => expectUnitsOrMessage(name, damaged(content)));

  test.each(['csv', 'tsv', 'jsonl', 'xlsx'])('an exported .%s', async (extension) => {
    const { memory } = await imported('a.tmx', TMX);
    await expectUnitsOrMessage(`a.${extension}`, damaged(await exported(memory, extension)));
  });

  test('a workbook with a damaged part', async () => {
    const parts = unzipSync(await exported((await imported('a.tmx', TMX)).memory, 'xlsx'));
    const contents = fc
      .constantFrom(...Object.keys(parts))
      .chain((name) => damaged(parts[name]).map((part) => zipSync({ ...parts, [name]: part })));
    await expectUnitsOrMessage('a.xlsx', contents);
  });

  test('a Trados memory, with damage to its pages, to a segment or to a value', async () => {
    const whole = tradosMemory(TRADOS_SEGMENT, TRADOS_SEGMENT);
    const columns = [
      ...['source_language', 'target_language'].map((column) => `translation_memories SET ${column}`),
      ...['source_segment', 'creation_date', 'change_user'].map((column) => `translation_units SET ${column}`),
      'attributes SET name',
      'string_attributes SET value',
    ];
    const contents = fc.oneof(
      damaged(whole),
      damaged(TRADOS_SEGMENT).map((xml) => tradosMemory(xml.toString(), TRADOS_SEGMENT)),
      fc
        .tuple(fc.constantFrom(...columns), fc.constantFrom('NULL', '7', "''", "x'ff00'"))
        .map(([column, value]) => tradosMemory(TRADOS_SEGMENT, TRADOS_SEGMENT, `UPDATE ${column} = ${value}`)),
    );
    await expectUnitsOrMessage('a.sdltm', contents);
  });

  test('an exported .tbx', async () => {
    const { memory } = await imported('a.csv', 'en,fr,Status,Note\nvalve,vanne,,n\ntap,tap,forbidden,', {
      terms: true,
    });
    await expectUnitsOrMessage('a.tbx', damaged(await exported(memory, 'tbx', true)));
  });
});

test.each(['tmx', 'csv', 'tsv', 'jsonl', 'xlsx'])('any text comes back from .%s as it went in', async (extension) => {
  const breaks = fc.constantFrom('', '', '\t', '\n', ' ', '\u00a0');
  const side = fc
    .tuple(trickyText, breaks, trickyText)
    .map(([before, gap, after]) => `${before}x${gap}y${after}`.trim());
  const pairs = fc.sample(fc.tuple(side, side), 400).map(([source, target], at) => [`${source}${at}`, target]);
  const again = await imported(`b.${extension}`, await exported(memoryFile(pairs), extension));
  expect(again.pairs).toEqual(pairs);
});
