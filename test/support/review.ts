import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const wordXml = (bytes: Uint8Array) => strFromU8(unzipSync(bytes)['word/document.xml']);

/** A Word table after a reviser's work on its rows, each of which is a list of its cells' content. The heading is row 0. */
export function revisedTable(bytes: Uint8Array, revise: (rows: string[][]) => void, comments: string[] = []) {
  const files = unzipSync(bytes);
  const edit = (path: string, change: (xml: string) => string) => {
    files[path] = strToU8(change(strFromU8(files[path])));
  };
  edit('word/document.xml', (xml) =>
    xml.replace(/<w:tr>.*?(?=<\/w:tbl>)/s, (table) => {
      const rows = table.split('</w:tr>').slice(0, -1);
      const cells = rows.map((row) => Array.from(row.matchAll(/<\/w:tcPr>(.*?)<\/w:tc>/gs), ([, content]) => content));
      revise(cells);
      return cells.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`).join('');
    }),
  );
  if (comments.length > 0) {
    const all = comments.map((text, id) => `<w:comment w:id="${id}" w:author="Reviser">${cell(run(text))}</w:comment>`);
    const word = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
    files['word/comments.xml'] = strToU8(`<w:comments xmlns:w="${word}">${all.join('')}</w:comments>`);
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments';
    const part = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
    edit('word/_rels/document.xml.rels', (xml) =>
      xml.replace('</', `<Relationship Id="c" Type="${type}" Target="comments.xml"/></`),
    );
    edit('[Content_Types].xml', (xml) =>
      xml.replace('</', `<Override PartName="/word/comments.xml" ContentType="${part}"/></`),
    );
  }
  return zipSync(files, { level: 1 });
}

export const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const cell = (...runs: string[]) => `<w:p>${runs.join('')}</w:p>`;
export const inserted = (text: string) => `<w:ins w:id="90" w:author="Reviser">${run(text)}</w:ins>`;
export const deleted = (text: string) =>
  `<w:del w:id="91" w:author="Reviser"><w:r><w:delText xml:space="preserve">${text}</w:delText></w:r></w:del>`;
export const commentMark = (id: number) => `<w:r><w:commentReference w:id="${id}"/></w:r>`;

export const hasLibreOffice = () => spawnSync('sh', ['-c', 'command -v soffice']).status === 0;

/**
 * Has LibreOffice open a Word file, replace words as tracked changes, put a comment on others, and save it. Its own
 * Basic does the work, from a profile in `folder`.
 */
export function editedInLibreOffice(folder: string, bytes: Uint8Array, edits: string[][], comments: string[][]) {
  const [file, profile] = [join(folder, 'at-the-reviser.docx'), join(folder, 'profile')];
  writeFileSync(file, bytes);
  const finding = (words: string) => `search.SearchString = "${words}" : found = file.findFirst(search)`;
  const macro = [
    'Sub Revise',
    'On Error Goto Done',
    'Dim options(0) As New com.sun.star.beans.PropertyValue',
    'options(0).Name = "Hidden" : options(0).Value = True',
    `file = StarDesktop.loadComponentFromURL("${pathToFileURL(file)}", "_blank", 0, options())`,
    'search = file.createSearchDescriptor()',
    ...edits.flatMap(([words, replacement]) => [finding(words), `found.String = "${replacement}"`]),
    ...comments.flatMap(([words, text]) => [
      finding(words),
      `note = file.createInstance("com.sun.star.text.TextField.Annotation") : note.Author = "Reviser" : note.Content = "${text}"`,
      'found.Text.insertTextContent(found.End, note, False)',
    ]),
    'file.store() : file.close(True)',
    'Done:',
    'StarDesktop.terminate()',
    'End Sub',
  ];
  const library = 'xmlns:library="http://openoffice.org/2000/library"';
  const standard = join(profile, 'user/basic/Standard');
  mkdirSync(standard, { recursive: true });
  // A profile that calls itself set up is not overwritten with the default one.
  writeFileSync(
    join(profile, 'user/registrymodifications.xcu'),
    '<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted" oor:op="fuse"><value>true</value></prop></item></oor:items>',
  );
  writeFileSync(
    join(standard, '../script.xlc'),
    `<library:libraries ${library}><library:library library:name="Standard" library:link="false"/></library:libraries>`,
  );
  writeFileSync(
    join(standard, 'script.xlb'),
    `<library:library ${library} library:name="Standard" library:readonly="false" library:passwordprotected="false"><library:element library:name="Review"/></library:library>`,
  );
  writeFileSync(
    join(standard, 'Review.xba'),
    `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Review" script:language="StarBasic">${macro.join('\n')}</script:module>`,
  );
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless', '--norestore'];
  spawnSync('soffice', [...options, 'macro:///Standard.Review.Revise'], { timeout: 100_000 });
  return readFileSync(file);
}
