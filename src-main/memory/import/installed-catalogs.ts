import { realpathSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { folderLanguage } from '../../formats/gettext/languages.ts';
import { entriesOf } from '../folders.ts';

/** As the XDG Base Directory Specification has it. */
const DEFAULT_DATA_FOLDERS = ['/usr/local/share', '/usr/share'].join(delimiter);

/** Ubuntu keeps its language packs in the second. */
const LOCALE_FOLDERS = ['locale', 'locale-langpack'];

export interface InstalledCatalog {
  path: string;
  /** As in `fr/LC_MESSAGES/grep.mo`. */
  name: string;
  /** In bytes. */
  size: number;
}

/** The gettext catalogs of this computer's programs that suit a memory. Their originals are English. */
export function installedCatalogs({ source, target }: LanguagePair): InstalledCatalog[] {
  const wanted = languageFit('en', source) ? target : languageFit('en', target) ? source : undefined;
  const found = new Map<string, InstalledCatalog>();
  const roots = (process.env.XDG_DATA_DIRS || DEFAULT_DATA_FOLDERS).split(delimiter);
  for (const folder of roots.flatMap((root) => LOCALE_FOLDERS.map((name) => join(root, name)))) {
    for (const locale of entriesOf(folder)) {
      const language = folderLanguage({ name: `${locale}/LC_MESSAGES/any.mo` });
      if (!wanted || !language || languageFit(wanted, language) < 2) continue;
      for (const file of entriesOf(join(folder, locale, 'LC_MESSAGES')).filter((name) => name.endsWith('.mo'))) {
        const name = `${locale}/LC_MESSAGES/${file}`;
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        if (!stats?.isFile()) continue;
        // Links give many a catalog several names.
        const path = realpathSync(join(folder, name));
        if (!found.has(path)) found.set(path, { path, name, size: stats.size });
      }
    }
  }
  return [...found.values()];
}
