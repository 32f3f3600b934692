// The two formats in which the FreeDict project publishes its dictionaries: its TEI sources, and dictd databases.

import { basename } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { canonicalLanguage } from '../../src-shared/language.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { type Input, readAllBytes } from './bytes.ts';
import type { Reading, Unit } from './memory-format.ts';
import { readLines } from './text.ts';
import { childrenNamed, localName, textOf, type XmlElement } from './xml/element.ts';
import { readRecords } from './xml/read.ts';

/** Of a dictd database, unpacked. FreeDict's largest has about 100. */
const MAX_MEGABYTES = 500;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** A file is named after its languages, as `freedict-eng-fra.index` is. One that is not has those that were asked for. */
function unitMaker(name: string, { languages }: Reading): (place: string, heads: string[], senses: string[]) => Unit {
  const codes = /(?:^|[^a-z])([a-z]{3})-([a-z]{3})(?![a-z])/.exec(basename(name).toLowerCase())?.slice(1);
  const named = codes?.map(canonicalLanguage);
  const isKnown = named?.every(
    (code) => code && new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code),
  );
  const [source, target] = (isKnown && named) || [languages.source, languages.target];
  if (!source || !target) {
    const stem = `The name of ${name} does not tell its languages, as eng-fra would. Choose two languages`;
    throw new UserError('languages', stem, { file: name, held: [], ending: '.' });
  }
  const variantsOf = (language: string, texts: string[]): Unit['variants'] =>
    (texts.length > 0 ? texts : ['']).map((text) => ({ language, segment: plainSegment(text) }));
  return (place, heads, senses) => ({ place, variants: [...variantsOf(source, heads), ...variantsOf(target, senses)] });
}

/** An entry's translations: `cit` of the type `trans` in TEI P5, and `tr` in P4. Those of its examples do not count. */
function translationsIn(element: XmlElement): string[] {
  return element.children.flatMap((child) => {
    if (typeof child === 'string') return [];
    const [name, { type = '' }] = [localName(child), child.attributes];
    if (name === 'tr') return textOf(child);
    if (name === 'cit') return type.startsWith('trans') ? childrenNamed(child, 'quote').map(textOf) : [];
    return ['sense', 'hom', 'trans'].includes(name) ? translationsIn(child) : [];
  });
}

export async function* readTei(input: Input, reading: Reading): AsyncGenerator<Unit> {
  const unitOf = unitMaker(input.name, reading);
  const kind = { name: 'a TEI dictionary', roots: ['TEI', 'TEI.2'], records: ['entry'] };
  for await (const entry of readRecords(input, kind, reading.warn)) {
    const heads = childrenNamed(entry, 'form').flatMap((form) => childrenNamed(form, 'orth').map(textOf));
    yield unitOf(`line ${entry.line}`, heads, translationsIn(entry));
  }
}

/** An article has its headword on the first line. The translations are on the second, or on lines that count from "1.". */
function sensesIn(lines: string[]): string[] {
  const senses: string[] = [];
  let number = 0;
  for (const line of lines) {
    const [, given, text] = /^(\d+)\. (.*?)(?: \d+\.)?$/.exec(line) ?? [];
    if (Number(given) > number && (number > 0 || given === '1')) {
      number = Number(given);
      senses.push(text);
    }
  }
  const [first = ''] = lines;
  if (senses.length > 0 && /^\d+\./.test(first)) return senses;
  return /^\s*("|\w+:)/.test(first) ? [] : [first.replace(/ \d+\.$/, '')];
}

/** Each line of the index has a headword, and its article's offset and length in bytes, in base 64 and parted by tabs. */
export async function* readDictd(index: Input, articles: Input, reading: Reading): AsyncGenerator<Unit> {
  const unitOf = unitMaker(index.name, reading);
  const bytes = await readAllBytes(articles, MAX_MEGABYTES);
  const numberOf = (digits: string): number => [...digits].reduce((sum, digit) => 64 * sum + BASE_64.indexOf(digit), 0);
  const seen = new Set<number>();
  let line = 0;
  for await (const text of readLines(index)) {
    line++;
    const [, head, ...place] = /^([^\t]*)\t([A-Za-z\d+/]+)\t([A-Za-z\d+/]+)/.exec(text) ?? [];
    const [start, length] = place.map(numberOf);
    if (text.trim() && !(start + length <= bytes.length)) {
      const message = `${index.name}, line ${line} points to no article of ${articles.name}. Get both from one download.`;
      throw new UserError('malformed', message, { file: index.name, line });
    }
    if (head === undefined || /^00-?database/.test(head) || seen.has(start)) continue;
    seen.add(start);
    const [first, ...rest] = bytes
      .toString('utf8', start, start + length)
      .trim()
      .split('\n');
    yield unitOf(`line ${line}`, [first.replace(/ [/<].*/, '')], sensesIn(rest));
  }
}
