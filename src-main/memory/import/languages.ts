import { UserError } from '../../../src-shared/errors.ts';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { Reading } from '../../formats/memory-format.ts';
import type { Source } from './files.ts';

/** How many units of a file are read to learn its languages. */
const SAMPLE_UNITS = 2000;

/** How many languages a message lists. */
const MAX_LISTED = 40;

export function listLanguages(codes: Iterable<string>): string {
  const all = [...codes];
  const listed = all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), 'others'] : all;
  return new Intl.ListFormat('en-GB').format(listed) || 'no language';
}

/** The languages that an import asks for, in the file's order and in the memory's. */
export interface Orientation {
  inFile: LanguagePair;
  inMemory: LanguagePair;
}

/** Holds `--from` and `--to`, which may be missing or the other way round, against the languages of a memory. */
export function orient(given: Partial<LanguagePair>, memory: LanguagePair, path: string): Orientation {
  const fitOf = (source: string, target: string): number =>
    (given.source ? languageFit(source, given.source) : 1) * (given.target ? languageFit(target, given.target) : 1);
  const [forward, reverse] = [fitOf(memory.source, memory.target), fitOf(memory.target, memory.source)];
  if (forward + reverse === 0) {
    const asked = [given.source && `from ${given.source}`, given.target && `to ${given.target}`].filter(Boolean);
    throw new UserError(
      'languages',
      `${path} is a memory from ${memory.source} to ${memory.target}, not ${asked.join(' ')}. Import into another one.`,
      { file: path, source: memory.source, target: memory.target },
    );
  }
  const [first, second] = forward >= reverse ? [memory.source, memory.target] : [memory.target, memory.source];
  const inFile = { source: given.source ?? first, target: given.target ?? second };
  return { inFile, inMemory: forward >= reverse ? inFile : { source: inFile.target, target: inFile.source } };
}

/** The regional forms of one language become its plain code, unless they are all that there is. */
function distinctLanguages(codes: string[]): string[] {
  const plain = (code: string): string => code.split('-')[0];
  const forms = (code: string): string[] => codes.filter((other) => plain(other) === plain(code));
  const distinct = [...new Set(codes.map((code) => (forms(code).length > 1 ? plain(code) : code)))];
  return distinct.length > 1 ? distinct : codes;
}

/** The languages for a new memory: those given, and for the rest the only ones that the file leaves possible. */
export async function inferLanguages(source: Source, reading: Reading): Promise<LanguagePair> {
  const { source: from, target: to } = reading.languages;
  if (from && to) return { source: from, target: to };
  const written = new Set<string>();
  let original: string | undefined;
  let count = 0;
  for await (const unit of source.read(reading)) {
    for (const { language } of unit.variants) written.add(language);
    original ??= unit.original && canonicalLanguage(unit.original);
    if (++count === SAMPLE_UNITS) break;
  }
  const codes = [...new Set([...written].flatMap((code) => canonicalLanguage(code) ?? []))];
  const found = distinctLanguages(codes);
  const nearest = (code: string | undefined): string | undefined => {
    const fitOf = (other: string): number => (code ? languageFit(code, other) : 0);
    return found.filter(fitOf).sort((a, b) => fitOf(b) - fitOf(a))[0];
  };
  const known = from || to ? nearest(from ?? to) : (nearest(original) ?? found[0]);
  const others = found.filter((code) => code !== known);
  if (!known || others.length !== 1) {
    const stem = `${source.name} holds ${listLanguages(codes)}. Choose two languages for the new memory`;
    throw new UserError('languages', stem, { file: source.name, held: codes, ending: '.' });
  }
  return to ? { source: others[0], target: to } : { source: from ?? known, target: others[0] };
}

export class OtherLanguages extends UserError {
  constructor(file: string, held: Set<string>, { source, target }: LanguagePair) {
    const remedy = 'Import it into a memory for its languages.';
    super('languages', `${file} has no pair in ${source} and ${target}: it holds ${listLanguages(held)}. ${remedy}`, {
      file,
      source,
      target,
      held: [...held],
    });
  }
}
