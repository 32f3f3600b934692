import { expect, test } from 'vitest';
import { into, opened, translation } from '../../support/documents.ts';
import { content, frame, idml, paragraphs, range } from '../../support/layouts.ts';
import { partsOf, shown } from '../../support/office.ts';

const story = (text: string) => paragraphs(range(content(text)));
const units = (bytes) => shown('a.idml', bytes).map((unit) => unit.replace('Page 1: ', ''));
const written = (bytes, targets, options = {}) => opened('a.idml', bytes, options).write(targets.map(translation));
const change = (type: string, inner: string) => `<Change ChangeType="${type}Text">${inner}</Change>`;

test('stories come by spread, page, row and column, a thread at its first frame, and masters last', () => {
  const stories = Object.fromEntries('master thread right second first lower'.split(' ').map((id) => [id, story(id)]));
  const file = idml(
    { ...stories, lower: paragraphs(range(content('lower') + frame('anchored'))), anchored: story('anchored') },
    {
      master: frame('master'),
      spreads: [
        frame('thread', -450, 0, 'PreviousTextFrame="f"') +
          frame('right', 100, 0) +
          `<Group ItemTransform="1 0 0 1 0 300">${frame('lower', -450, 0)}</Group>` +
          frame('second', -200, 50) +
          frame('first', -450, 52),
        frame('thread', -450, 0),
      ],
    },
  );
  expect(units(file)).toEqual([
    'first',
    'second',
    'lower<object/>',
    'anchored',
    'Page 2: right',
    'thread',
    'Master page: master',
  ]);
});

test('hidden layers, frames and conditions, and notes, are left as they are', () => {
  const file = idml(
    {
      a: paragraphs(
        range(`${content('Seen')}<Note>${story('A note')}</Note>`),
        range(content('secret'), ' AppliedConditions="Condition/Web%20only"'),
        range(`<HiddenText>${story('unseen')}</HiddenText>${content(' here')}`),
      ),
      b: story('Layer'),
      c: story('Frame'),
    },
    {
      map: '<Layer Self="off" Visible="false"/><Condition Self="Condition/Web only" Visible="false"/>',
      spreads: [frame('a', -400) + frame('b', 0, 0, 'ItemLayer="off"') + frame('c', 0, 0, 'Visible="false"')],
    },
  );
  expect(units(file)).toEqual(['Seen<hidden/> here']);
  expect(opened('a.idml', file).warnings.join()).toMatch(/hidden text.*hidden layer/);
  expect(partsOf(written(file, ['Vu']))['a.xml']).toMatch(/Vu.*secret.*unseen.*A note/s);
});

test('kerning and tracking make no tags, and those of a few letters do not spread', () => {
  const file = idml({
    a: paragraphs(
      range(content('W'), ' Tracking="200"'),
      range(content('ater flows '), ' KerningValue="-20" Tracking="5"'),
      range(content('fast'), ' FontStyle="Bold Italic"'),
    ),
  });
  expect(units(file)).toEqual(['Water flows <bold italic>fast</bold italic>']);
  const xml = partsOf(written(file, ['<1>Vite</1> coule']))['a.xml'];
  expect(xml).toContain('Tracking="5" AppliedLanguage="$ID/French"><Content> coule<');
  expect(xml).not.toMatch(/Kerning|200/);
});

test('a paragraph is written alone, though it shares its range and its tracked change with others', () => {
  const inner = `${content('One')}<Br/>${content('T')}${change('Deleted', story('old'))}${change('Inserted', `${content('wo')}<Br/>${content('Three')}`)}`;
  const file = idml({ a: paragraphs(range(inner, ' PointSize="9"')) });
  expect(units(file)).toEqual(['One', 'Two', 'Three']);
  const result = written(file, [undefined, 'Deux\nlignes']);
  expect(units(result)).toEqual(['One', 'Deux\nlignes', 'Three']);
  const xml = partsOf(result)['a.xml'];
  expect(xml).toContain('Deux\u2028lignes');
  expect(xml).toContain(`PointSize="9">${change('Inserted', `<Br/>${content('Three')}`)}`);
  expect(xml).not.toContain('old');
});

test('footnotes, links and special characters move with their tags, and outlive their loss', () => {
  const link = `<HyperlinkTextSource Self="h">${content('the site')}</HyperlinkTextSource>`;
  const note = `<Footnote>${story('<?ACE 4?>\tA &amp; B')}</Footnote>`;
  const file = idml({ a: paragraphs(range(`<Br/>${note}${content('See ')}${link}${content(' on <?ACE 18?>.')}`)) });
  expect(units(file)).toEqual(['<footnote/>See <link>the site</link> on <page/>.', 'Page 1, footnote: A & B']);
  const moved = written(file, ['En <3/>, <2>le site</2><1/>', 'A et B']);
  expect(units(moved)).toEqual(['En <page/>, <link>le site</link><footnote/>', 'Page 1, footnote: A et B']);
  expect(partsOf(moved)['a.xml']).toContain(
    `"><HyperlinkTextSource Self="h">${content('le site')}</HyperlinkTextSource>`,
  );
  const bare = partsOf(written(file, ['Rien']))['a.xml'];
  expect(bare.match(/Self="h"|<\?ACE \d+/g)).toEqual(['<?ACE 4', 'Self="h"', '<?ACE 18']);
});

test('tables, text variables and alt text are translated, and turned for a right-to-left target', () => {
  const table = `<Table><Row/><Cell Name="0:0">${story('Cell')}</Cell></Table>`;
  const variable = '<TextVariableInstance AssociatedTextVariable="v"/>';
  const alt = '<ObjectExportOption AltTextSourceType="SourceCustom" CustomAltText="A pump"/>';
  const file = idml(
    { a: paragraphs(range(content('Before') + table + content('After ') + variable)) },
    {
      map: '<TextVariable Self="v"><CustomTextVariablePreference><Properties><Contents>Draft</Contents></Properties></CustomTextVariablePreference></TextVariable>',
      spreads: [`${frame('a', -400)}<Rectangle ItemTransform="1 0 0 1 -400 90">${alt}</Rectangle>`],
    },
  );
  expect(units(file)).toEqual([
    'Before',
    'Cell',
    'After <variable/>',
    'Page 1, alt text: A pump',
    'Text variable: Draft',
  ]);
  const xml = partsOf(written(file, ['قبل', 'خلية'], into('ar')))['a.xml'];
  expect(xml.match(/\w+(?=="RightToLeftDirection")/g)).toEqual([
    'StoryDirection',
    'ParagraphDirection',
    'TableDirection',
    'ParagraphDirection',
  ]);
  expect(xml).toMatch(/Composer="HL Composer Optyca" Justification="RightAlign".*\$ID\/Arabic/s);
});
