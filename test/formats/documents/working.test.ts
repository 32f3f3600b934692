// What a program or a reader's click depends on still works in a translated document.
import { describe, expect, it } from 'vitest';
import { opened, sourcesOf, translated, translation } from '../../support/documents.ts';
import { notation } from '../../support/markup.ts';
import { docx, officeFile, paragraph, partsOf, relationships, run, xmlPart } from '../../support/office.ts';

/** The file with each unit in capitals. */
const shouted = (name: string, content: string, options = {}) =>
  translated(
    name,
    content,
    sourcesOf(name, content).map((source) => source.toUpperCase()),
    options,
  );

describe('subtitles', () => {
  const cue = (text: string) => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n`;

  it.each([
    ['-Yes.\n-No.', ['Yes.', 'No.'], '-YES.\n-NO.'],
    ['Yes,\nsir.\n– No.', ['Yes,\nsir.', 'No.'], 'YES,\nSIR.\n– NO.'],
    ['{\\an8}<i>- Yes.</i>\n<i>- No.</i>', ['Yes.', 'No.'], '{\\an8}<i>- YES.</i>\n<i>- NO.</i>'],
    ['<i>-Yes.\n-No.</i>', ['Yes.', 'No.'], '<i>-YES.\n-NO.</i>'],
    ['- Yes? - No.', ['Yes?', 'No.'], '- YES? - NO.'],
    ['It is\n-5 out. - Cold', ['It is\n-5 out. - Cold'], 'IT IS\n-5 OUT. - COLD'],
  ])('keep the dashes of %j', (text, sources, written) => {
    expect(sourcesOf('a.srt', cue(text))).toEqual(sources);
    expect(shouted('a.srt', cue(text))).toBe(cue(written));
  });
});

describe('HTML', () => {
  it('keeps the names of icons, but not words beside an icon’s class', () => {
    const page = `<p>Tap <span class="x material-symbols-outlined" title="Find">search</span> now</p>
      <button><mat-icon>home</mat-icon> Start</button><i class="icon">arrow_back</i><a class="icon">Home</a>`;
    expect(sourcesOf('a.html', page)).toEqual(['Tap <1/> now', 'Find', 'Start', 'Home']);
    expect(sourcesOf('a.md', 'Tap <i class="material-icons">home</i> now')).toEqual(['Tap <1/> now']);
  });

  it('gives a translated option the value that it submitted', () => {
    const page = '<select><option selected> A  "b" &amp; c<option value="">Pick<option label="Two">two</select>';
    expect(shouted('a.html', page)).toBe(
      '<select><option value="A &quot;b&quot; &amp; c" selected> A "B" &amp; C<option value="">PICK' +
        '<option value="two" label="TWO">TWO</select>',
    );
  });
});

describe('MkDocs', () => {
  it.each([
    ['!!! tip inline end "A *b*"\n    One\n    two\nOut\n', '!!! tip inline end "A *B*"\n    ONE TWO\nOUT\n'],
    [
      'Text\n???+ note\n\n    - one\n\n    ```\n    code\n    ```\n',
      'TEXT\n???+ note\n\n    - ONE\n\n    ```\n    code\n    ```\n',
    ],
    [
      '=== "Tab"\n\n    !!! note ""\n        In\n\n=== "Two"\n    Up',
      '=== "TAB"\n\n    !!! note ""\n        IN\n\n=== "TWO"\n    UP',
    ],
    ['1. Step\n\n    !!! note\n        Mind\n', '1. STEP\n\n    !!! note\n        MIND\n'],
    ['/// note | Title\n    type: tip\nText\n///\n', '/// note | TITLE\n    type: tip\nTEXT\n///\n'],
    [
      ':::tip[Title]\nText\n:::\n\n::: info Read me\nText\n:::',
      ':::tip[TITLE]\nTEXT\n:::\n\n::: info READ ME\nTEXT\n:::',
    ],
    ['::: my.module\n    options:\n      show: true\n\nText', '::: my.module\n    options:\n      show: true\n\nTEXT'],
    ['[TOC]\n\n--8<-- "a.md"\n\n--8<--\nb.md\n--8<--\nText', '[TOC]\n\n--8<-- "a.md"\n\n--8<--\nb.md\n--8<--\nTEXT'],
    ['Term\n:   One\n\n    Two\n\n*[tm]: A memory', 'TERM\n:   ONE\n\n    TWO\n\n*[tm]: A MEMORY'],
    ['Press ++ctrl+c++ in C++ or C++\n{ .note title="x" }', 'PRESS ++ctrl+c++ IN C++ OR C++\n{ .note title="x" }'],
  ])('keeps the markup of %j', (text, written) => expect(shouted('a.md', text)).toBe(written));

  it('keeps attributes with their element', () => {
    const text = 'See [this](u){ target=_blank } or *that*{.x} now';
    expect(translated('a.md', text, ['<2>Cela</2> ou <1>ceci</1> ici'])).toBe(
      '*Cela*{.x} ou [ceci](u){ target=_blank } ici',
    );
  });

  it('makes tags of marked and inserted text', () => {
    const text = 'A ==big== and ^^new^^ one, if a == b or c==d';
    expect(sourcesOf('a.md', text)).toEqual(['A <1>big</1> and <2>new</2> one, if a == b or c==d']);
    expect(translated('a.md', text, ['Un <2>neuf</2> et <1>grand</1>.'])).toBe('Un ^^neuf^^ et ==grand==.');
  });

  it('does not take a translation for a block', () => {
    const targets = ['!!! note', '??? note', '/// note', ': a', 'a {b=c} ++d++ ==e== ^^f^^'];
    expect(sourcesOf('a.md', translated('a.md', 'a\n\n'.repeat(5), targets))).toEqual(targets);
  });
});

describe('a heading that is linked to keeps its id', () => {
  it.each([
    ['[a](#set-up)\n\n## Set up ##\n\n## Other', '## SET UP<a id="set-up"></a> ##\n\n## OTHER'],
    ['[a](#use-1)\n\n# Use\n\nUse\n---', '# USE\n\nUSE<a id="use-1"></a>\n---'],
    ['[a](a.md#caf%C3%A9-x)\n\n# *Café* `x` {.wide}', '# *CAFÉ* `x`<a id="café-x"></a> {.wide}'],
    ['[a](#use)\n\n# Use {#use}', '# USE {#use}'],
    ['[a](https://a.org/#use)\n\n# Use', '# USE'],
  ])('in %j', (text, written) => expect(shouted('a.md', text).replace(/.*\n\n/, '')).toBe(written));

  it('where the link is in another file', () => {
    expect(shouted('a.md', '# Use', { linked: ['use'] })).toBe('# USE<a id="use"></a>');
  });
});

it('locks the values of JSON that are identifiers', () => {
  const locked = { id: 'home', parentId: 'main-menu', iconName: 'star', roles: ['admin'], type: 'PRIMARY' };
  const shaped = ['user_name', 'onClick', 'img/a.png', '/home', '#fff', 'errors.required', '2.10'];
  const words = { id: 'ID', type: 'Kind', color: 'color', name: 'name', state: 'Not ready', or: 'and/or', a: 'e.g.' };
  const file = JSON.stringify({ locked, shaped, words, option: { value: 'red', label: 'red' } });
  const open = opened('a.json', file).units.filter((unit) => !unit.locked);
  expect(open.map(({ key }) => key)).toEqual([...Object.keys(words).map((key) => `words.${key}`), 'option.label']);
});

it('keeps a symbol in its font, wherever the translation puts it', () => {
  const font = '<w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/>';
  const document = opened('a.docx', docx(paragraph(run('On '), run('à', font), run(' off \uf0fc'))));
  expect(notation(document.units[0].source)).toBe('On <1/> off <2/>');
  const written = partsOf(document.write([translation('<2/> à <1/> non')]))['word/document.xml'];
  expect(written).toContain(run('à', font));
  expect(written.match(/Wingdings"\/>|\uf0fc/g)).toHaveLength(2);
});

describe('Excel', () => {
  /** Translates a sheet whose column A has these texts, followed by `rest`. */
  function sheet(texts: string[], rest: string, targets: (string | undefined)[], names = '') {
    const cells = texts.map((text, row) => `<c r="A${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`);
    const file = officeFile({
      'xl/workbook.xml': xmlPart('workbook', `<sheet name="One" r:id="r0"/>${names}`),
      'xl/_rels/workbook.xml.rels': relationships(['worksheet', 'sheet.xml']),
      'xl/sheet.xml': xmlPart('worksheet', `${cells.join('')}<rest/>${rest}`),
    });
    const held: string[] = [];
    const bytes = opened('a.xlsx', file).write(targets.map(translation), (_, text) => held.push(text));
    const after = /<rest\/>(.*)<\/worksheet>/.exec(partsOf(bytes)['xl/sheet.xml'])?.[1].replaceAll('&quot;', '"');
    return { cells: sourcesOf('a.xlsx', bytes), rest: after, held };
  }
  const formula = (text: string) => `<c r="C1"><f>${text}</f></c>`;

  it.each([
    formula('COUNTIF(A1:A2,"$")+SUMIFS(B:B,A:A,"&lt;&gt;$")+COUNTIF(A:A,"*$*")'),
    formula('IF(A1="$",MATCH("$",A:A,0),VLOOKUP("$",A:B,2,FALSE))'),
    '<c r="C1" t="str"><f>A1</f><v>$</v></c>',
    '<conditionalFormatting sqref="A1:A2"><cfRule text="$"><formula>SEARCH("$",A1)</formula></cfRule></conditionalFormatting>',
    '<dataValidation type="list" sqref="A1"><formula1>"$, Never"</formula1></dataValidation>',
    '<autoFilter><filters><filter val="$"/></filters><customFilter val="$*"/></autoFilter>',
  ])('has the text follow its cell in %s', (xml) => {
    expect(sheet(['Done', 'Late'], xml.replaceAll('$', 'Done'), ['Fait', 'Tard'])).toEqual({
      cells: ['Fait', 'Tard'],
      rest: xml.replaceAll('$', 'Fait'),
      held: [],
    });
  });

  it('ignores case, doubles quotes, and leaves Excel’s own words', () => {
    const { rest } = sheet(['Row'], formula('IF(A1="ROW",CELL("row",A1))'), ['Le "rang"']);
    expect(rest).toBe(formula('IF(A1="Le ""rang""",CELL("row",A1))'));
  });

  it.each([
    ['two texts become one', formula('COUNTIF(A:A,"Done")'), ['Fait', 'Fait', 'Fait'], ['Fait', 'Late', 'Fait']],
    ['one text becomes two', formula('COUNTIF(A:A,"Done")'), ['Fait', 'Tard', 'Fini'], ['Done', 'Tard', 'Done']],
    ['a wildcard is missed', formula('COUNTIF(A:A,"La*")'), ['Fait', 'Tard', 'Fait'], ['Fait', 'Late', 'Fait']],
    ['a beginning is missed', formula('LEFT(A1,2)="Do"'), ['Fait', 'Tard', 'Fait'], ['Done', 'Tard', 'Done']],
    ['a cell names a range', formula('SUM(INDIRECT(A2))'), ['Fait', 'Tard', 'Fait'], ['Fait', 'Late', 'Fait']],
    [
      'a choice becomes two',
      '<dataValidation type="list"><formula1>"Late"</formula1></dataValidation>',
      ['Fait', 'Tard, hélas', 'Fait'],
      ['Fait', 'Late', 'Fait'],
    ],
  ])('leaves cells as they are, and says so, where %s', (_, xml, targets, cells) => {
    const written = sheet(['Done', 'Late', 'Done'], xml, targets, '<definedName name="Late">B1</definedName>');
    expect(written).toMatchObject({ cells, held: [cells[0] === 'Done' ? 'Done' : 'Late'] });
  });

  it('translates what a search of another column cannot find', () => {
    expect(sheet(['Late'], formula('SEARCH("at",B1)'), ['Tard']).cells).toEqual(['Tard']);
  });
});
