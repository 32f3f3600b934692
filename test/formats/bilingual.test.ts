import { mo, po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { temporaryFolder } from '../support/folder.ts';
import { contents, imported } from '../support/importing.ts';

describe('XLIFF', () => {
  const xliff = (units: string) =>
    `<xliff><file source-language="en" target-language="fr"><body>${units}</body></file></xliff>`;

  test('drafts, untranslatable units and deleted text are left out', async () => {
    const { pairs, skipped } = await imported(
      'a.sdlxliff',
      xliff(`<trans-unit><source>a</source><target state="needs-translation">a</target></trans-unit>
        <group translate="no"><trans-unit><source>b</source><target>b</target></trans-unit></group>
        <trans-unit><seg-source><mrk mtype="seg" mid="1">c</mrk><mrk mtype="seg" mid="2">d</mrk></seg-source>
        <target><mrk mtype="seg" mid="2"><mrk mtype="x-sdl-deleted">old</mrk><mrk mtype="x-sdl-added">new</mrk></mrk>
        <mrk mtype="seg" mid="1">guess</mrk></target><sdl:seg-defs><sdl:seg id="1" conf="Draft"/></sdl:seg-defs></trans-unit>`),
    );
    expect(pairs).toEqual([['d', 'new']]);
    expect(Object.values(skipped)).toEqual([2, 1]);
  });

  test('a copy of the source on which nobody has worked is left out', async () => {
    const copy = (text: string, attributes: string) => {
      const marked = `<mrk mtype="seg" mid="1">${text}</mrk>`;
      return `<trans-unit><seg-source>${marked}</seg-source><target>${marked}</target>
        <sdl:seg-defs><sdl:seg id="1" ${attributes}/></sdl:seg-defs></trans-unit>`;
    };
    const file = xliff(copy('Open', 'origin="source"') + copy('Menu', 'conf="Translated"'));
    expect((await imported('a.sdlxliff', file)).pairs).toEqual([['Menu', 'Menu']]);
  });

  test('version 2 gives native codes, characters and notes', async () => {
    const { examples } = await imported(
      'a.xlf',
      `<xliff srcLang="en" trgLang="fr"><file><unit name="key"><notes><note>n</note></notes>
      <originalData><data id="d">&lt;br></data></originalData>
      <segment><source><sc id="1"/>a<ec startRef="1"/><ph id="2" dataRef="d"/></source>
      <target><ph id="2" dataRef="d"/><pc id="1">b<cp hex="1B"/></pc></target></segment></unit></file></xliff>`,
    );
    expect(examples).toMatchObject([
      {
        source: {
          tags: [
            { kind: 'open', id: 1 },
            { kind: 'close', id: 1 },
            { id: 2, code: '<br>' },
          ],
        },
        target: { text: 'b\x1b', tags: [{ id: 2 }, { kind: 'open', id: 1 }, { kind: 'close', id: 1, at: 2 }] },
        metadata: { notes: ['n'], contexts: [{ id: 'key' }] },
      },
    ]);
  });
});

describe('gettext', () => {
  const catalog = (language: string, msgstr: string) =>
    `msgid ""\nmsgstr "Language: ${language}\\nContent-Type: text/plain; charset=UTF-8\\n"\n\n#. A verb\nmsgctxt "menu"\nmsgid "Open"\nmsgstr "${msgstr}"\n`;
  const compiled = (language: string, msgstr: string) => mo.compile(po.parse(catalog(language, msgstr)));

  test('an entry keeps its context and comment, with any line end and in either direction', async () => {
    const { examples } = await imported('a.po', catalog('fr_FR', 'Ouvrir').replaceAll('\n', '\r'), {
      from: 'fr',
      to: 'en',
    });
    expect(examples).toMatchObject([
      {
        source: { text: 'Ouvrir' },
        target: { text: 'Open' },
        metadata: { notes: ['A verb'], contexts: [{ id: 'menu' }] },
      },
    ]);
  });

  test('a catalog in another language is refused, by its header or else its name', async () => {
    await expect(imported('a.po', catalog('de', 'Öffnen'))).rejects.toThrow(/holds en and de/);
    await expect(imported('app.de.po', catalog('', 'Öffnen'))).rejects.toThrow(/holds en and de/);
  });

  test('a cut-off catalog is refused', async () => {
    await expect(imported('a.po', catalog('fr', 'Ouvrir').slice(0, -4))).rejects.toThrow(/ends early/);
    await expect(imported('a.mo', compiled('fr', 'Ouvrir').subarray(0, -4))).rejects.toThrow(/ends early/);
  });

  test('a folder gives the catalogs of the language, and accounts for the rest', async () => {
    const { file } = temporaryFolder();
    file('locale/fr/LC_MESSAGES/a.mo', compiled('', 'Ouvré'));
    file('locale/fr_CA/LC_MESSAGES/b.mo', compiled('fr_CA', 'Ouvrir'));
    file('locale/fr/LC_MESSAGES/broken.mo', 'nonsense');
    file('locale/de/LC_MESSAGES/a.mo', compiled('de', 'Öffnen'));
    file('locale/en_GB/LC_MESSAGES/a.mo', compiled('en_GB', 'Open up'));
    file('locale/README.txt', 'Read, then go');
    const request = { memory: file('m.exempla'), files: [{ path: file('locale') }], from: 'en' };
    await expect(importFiles({ ...request, to: 'ja' })).rejects.toThrow(/No file could be imported/);
    expect((await importFiles({ ...request, to: 'fr' })).skipped).toMatchObject([
      { reason: 'the file is in other languages', count: 2 },
      { reason: 'the file cannot be read', count: 1 },
    ]);
    expect(contents(request.memory)).toMatchObject({
      collections: ['Main', 'locale'],
      pairs: [
        ['Open', 'Ouvré'],
        ['Open', 'Ouvrir'],
      ],
    });
  });
});

test('TBX 2019 gives each synonym, and a deprecated term as forbidden', async () => {
  const { terms } = await imported(
    'a.tbx',
    `<tbx><text><body><conceptEntry><descrip type="definition">Stops a
      flow</descrip><langSec xml:lang="en"><termSec><term>valve</term></termSec></langSec>
    <langSec xml:lang="fr"><termSec><term>vanne</term></termSec><termSec><term>valve</term>
    <termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termSec></langSec></conceptEntry></body></text></tbx>`,
  );
  expect(terms).toMatchObject([
    { target: 'vanne', status: 'approved', details: [['Definition', 'Stops a flow']] },
    { target: 'valve', status: 'forbidden' },
  ]);
});

test('a file that is no Trados memory is refused', async () => {
  await expect(imported('a.sdltm', 'nonsense '.repeat(99))).rejects.toThrow(/a.sdltm is not a Trados memory/);
});
