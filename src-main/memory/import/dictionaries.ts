// Imports general bilingual dictionaries. Their entries become neither examples nor terms.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import type { ImportReport } from '../../../src-shared/import.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { TermPair } from '../../../src-shared/terms.ts';
import { extensionOf } from '../../formats/bytes.ts';
import { readDictd, readTei } from '../../formats/freedict.ts';
import type { Reading, Variant } from '../../formats/memory-format.ts';
import type { Memory } from '../../store/memory.ts';
import { Remarks } from '../remarks.ts';
import { type ImportFile, type ImportFiles, listSources, READERS, type Source, sizeOf } from './files.ts';
import { OtherLanguages } from './languages.ts';
import { VariantChooser } from './pairs.ts';

/** In one import. FreeDict's largest has under a million. */
const MAX_ENTRIES = 3_000_000;
const [MAX_WORDS, MAX_LENGTH] = [4, 100];
const DICTD = /\.(index|dict|dict\.dz)$/i;
/** Remarks on grammar, usage or pronunciation. */
const ASIDE = /<[^<>]*>|\[[^[\]]*\]|\{[^{}]*\}|[(（][^()（）]*[)）]|(?<=\s)\/[^/]*\//g;

const nameOf = ({ path, name = path }: ImportFile): string => name;

/** A dictd database is two files. Naming one is enough if the other lies beside it. */
function dictdSource(file: ImportFile, given: ImportFile[]): Source {
  const stem = nameOf(file).replace(DICTD, '');
  const [index, articles] = [['.index'], ['.dict.dz', '.dict']].map((endings) => {
    const names = endings.map((ending) => stem + ending);
    const named = given.find((each) => names.includes(nameOf(each)));
    const path = named?.path ?? (file.name === undefined ? names.find(existsSync) : undefined);
    if (path) return { path, name: named ? nameOf(named) : path };
    const message = `${nameOf(file)} is half of a dictd database, and ${basename(names[0])} is missing. Give both files.`;
    throw new UserError('not-found', message, { file: names[0] });
  });
  return {
    name: index.name,
    size: sizeOf(index) + sizeOf(articles),
    read: (reading, onRead) => readDictd({ ...index, onRead }, { ...articles, onRead }, reading),
  };
}

export function dictionarySources(request: ImportFiles): Source[] {
  if (request.parallel) return listSources(request);
  const sources = request.files.flatMap((file): Source | Source[] => {
    const [name, size] = [nameOf(file), sizeOf(file)];
    const extension = request.format ?? extensionOf(name);
    if (DICTD.test(name)) return dictdSource(file, request.files);
    if (['tei', 'xml'].includes(extension))
      return {
        name,
        size,
        read: (reading, onRead) => readTei({ ...file, name, encoding: request.encoding, onRead }, reading),
      };
    if (READERS.some(({ extensions }) => extensions.includes(extension)))
      return listSources({ ...request, files: [file] });
    const remedy = "Give a table, a .tei file, or a .dict.dz with its .index. Unpack FreeDict's download first.";
    throw new UserError('format', `${name} is not a dictionary that Exempla reads. ${remedy}`, { file: name });
  });
  return [...new Map(sources.map((source) => [source.name, source])).values()];
}

/** The alternatives that a cell or a sense lists, without the remarks on them. */
function wordsIn(variants: Variant[]): string[] {
  return variants.flatMap(({ segment }) =>
    segment.text
      .replace(ASIDE, ' ')
      .split(/[,;，；、]/)
      .map((word) => word.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .filter((word) => /\p{L}/u.test(word))
      .slice(0, 20),
  );
}

/** Stores all of the dictionaries, each in place of any of its name, or else none. */
export async function storeDictionaries(
  memory: Memory,
  sources: Source[],
  languages: LanguagePair,
  reading: Omit<Reading, 'warn'>,
  onRead: (bytes: number) => void,
): Promise<ImportReport> {
  const [skipped, warnings] = [new Remarks(), new Remarks()];
  const read = new Map<string, TermPair[]>();
  let count = 0;
  for (const file of sources) {
    const name = basename(file.name).replace(/(?<=.)\.\w+(\.gz)?$/i, '');
    if (read.has(name))
      throw new UserError('exists', `Two of the dictionaries are called ${name}. Rename one.`, { name });
    const chooser = new VariantChooser(languages);
    const entries = new Map<string, TermPair>();
    const warn: Reading['warn'] = (reason, place) => warnings.add(reason, place ? `${file.name}, ${place}` : file.name);
    let isBilingual = false;
    for await (const unit of file.read({ ...reading, terms: true, warn }, onRead)) {
      const chosen = (['source', 'target'] as const).map((side) => chooser.choose(unit, side));
      isBilingual ||= chosen.every(({ length }) => length > 0);
      const all = chosen.map((variants) => wordsIn(variants.filter(({ status }) => status !== 'forbidden')));
      const [heads, senses] = all.map((words) =>
        words.filter((word) => word.length <= MAX_LENGTH && word.split(' ').length <= MAX_WORDS),
      );
      const isEmpty = all.some(({ length }) => length === 0);
      const isLong = heads.length * senses.length === 0;
      const fault =
        unit.skip ??
        (isEmpty ? 'the entry has no translation' : isLong && `the entry has more than ${MAX_WORDS} words`);
      if (fault) skipped.add(fault, `${file.name}, ${unit.place}`);
      else
        for (const source of heads)
          for (const target of senses) entries.set(`${source}\t${target}`, { source, target });
      if (count + entries.size > MAX_ENTRIES)
        throw new UserError(
          'too-large',
          `One import can add ${MAX_ENTRIES.toLocaleString('en')} entries at most. Split it up.`,
        );
    }
    if (!isBilingual && chooser.seen().size > 0) throw new OtherLanguages(file.name, chooser.seen(), languages);
    if (entries.size === 0)
      throw new UserError('empty', `${file.name} holds no entry with a translation.`, { file: file.name });
    count += entries.size;
    read.set(name, [...entries.values()]);
  }
  onRead(0);
  memory.write(() => {
    for (const [name, entries] of read) memory.dictionaries.add(name, entries);
  });
  return {
    languages: memory.languages,
    collection: '',
    added: 0,
    merged: 0,
    terms: { added: 0, merged: 0 },
    dictionaries: [...read].map(([name, { length }]) => ({ name, entries: length })),
    skipped: skipped.all(),
    warnings: warnings.all(),
  };
}
