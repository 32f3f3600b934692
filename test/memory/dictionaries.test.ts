import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dictionariesIn } from '../../src-main/formats/hunspell.ts';
import { allDictionaries, bestFor } from '../../src-main/memory/spelling/dictionaries.ts';
import { UserError } from '../../src-shared/errors.ts';
import { temporaryFolder } from '../support/folder.ts';

test('the dictionary of the right region is chosen, and an imported one before the system’s', () => {
  const { file } = temporaryFolder();
  const names = 'system/en_GB system/en_US system/de_CH system/de_DE_frami system/pt_PT system/es_ES own/es-mine';
  for (const name of names.split(' ')) for (const end of ['aff', 'dic']) file(`${name}.${end}`, '');
  file('system/it_IT.aff', '');
  vi.stubEnv('DICPATH', file('system'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const chosen = (language) => bestFor(language, allDictionaries(file('own')))?.name;
  expect('en en-GB de de-CH pt-BR es it'.split(' ').map(chosen)).toEqual([
    ...'en_US en_GB de_DE_frami de_CH pt_PT es-mine'.split(' '),
    undefined,
  ]);
});

test('a damaged extension is read or refused, and never crashes the reader', () => {
  const files = { aff: Buffer.from('SET UTF-8\n'), dic: Buffer.from('1\nmot\n') };
  const oxt = zipSync({ 'a/fr.aff': files.aff, 'a/fr.dic': files.dic, 'a/hyph_fr.dic': files.aff });
  const read = (bytes) => dictionariesIn([{ name: 'fr.oxt', bytes }]);
  expect([...read(oxt)].map(([name, { dic }]) => `${name} ${Buffer.from(dic)}`)).toEqual(['fr 1\nmot\n']);
  fc.assert(
    fc.property(fc.nat(oxt.length - 1), fc.nat(255), (at, byte) => {
      try {
        read(oxt.with(at, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
  );
});
