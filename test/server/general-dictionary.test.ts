import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { importFiles, openMemory, Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { MANUAL } from '../support/engine.ts';
import { temporaryFolder } from '../support/folder.ts';
import { apiAt, upload } from '../support/server.ts';

const EXAMPLES = ['en\tfr', ...MANUAL.map((pair) => pair.join('\t'))].join('\n');
const TABLE =
  'English;French\nhose;tuyau (m.), flexible\nbill;facture（f.）\0\nvalve;soupape\n\ndrain pump;pompe de vidange\n';

const TEI = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>
  <entry><form><orth>hose</orth><pron>həʊz</pron></form>
    <sense><cit type="trans"><quote>tuyau</quote></cit>
      <cit type="example"><quote>a hose</quote><cit type="trans"><quote>un tuyau</quote></cit></cit></sense>
    <sense><cit type="trans"><quote>flexible</quote></cit></sense></entry>
  <entry><form><orth>aye</orth></form><sense><def>a word of assent</def></sense></entry>
</body></text></TEI>`;

function dictd(articles) {
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const written = (number) => digits[number >> 6] + digits[number & 63];
  let offset = 0;
  const index = Object.entries(articles).map(([head, text]) => {
    offset += Buffer.byteLength(text);
    return [head, written(offset - Buffer.byteLength(text)), written(Buffer.byteLength(text))].join('\t');
  });
  return { index: `${index.join('\n')}\n`, articles: gzipSync(Object.values(articles).join('')) };
}

async function memoryIn({ file }) {
  writeFileSync(file('old.tsv'), EXAMPLES);
  await importFiles(file('a.exempla'), file('old.tsv'));
  return file('a.exempla');
}

test('FreeDict’s formats give the same entries, either way round, and a broken one changes nothing', async () => {
  const { file } = temporaryFolder();
  const path = await memoryIn({ file });
  const { index, articles } = dictd({
    '00databaseinfo': 'About this dictionary\nMuch text\n',
    tuyau: 'tuyau /tɥijo/ <n, masc>\n1. hose 2.\ntube souple\n 3.\nconduit\n4. [tech.] pipe <n>\n   see: {tuyaux}\n',
  });
  writeFileSync(file('freedict-fra-eng.index'), index);
  writeFileSync(file('freedict-fra-eng.dict.dz'), articles);
  writeFileSync(file('eng-fra.tei'), TEI);
  writeFileSync(file('eng-deu.tei'), TEI);
  writeFileSync(file('lone.index'), index);
  const take = (...names) =>
    importFiles(
      path,
      names.map((name) => file(name)),
      { dictionary: true },
    );
  await expect(take('eng-fra.tei', 'eng-deu.tei')).rejects.toThrow('has no pair in en and fr: it holds en and de');
  await expect(take('lone.index')).rejects.toThrow('lone.dict.dz is missing');

  const memory = await openMemory(path);
  onTestFinished(() => memory.close());
  expect((await memory.translate('Clean the hose.')).target.text).toContain('hose');
  expect(await take('freedict-fra-eng.dict.dz')).toMatchObject({
    dictionaries: [{ name: 'freedict-fra-eng', entries: 2 }],
  });
  expect(await take('eng-fra.tei')).toMatchObject({
    added: 0,
    dictionaries: [{ name: 'eng-fra', entries: 2 }],
    skipped: [{ reason: 'the entry has no translation', count: 1 }],
  });
  await memory.train({ tune: false });
  expect((await memory.translate('Clean the pipe.')).target.text).toMatch(/^Nettoyez l. tuyau\.$/);
  expect((await memory.translate('Nettoyez le flexible.', { reverse: true })).target.text).toBe('Clean the hose.');
});

test('a dictionary supplies only words that no example has, under its own origin, until it is removed', async () => {
  const workspace = new Workspace(temporaryFolder().folder);
  workspace.create('acme', { source: 'en', target: 'fr' });
  const server = await startServer(workspace);
  onTestFinished(() => server.close().then(() => workspace.close()));
  const { call, ended } = apiAt(server.address);
  await ended(await call('POST', '/imports', upload({ 'old.tsv': EXAMPLES })));
  for (let time = 0; time < 2; time++)
    await ended(await call('POST', '/imports?dictionary=true', upload({ 'words.csv': TABLE })));
  const suggest = async (text) => (await call('POST', '/suggestion', { source: { text }, engine: 'best' })).body;
  const textOf = async (text) => (await suggest(text)).target?.text;
  await expect.poll(() => textOf('Clean the hoses.'), { timeout: 60_000 }).toBe('Nettoyez les tuyaux.');

  const { spans, warnings } = await suggest('Clean the hose.');
  expect(warnings).toEqual(['Check the sense of “hose”, which only a dictionary has.']);
  expect(spans.filter(({ origin }) => origin === 'dictionary')).toMatchObject([
    { text: ' tuyau', dictionary: 'words', examples: [] },
  ]);
  expect(await textOf('Clean the drain pump.')).toMatch(/pompe de vidange\.$/);
  expect(await textOf('Clean the bill.')).toMatch(/ facture\.$/);
  expect(await textOf('Clean the valve.')).toBe('Nettoyez la vanne.');
  expect((await suggest('Clean the valves.')).target.text).toMatch(/vannes\.$/);
  expect(await textOf('Open the door, Mr. Bill.')).toContain('Bill');
  expect(await textOf('The hoses are hot.')).toMatch(/^Les tuyaux /);
  expect(await textOf('OPEN THE HOSE.')).toContain('TUYAU');
  expect(await textOf('Open the door, Bill.')).toContain('Bill');

  const { dictionaries } = (await call('GET', '/models')).body;
  expect(dictionaries).toMatchObject([{ name: 'words', entries: 5 }]);
  await call('DELETE', `/general-dictionaries/${dictionaries[0].id}`);
  await expect.poll(() => textOf('Clean the hose.'), { timeout: 60_000 }).toContain('hose');
});
