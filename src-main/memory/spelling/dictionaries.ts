import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { SpellingDictionary } from '../../../src-shared/spelling.ts';
import { entriesOf } from '../folders.ts';

export interface FoundDictionary extends SpellingDictionary {
  /** Without `.aff` or `.dic`. */
  path: string;
}

function within(folder: string, pattern: RegExp): string[] {
  return entriesOf(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
}

/** Where Linux, macOS and LibreOffice keep dictionaries, unless Hunspell's own `DICPATH` names other folders. */
function systemFolders(): string[] {
  const { DICPATH, APPDATA = homedir(), ProgramFiles = 'C:\\Program Files' } = process.env;
  if (DICPATH !== undefined) return DICPATH.split(delimiter);
  const home = homedir();
  const offices = ['/usr/lib/libreoffice', '/usr/lib64/libreoffice', join(ProgramFiles, 'LibreOffice')];
  const bundled = [...offices, ...within('/opt', /^libreoffice/)]
    .map((office) => join(office, 'share/extensions'))
    .concat('/Applications/LibreOffice.app/Contents/Resources/extensions')
    .flatMap((folder) => within(folder, /^dict-/));
  const profiles = ['.config/libreoffice', 'Library/Application Support/LibreOffice'].map((path) => join(home, path));
  const added = [...profiles, join(APPDATA, 'LibreOffice')]
    .flatMap((profile) => within(join(profile, '4/user/uno_packages/cache/uno_packages'), /./))
    .flatMap((folder) => within(folder, /\.oxt$/));
  return [
    join(home, '.local/share/hunspell'),
    join(home, 'Library/Spelling'),
    '/Library/Spelling',
    '/usr/local/share/hunspell',
    '/usr/share/hunspell',
    '/usr/share/myspell',
    '/usr/share/myspell/dicts',
    ...[...added, ...bundled].flatMap((folder) => [folder, join(folder, 'dictionaries')]),
  ];
}

/** The language that a name such as `de_DE_frami` or `fr-classique` starts with. */
export function languageOf(name: string): string | undefined {
  const [code] = /^[a-z]{2,3}(?:[-_](?:Latn|Cyrl))?(?:[-_][A-Za-z]{2})?(?![A-Za-z])/.exec(name) ?? [];
  return code && canonicalLanguage(code);
}

function dictionariesIn(folder: string, origin: FoundDictionary['origin']): FoundDictionary[] {
  return entriesOf(folder).flatMap((file) => {
    const name = file.replace(/\.aff$/, '');
    const [language, path] = [languageOf(name), join(folder, name)];
    return name !== file && language && existsSync(`${path}.dic`) ? { name, language, origin, path } : [];
  });
}

/** Where the dictionaries lie that were imported for a folder of memories. */
export function importedIn(memories: string): string {
  return join(memories, 'dictionaries');
}

/** The imported ones come first. */
export function allDictionaries(importedFolder: string): FoundDictionary[] {
  return [
    ...dictionariesIn(importedFolder, 'imported'),
    ...systemFolders().flatMap((folder) => dictionariesIn(folder, 'system')),
  ];
}

/**
 * One of the right region beats one of another, and then an imported one beats the system's. For a language with no
 * region, its main region is the right one.
 */
export function bestFor<Found extends SpellingDictionary>(language: string, all: Found[]): Found | undefined {
  const { region } = new Intl.Locale(language).maximize();
  const rank = (found: Found): number => {
    const fit = languageFit(language, found.language);
    const isMain = new Intl.Locale(found.language).maximize().region === region;
    return fit && (fit > 1 ? 16 : 1) + (found.origin === 'imported' ? 8 : 0) + (isMain ? 4 : 0) + fit;
  };
  return all.filter(rank).sort((a, b) => rank(b) - rank(a))[0];
}
