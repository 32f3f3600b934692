// A Trados package: a zip file of a manifest (.sdlproj), a folder for each language, and what the translator may consult.

import { UserError } from '../../../src-shared/errors.ts';
import { canonicalLanguage, languageFit, languageName } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { PackageFacts, PackageFile } from '../../../src-shared/packages.ts';
import { extensionOf } from '../bytes.ts';
import { type Edit, TextFile } from '../documents/text-file.ts';
import { XML_DECLARATION, XmlSource } from '../documents/xml-source.ts';
import { childNamed, childrenNamed, descendantsNamed, textOf, type XmlElement } from '../xml/element.ts';
import { parseRecords } from '../xml/read.ts';
import type { Archive, ArchiveFile } from '../zip/archive.ts';
import { isClutter, tidyPath } from '../zip/entry-names.ts';

const MANIFEST = { name: 'the manifest of a Trados package', records: ['PackageProject', 'Project'] };

const ROLES: Record<string, PackageFile['role']> = { sdltm: 'memory', sdltb: 'termbase', ttb: 'termbase' };

const TERMBASE_FAULT =
  'A Trados termbase cannot be read. Ask for it as TBX or Excel, or export it so from MultiTerm, and import that.';

/** One file of the project in one language. */
interface LanguageFile {
  element: XmlElement;
  language: string;
  isWork: boolean;
  /** Its `FileVersion` elements, the latest last. */
  versions: XmlElement[];
}

const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();
const keyOf = (path = ''): string => tidyPath(path).normalize().toLowerCase();
const folderOf = ({ path }: ArchiveFile): string => path.slice(0, Math.max(0, path.indexOf('/')));
const roleOf = ({ path }: ArchiveFile): PackageFile['role'] => ROLES[extensionOf(path)] ?? 'reference';
const isBilingual = (path = ''): boolean => extensionOf(path) === 'sdlxliff';

/** .NET writes its least and its greatest date for one that is not set. */
function dueDateOf(element?: XmlElement): number[] {
  const text = element?.attributes.DueDate ?? '';
  const time = /^[2-8]\d{3}-/.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? [] : [time];
}

export class TradosPackage {
  readonly source: string;
  /** The target languages that it has work for, as it spells them. */
  readonly targets: string[];
  private readonly manifest: ArchiveFile;
  private readonly text: TextFile;
  private readonly root: XmlElement;
  private readonly tasks: XmlElement[];
  private readonly languageFiles: LanguageFile[];
  private readonly declaredTargets: string[];
  private readonly byPath: Map<string, ArchiveFile>;

  constructor(
    private readonly archive: Archive,
    languages: LanguagePair,
  ) {
    const files = archive.files.filter(({ path }) => !isClutter(path));
    const manifest = files.find((file) => !folderOf(file) && extensionOf(file.path) === 'sdlproj');
    if (!manifest) throw this.broken('has no manifest (.sdlproj), so it is not a Trados package');
    const name = `${archive.name} (${manifest.path})`;
    this.manifest = manifest;
    this.text = new TextFile(archive.read(manifest), { name, languages }, XML_DECLARATION);
    [this.root] = parseRecords(this.text.text, name, { ...MANIFEST, roots: MANIFEST.records }, () => {});
    this.byPath = new Map(archive.files.map((file) => [keyOf(file.path), file]));
    this.tasks = descendantsNamed(this.root, 'ManualTask');
    this.languageFiles = this.listLanguageFiles();
    const directions = descendantsNamed(this.root, 'LanguageDirection').map(({ attributes }) => attributes);
    this.source = directions[0]?.SourceLanguageCode ?? textOf(childNamed(this.root, 'SourceLanguageCode')).trim();
    const codes = [
      ...this.languageFiles.map(({ language }) => language),
      ...directions.map(({ TargetLanguageCode = '' }) => TargetLanguageCode),
    ].filter((code) => code && !same(code, this.source));
    this.declaredTargets = [...new Map(codes.map((code) => [code.toLowerCase(), code])).values()];
    const worked = this.isListed
      ? this.languageFiles.flatMap(({ isWork, language }) => (isWork ? language : []))
      : files.flatMap((file) => (isBilingual(file.path) ? folderOf(file) : []));
    const withWork = new Set(worked.map((code) => code.toLowerCase()));
    this.targets = this.declaredTargets.filter((code) => withWork.has(code.toLowerCase()));
    if (this.targets.length === 0) throw this.broken('holds no bilingual file (.sdlxliff) to work on');
  }

  /** The target languages that serve this pair best. There are none if its source language is another. */
  fitting({ source, target }: LanguagePair): string[] {
    return this.source && !closeness(source, this.source) ? [] : this.closest(target);
  }

  /** The language to work on: the one that is `wanted`, or else the only one that fits. */
  choose(languages: LanguagePair, wanted?: string): string {
    const found = wanted ? this.closest(wanted) : this.fitting(languages);
    if (found.length === 1) return found[0];
    const { name } = this.archive;
    const held = this.targets.map((code) => `${languageName(code)} (${code})`).join(' and ');
    const pair = `${languageName(languages.source)} to ${languageName(languages.target)}`;
    const remedy =
      found.length > 1
        ? '. Choose one'
        : wanted
          ? `, not ${wanted}. Choose a language that it has`
          : `, not from ${pair}. Open it in a memory for its languages, or choose its target language`;
    const message = `${name} has work from ${languageName(this.source)} to ${held}${remedy}`;
    throw new UserError('languages', message, {
      file: name,
      targets: this.targets,
      example: found[0] ?? this.targets[0],
      ending: '.',
    });
  }

  /** The files to translate, each named without its language's folder. */
  work(language: string): (ArchiveFile & { name: string })[] {
    const listed = this.languageFiles.filter((file) => file.isWork && same(file.language, language));
    const files = this.isListed
      ? listed.map(({ versions }) => {
          const path = versions.at(-1)?.attributes.PhysicalPath;
          const file = this.byPath.get(keyOf(path));
          if (!file) throw this.broken(`lacks ${path}, which its manifest names`);
          return file;
        })
      : this.archive.files.filter(
          (file) => same(folderOf(file), language) && isBilingual(file.path) && !isClutter(file.path),
        );
    return [...new Set(files)].map((file) => ({
      ...file,
      name: file.path.slice(same(folderOf(file), language) ? language.length + 1 : 0),
    }));
  }

  facts(language: string): PackageFacts {
    const { archive, root } = this;
    const isForeign = this.foreignTest(language);
    const work = new Set(this.work(language).map(({ entry }) => entry));
    const isShown = (file: ArchiveFile): boolean =>
      !(file === this.manifest || work.has(file.entry) || isForeign(file) || isClutter(file.path)) &&
      !(same(folderOf(file), this.source) && isBilingual(file.path));
    const files = archive.files.filter(isShown).map((file) => ({
      ...file,
      role: roleOf(file),
      fault: roleOf(file) === 'termbase' ? TERMBASE_FAULT : undefined,
    }));
    const others = this.otherLanguageFiles(language);
    const tasks = this.tasks.filter((task) => !isOnlyFor(others, task));
    const project = childNamed(root, 'GeneralProjectInfo');
    const notes = [root, ...tasks].map(({ attributes }) => attributes.Comment).concat(project?.attributes.Description);
    const [deadline = dueDateOf(project).at(0)] = tasks.flatMap(dueDateOf).sort((a, b) => a - b);
    return {
      name: archive.name,
      kind: 'trados',
      language,
      languages: this.targets,
      deadline,
      instructions: [...new Set(notes.flatMap((note) => note?.trim() || []))].join('\n\n') || undefined,
      files,
      warnings: [...archive.warnings, ...this.absentResources()],
    };
  }

  /**
   * The return package. It leaves out the other target languages, whose untouched files could take the place of other
   * translators' work, and the memories, termbases and reports. The manifest stops naming them, and no id changes.
   */
  write(language: string, translated: ReadonlyMap<number, Uint8Array>): Uint8Array {
    const { archive, root } = this;
    const xml = new XmlSource(this.text.text);
    const others = this.otherLanguageFiles(language);
    const goneTasks = [
      ...descendantsNamed(root, 'AutomaticTask'),
      ...this.tasks.filter((task) => isOnlyFor(others, task)),
    ];
    const goneIds = new Set([...others, ...goneTasks.flatMap(({ attributes }) => attributes.Guid || [])]);
    const gone = new Set([
      ...goneTasks,
      ...this.languageFiles.flatMap((file) => (this.isOther(file.language, language) ? file.element : [])),
      ...['TermbaseConfiguration', 'CascadeEntryItem', 'Report'].flatMap((name) => descendantsNamed(root, name)),
    ]);
    const edits = xml.setAttributes(root, { PackageType: 'ReturnPackage' });
    const prune = (parent: XmlElement): void => {
      for (const element of parent.children) {
        if (typeof element === 'string') continue;
        const { LanguageFileGuid, TaskGuid } = element.attributes;
        if (gone.has(element) || goneIds.has(LanguageFileGuid ?? TaskGuid ?? '')) edits.push(removal(xml, element));
        else prune(element);
      }
    };
    prune(root);
    const FileTimeStamp = new Date().toISOString().replace('Z', '0000Z');
    for (const { versions } of this.languageFiles.filter((file) => same(file.language, language))) {
      const latest = versions.at(-1);
      const { entry = -1 } = this.byPath.get(keyOf(latest?.attributes.PhysicalPath)) ?? {};
      const bytes = translated.get(entry);
      if (latest && bytes && !archive.holds(entry, bytes))
        edits.push(...xml.setAttributes(latest, { Size: `${bytes.length}`, FileTimeStamp }));
    }
    const isForeign = this.foreignTest(language);
    const kept = this.filesOf((file) => !this.isOther(file.language, language));
    const dropped = archive.files.filter(
      (file) => !kept.has(file) && !translated.has(file.entry) && (isForeign(file) || roleOf(file) !== 'reference'),
    );
    return archive.write(
      new Map([...translated, [this.manifest.entry, this.text.write(edits)]]),
      dropped.map(({ entry }) => entry),
    );
  }

  /** Without a list in the manifest, the work files are known by their folder. */
  private get isListed(): boolean {
    return this.languageFiles.some(({ versions }) => versions.length > 0);
  }

  private listLanguageFiles(): LanguageFile[] {
    const assigned = new Set(
      this.tasks
        .flatMap((task) => descendantsNamed(task, 'TaskFile'))
        .flatMap(({ attributes: { Purpose = 'WorkFile', LanguageFileGuid = '' } }) =>
          Purpose === 'WorkFile' ? LanguageFileGuid : [],
        ),
    );
    return descendantsNamed(this.root, 'LanguageFile').map((element) => {
      const { Guid = '', LanguageCode: language = '' } = element.attributes;
      const { Role = 'Translatable' } = element.parent?.parent?.attributes ?? {};
      const versions = childrenNamed(childNamed(element, 'FileVersions'), 'FileVersion').sort(
        (a, b) => Number(a.attributes.VersionNumber) - Number(b.attributes.VersionNumber),
      );
      const isAssigned = Role === 'Translatable' && (assigned.size === 0 || assigned.has(Guid));
      return {
        element,
        language,
        versions,
        isWork: isAssigned && isBilingual(versions.at(-1)?.attributes.PhysicalPath),
      };
    });
  }

  private closest(language: string): string[] {
    const best = this.targets.reduce((most, code) => Math.max(most, closeness(language, code)), 1);
    return this.targets.filter((code) => closeness(language, code) === best);
  }

  private isOther(code: string, language: string): boolean {
    return code !== '' && !same(code, language) && !same(code, this.source);
  }

  /** The ids of the other target languages' files. */
  private otherLanguageFiles(language: string): Set<string> {
    const others = this.languageFiles.filter((file) => this.isOther(file.language, language));
    return new Set(others.flatMap(({ element }) => element.attributes.Guid || []));
  }

  private filesOf(isWanted: (file: LanguageFile) => boolean): Set<ArchiveFile> {
    const versions = this.languageFiles.filter(isWanted).flatMap(({ versions }) => versions);
    return new Set(versions.flatMap(({ attributes }) => this.byPath.get(keyOf(attributes.PhysicalPath)) ?? []));
  }

  /** Tells the reports, and what is there for another target language alone, such as `Tm/pl-PL/Main.sdltm`. */
  private foreignTest(language: string): (file: ArchiveFile) => boolean {
    const others = new Set(this.declaredTargets.flatMap((code) => (same(code, language) ? [] : code.toLowerCase())));
    const theirs = this.filesOf((file) => this.isOther(file.language, language));
    const ours = this.filesOf((file) => !this.isOther(file.language, language));
    return (file) => {
      const folders = keyOf(file.path).split('/').slice(0, -1);
      const isTheirs = theirs.has(file) || folders.slice(0, 2).some((folder) => others.has(folder));
      return !ours.has(file) && (isTheirs || folders[0] === 'reports');
    };
  }

  /** Warns of the termbases and memories that the project uses, but that are on a server or were not packed. */
  private absentResources(): string[] {
    const stems = new Set(this.archive.files.map(({ path }) => keyOf(path).replace(/^.*\/|\.\w+$/g, '')));
    const termbases = childrenNamed(childNamed(this.root, 'TermbaseConfiguration'), 'Termbases')
      .map((termbase) => textOf(childNamed(termbase, 'Name')).trim())
      .filter((name) => name && !stems.has(keyOf(name)));
    const isOnServer = descendantsNamed(this.root, 'MainTranslationProviderItem').some(({ attributes }) =>
      attributes.Uri?.startsWith('sdltm.http'),
    );
    return [
      ...termbases.map((name) => `The termbase ${name} is not in the package. Ask for it as TBX or Excel.`),
      ...(isOnServer ? ['The project uses a memory on a server, which is not consulted. Ask for it as TMX.'] : []),
    ];
  }

  private broken(fault: string): UserError {
    const { name } = this.archive;
    return new UserError('malformed', `${name} ${fault}. Ask for another copy.`, { file: name });
  }
}

function closeness(wanted: string, found: string): number {
  const [a, b] = [wanted, found].map(canonicalLanguage);
  return same(wanted, found) ? 4 : a && b ? languageFit(a, b) : 0;
}

/** Whether a task has files, and all are among those with these ids. */
function isOnlyFor(ids: Set<string>, task: XmlElement): boolean {
  const files = descendantsNamed(task, 'TaskFile');
  return files.length > 0 && files.every(({ attributes }) => ids.has(attributes.LanguageFileGuid ?? ''));
}

function removal(xml: XmlSource, element: XmlElement): Edit {
  return { start: xml.start(element) - xml.indentation(element).length, end: element.closed, text: '' };
}
