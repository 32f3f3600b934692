// Translations full of syntax are read back by the programs that such files are made for.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { into, opened } from '../../support/documents.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

const TEXTS = [
  ...['no', 'a: b', '1.5', '~', '- x', '# y', '@home', '?what', '=1', '*a', '2024-01-02', 'a]]>b', 'a #b', '%x', 'x:'],
  ...['  "It\'s" <b & c> \\n \\ ', 'one\ntwo\n\n  three\n', 'Привет 語 😀\u00a0\u3000!', 'tab\there', 'a\n#b\n\nc'],
];

const folder = mkdtempSync(join(tmpdir(), 'exempla-readers-'));
afterAll(() => rmSync(folder, { recursive: true }));

const works = (tool: string, ...args: string[]) => spawnSync(tool, args).status === 0;
const run = (tool: string, ...args: string[]) => execFileSync(tool, args, { encoding: 'utf8', stdio: 'pipe' });
const python = ['python3', '/usr/bin/python3'].find((tool) => works(tool, '-c', 'import yaml'));

/** Writes the file with the texts as its translations, in turn, and gives its path and what each unit got. */
function written(name: string, content: string | Uint8Array, options = {}) {
  const { literal, ...parsed } = opened(name, content, options);
  const document = literal ?? parsed;
  const texts = document.units.map((_, at) => TEXTS[at % TEXTS.length]);
  const path = join(folder, name);
  writeFileSync(path, document.write(texts.map((text) => ({ target: plainSegment(text), status: 'confirmed' }))));
  return { path, texts, units: document.units };
}

const entries = (entry: (at: number) => string) => TEXTS.map((_, at) => entry(at)).join('');

test.skipIf(!python)('PyYAML reads each style of scalar', () => {
  const styles = ['Text', '"Text"', "'Text'", '[Text]', '|-\n    Text', '>- # c\n    Text'];
  const file = `en:\n${styles.map((style, i) => entries((at) => `  k${i}_${at}: ${style}\n`)).join('')}`;
  const { path, texts } = written('en.yml', file, into('no'));
  const script = 'import json, sys, yaml; print(json.dumps(yaml.safe_load(open(sys.argv[1], "rb"))))';
  expect(Object.values(JSON.parse(run(python, '-c', script, path)).no).flat()).toEqual(texts);
});

test.skipIf(!works('javac', '-version'))(
  'Java reads properties in both encodings, and their patterns',
  () => {
    const program = join(folder, 'Read.java');
    writeFileSync(
      program,
      `public class Read { public static void main(String[] paths) throws Exception { for (String path : paths) {
      var bundle = new java.util.PropertyResourceBundle(new java.io.FileInputStream(path));
      for (int at = 0; at < ${2 * TEXTS.length}; at++) {
        String value = bundle.getString("k" + at);
        if (at >= ${TEXTS.length}) value = java.text.MessageFormat.format(value, "");
        System.out.println(java.util.Base64.getEncoder().encodeToString(value.getBytes("UTF-8")));
      } } } }`,
    );
    const file = entries((at) => `k${at} Café\n`) + entries((at) => `k${at + TEXTS.length}=See {0}\n`);
    const files = [written('a.properties', file), written('b.properties', Buffer.from(file, 'latin1'))];
    const lines = run('java', program, ...files.map(({ path }) => path))
      .trim()
      .split(/\r?\n/);
    expect(lines.map((line) => Buffer.from(line, 'base64').toString())).toEqual(files.flatMap(({ texts }) => texts));
  },
  60_000,
);

test.skipIf(!works('xmllint', '--version')).each([
  ['a.xml', '<p>Some text</p>', '//p'],
  ['b.xml', '<p><![CDATA[Some text]]></p>', '//p'],
  ['c.xml', "<p title='Some text'/>", '//@title'],
  ['d.dita', '<p>Some text</p>', '//p'],
  ['e.resx', '<data name="a"><value>Some text</value></data>', '//value'],
])('xmllint reads %s', (name, entry, selector) => {
  const { path, texts } = written(name, `<root>${entries(() => entry)}</root>`);
  const values = texts.map((_, at) => `(${selector})[${at + 1}], '¦'`);
  expect(run('xmllint', '--xpath', `concat(${values})`, path).split('¦').slice(0, -1)).toEqual(texts);
});

test.skipIf(!works('aapt2', 'version'))('Android’s aapt2 reads strings', () => {
  mkdirSync(join(folder, 'values'));
  const string = (name: string, text: string) => `<string name="${name}" formatted="false">${text}</string>`;
  const key = (at: number) => `${at}`.padStart(2, '0');
  const strings =
    entries((at) => string(`a${key(at)}`, 'Text')) + entries((at) => string(`b${key(at)}`, '<![CDATA[Text]]>'));
  const { path, texts } = written('values/strings.xml', `<resources>${strings}</resources>`);
  run('aapt2', 'compile', path, '-o', folder);
  const dump = run('aapt2', 'dump', 'apc', join(folder, 'values_strings.arsc.flat'));
  // The dump indents each line of a value.
  const values = [...dump.matchAll(/^( +)\(\) "(.*?)" src=/gms)].map(([, indent, value]) =>
    value.replaceAll(`\n${indent}`, '\n'),
  );
  expect(values.toSorted()).toEqual(texts.toSorted());
});

describe.skipIf(!hasShared)('files that other tools wrote', () => {
  const names = `xml/TestCDATA1.xml xml/Translate1.xml xml/changingtheoil.dita xml/drivetrouble.dita resources/en.yml
    resources/AndroidTest1.xml resources/Test01.properties resources/Test01.resx resources/folded_literal_examples.yml`;
  test.each(names.split(/\s+/))('%s is kept when untouched, and holds what is put in', (name) => {
    const bytes = readFileSync(sharedPath(`formats/${name}`));
    const document = opened(name, bytes);
    expect(
      bytes.equals(document.write(document.units.map(({ source }) => ({ target: source, status: 'draft' })))),
    ).toBe(true);
    const targets = document.units.map(({ source }) => ({ ...source, text: `${source.text} "é" < & \\ @ 語` }));
    const again = opened(name, document.write(targets.map((target) => ({ target, status: 'confirmed' }))));
    expect(again.units.map(({ source }) => source.text)).toEqual(targets.map(({ text }) => text));
  });
});
