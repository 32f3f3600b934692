import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { sdlxliff } from '../formats/documents/samples.ts';

type Files = Record<string, string | Uint8Array>;

export const zip = (files: Files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, typeof it === 'string' ? strToU8(it) : it])),
  );

export const unzip = (bytes: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));

export const workFile = (text: string, language: string) =>
  sdlxliff(`<trans-unit id="1"><source>${text}</source><seg-source><mrk mtype="seg" mid="1">${text}</mrk></seg-source>
<target><mrk mtype="seg" mid="1"/></target><sdl:seg-defs><sdl:seg id="1"/></sdl:seg-defs></trans-unit>`).replace(
    'target-language="fr"',
    `target-language="${language}"`,
  );

export const DUE = Date.UTC(2031, 2, 14, 16);

/** A Trados package of one work file and one reference file, with a task for each target language. */
export function tradosPackage({ source = 'en-US', targets = ['fr-FR', 'pl-PL'], more = {} as Files } = {}) {
  const file = (code: string, id: string, name: string) =>
    `<LanguageFile Guid="${id}-${code}" LanguageCode="${code}"><FileVersions><FileVersion VersionNumber="1" Size="1" PhysicalPath="${code}\\${name}" FileTimeStamp="2020-01-01T00:00:00.0000000Z" /></FileVersions></LanguageFile>`;
  const task = (code: string) =>
    `<ManualTask Guid="task-${code}" DueDate="2031-03-14T16:00:00.0000000Z" Comment="Note for ${code}."><Files><TaskFile LanguageFileGuid="work-${code}" Purpose="WorkFile" /></Files></ManualTask>`;
  const all = [source, ...targets];
  const manifest = `\uFEFF<?xml version="1.0" encoding="utf-8"?>
<PackageProject Guid="project" PackageGuid="package" Comment="Keep product names." PackageType="ProjectPackage">
  <LanguageDirections>${targets.map((code) => `<LanguageDirection SourceLanguageCode="${source}" TargetLanguageCode="${code}" />`).join('')}</LanguageDirections>
  <TermbaseConfiguration><Termbases><Name>Terms</Name></Termbases></TermbaseConfiguration>
  <CascadeItem><CascadeEntryItem><MainTranslationProviderItem Uri="sdltm.file://Tm/Main.sdltm" /></CascadeEntryItem></CascadeItem>
  <GeneralProjectInfo Name="Taps" DueDate="9999-12-31T23:59:59.9999999" />
  <ProjectFiles>
    <ProjectFile Role="Translatable"><LanguageFiles>${all.map((code) => file(code, 'work', 'web\\a.docx.sdlxliff')).join('')}</LanguageFiles></ProjectFile>
    <ProjectFile Role="Reference"><LanguageFiles>${file(source, 'guide', 'Guide.pdf')}</LanguageFiles></ProjectFile>
  </ProjectFiles>
  <Tasks>${targets.map(task).join('')}<AutomaticTask Guid="count"><Reports><Report PhysicalPath="Reports\\Count.xml" /></Reports></AutomaticTask></Tasks>
  <PackageTasks>${targets.map((code) => `<TaskRef TaskGuid="task-${code}" />`).join('')}</PackageTasks>
</PackageProject>`.replaceAll('\n', '\r\n');
  return zip({
    'Taps.sdlproj': manifest,
    ...Object.fromEntries(
      all.map((code) => [`${code.toLowerCase()}/web/a.docx.sdlxliff`, workFile('Open the tap.', code)]),
    ),
    [`${source}/Guide.pdf`]: '%PDF-1.4\nguide',
    'Reports/Count.xml': '<task/>',
    'Termbases/Terms.sdltb': 'terms',
    ...more,
  });
}

const tradosSegment = (text: string) => `<Segment><Elements><Text><Value>${text}</Value></Text></Elements></Segment>`;

export const TRADOS_PAIR = ['Open the tap.', 'Ouvrez le robinet.'].map(tradosSegment) as [string, string];
