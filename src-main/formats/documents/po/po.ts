import { languageFit } from '../../../../src-shared/language.ts';
import { PO_CHARSET } from '../../gettext/catalog.ts';
import { changedGroups } from '../changes.ts';
import type { DocumentFormat } from '../document-format.ts';
import { TextFile } from '../text-file.ts';
import { readEntries } from './entries.ts';
import { Header } from './header.ts';
import { copiesOriginal, readMessage } from './message.ts';

/** gettext catalogs and their templates. */
export const poFormat: DocumentFormat = {
  name: 'PO',
  extensions: ['po', 'pot'],
  open(bytes, options) {
    const file = new TextFile(bytes, options, PO_CHARSET);
    const entries = readEntries(file);
    const header = new Header(file, entries, options.languages.target);
    const messages = entries.filter(({ msgid }) => msgid?.value.trim());
    // `msgen` fills a whole catalog with its originals. Between variants of one language, that can be a translation.
    const { source, target } = options.languages;
    const isPrefilled = messages.length > 1 && messages.every(copiesOriginal) && languageFit(source, target) === 0;
    const groups = messages.map((entry) => readMessage(entry, header.forms, isPrefilled, options.languages.target));
    const warnings = [...file.warnings];
    if (!header.forms && entries.some((entry) => entry.msgid_plural)) {
      warnings.push(
        'The header has no Plural-Forms that fits the plural entries. Each keeps the number of forms that it has.',
      );
    }
    return {
      units: groups.flatMap(({ units }) => units),
      languages: header.languages,
      encoding: file.encoding,
      warnings,
      write(translations) {
        const changed = changedGroups(groups, translations);
        if (changed.length === 0) return file.write([]);
        const rewritten = new Set(changed.map(({ group }) => group.entry));
        return file.write([...header.edits(rewritten), ...changed.flatMap(({ edits }) => edits)]);
      },
    };
  },
};
