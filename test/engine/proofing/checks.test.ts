import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { checkSegments } from '../../../src-main/engine/proofing/qa/checks.ts';
import { attested, settle } from '../../../src-main/engine/proofing/qa/excuses.ts';
import { Termbase } from '../../../src-main/engine/text/terms.ts';
import { fixed } from '../../../src-renderer/screens/translate/qa/fixing.ts';
import { exampleOf } from '../../support/engine.ts';

/** A segment whose tags are written `<1>`, `</1>` and `<2/>`. */
function tagged(notation) {
  const tags = [];
  let removed = 0;
  const text = notation.replace(/<(\/?)(\d)(\/?)>/g, (code, closes, id, isEmpty, index) => {
    tags.push({ kind: closes ? 'close' : isEmpty ? 'empty' : 'open', id: Number(id), at: index - removed, code });
    removed += code.length;
    return '';
  });
  return { text, tags };
}

/** A term is `source = target`, or `source ≠ target` if it is forbidden. */
const termOf = (line, id) => {
  const [source, sign, target] = line.split(/ ?([=≠]) /);
  return { id, source, target, status: sign === '=' ? 'approved' : 'forbidden' };
};

async function warnings(pairs, { to = 'fr', terms = [], memory = [] } = {}) {
  const languages = { source: 'en', target: to };
  const others = pairs.map(([source, target], id) => ({ id, source: tagged(source), target: tagged(target) }));
  const base = new ExampleBase(buildBase(memory.map((pair, at) => exampleOf(at + 1, pair))));
  const found = checkSegments(others, { languages, termbase: new Termbase(terms.map(termOf), languages), others });
  return settle(found, (excuses) => attested(base, excuses));
}

const keys = async (source, target, options) => (await warnings([[source, target]], options))[0].map(({ key }) => key);

/** Each line is `source | target | the keys of its warnings`, with `_` for a no-break space. */
const cases = (title, options, lines) =>
  describe(title, () => {
    const rows = lines.trim().split(/\n\s*/);
    it.each(rows)('%s', async (row) => {
      const [source, target, ...expected] = row.replaceAll('_', '\u00a0').split(' | ');
      expect(await keys(source, target, options)).toEqual(expected);
    });
  });

cases(
  'tags',
  {},
  `
  <1>Red</1> <2>door</2> | <2>Porte</2> <1>rouge</1>
  <1>Red</1> door<2/> | Porte <1>rouge</1> | tags: missing 2/
  <1>Red</1> door | </1>Porte<1> rouge | tags: order 1
  <1>Red</1> <2>door</2> | <1>Porte <2>très</1> rouge</2> | tags: order 1
  <1>Red</1> door | Porte rouge<1></1> | tags: empty 1
  <1>Red</1> door | Porte<1> </1>rouge | tags: empty 1
  <1>Red</1> door<2/> | Porte rouge<1><2/></1> | tags: empty 1
  <1><2/></1>Red door | <1></1><2/>Porte rouge | tags: empty 1
  Red door | Porte<3/> rouge | tags: extra 3/
`,
);

cases(
  'placeholders',
  {},
  `
  Copy %s to %d | Vers %2$d, copier %1$s
  Copy %s to %d | Vers %d, copier %s | placeholders: order
  Copy %s to %s | Copier %s | placeholders: missing %s
  Hello {name} | Bonjour {nom} | placeholders: missing {name} | placeholders: extra {nom}
  {0} or {0} again | Encore {0}
  See <a title="Help">this</a> | Voir <a title="Aide">ceci</a>
  Go to https://example.org/a | Allez sur https://example.org/b | placeholders: missing https://example.org/a | placeholders: extra https://example.org/b
  Use --force | Utilisez --forcer | placeholders: missing --force
  100% sure | Sûr à 100_%
  Error.~%Unable to open | Erreur.~%Impossible d’ouvrir
`,
);

cases(
  'numbers',
  {},
  `
  Add 1,500.50 g | Ajoutez 1_500,5 g
  Add 1,500 g | Ajoutez 1.500 g
  Add 1,500 g | Ajoutez 1,500 g | numbers: format 1,500
  Add 1.5 g | Ajoutez 15 g | numbers: 1.5 as 15
  Add 1.5 g | Ajoutez 5,1 g | numbers: 1.5 as 5.1
  Add 1,000,000 g | Ajoutez 100_000 g | numbers: 1000000 as 100000
  Wait 20 minutes | Attendez | numbers: missing 20
  Wait 3 or 15 minutes | Attendez trois ou quinze minutes
  On 2019-03-08 | Le 8 mars 2019
  On 03/08/2019 | Le 08.03.2019
  At 5:30 p.m. today | Aujourd’hui à 17_h_30
  In 2003/04 and the 1990s | En 2003/2004 et dans les années 90
  The 19th century | Le XIXe siècle
  Version 2.4.1 | La version 2.4.2 | numbers: 2.4.1 as 2.4.2
  Version 2.4.4 | La version 2.4.2 | numbers: 2.4.4 as 2.4.2
  Keep at -18 °C | Conservez à 18 °C | numbers: sign 18
  Keep at 18 °C | Conservez à -18 °C | numbers: added sign 18
  Keep at 5-8 °C | Conservez à 5–8 °C
  Take 2 tablets every 8 hours | Prenez 8 comprimés toutes les 2 heures | numbers: swapped 2 8
  Take 5 mg for 10 days | Pendant 10 jours, prenez 5 mg
  Count from 5 to 10 | Comptez de 10 à 5 | numbers: swapped 5 10
  Mix 5 ml with 5 ml of water | Mélangez 5 ml avec de l’eau | numbers: missing 5
  Take 5 mg | Prenez 5 g | numbers: unit 5
  Wages fell by 5 | Les salaires ont baissé de 5 % | numbers: added percent 5
  Wages fell by 5% | Les salaires ont baissé de 5 | numbers: percent 5
  Wages fell by 5 or 6% | Les salaires ont baissé de 5 % ou 6 %
  See note 4, p. 100 | Voir la note 4 p. 100
  Take 5 mg/kg | Prenez 5 mg/ml | numbers: divisor 5
  Pay $1.5bn | Payez 1,5 milliard de dollars
  Add 1/2 cup | Ajoutez ½ tasse
  Pay $5 million | Payez 5 millions de dollars
  Heat to 425 °F | Chauffez à 425 °C | numbers: unit 425
  Pay $20 | Payez 20 € | numbers: unit 20
  Pay $20 | Payez 20 dollars
  Pay 2 billion | Payez 2 billions | numbers: 2000000000 as 2000000000000
  Wait twelve minutes | Attendez 21 minutes | numbers: 12 as 21
  Come at 9:15 PM | Venez à 9 h 15 | numbers: 21:15:00 as 9:15:00
  By 3 May 2020 | Avant le 3 mars 2020 | numbers: 2020-5-3 as 2020-3-3
  By 04/07/2022 | Avant le 04/07/2022 | numbers: order 04/07/2022
`,
);
cases(
  'numbers in a language that Electron has no data for',
  { to: 'is' },
  `
  Add 1,500 ml | Bætið við 1.500 ml
  Add 1,500 ml | Bætið við 1,500 ml | numbers: format 1,500
`,
);
cases('numbers in other digits', { to: 'ar' }, 'Wait 25 minutes? | انتظر ٢٥ دقيقة؟');

cases(
  'terms',
  {
    terms: [
      'safety valve = soupape de sûreté',
      'safety valve ≠ valve',
      'copy = copier',
      'horse = cheval',
      'MP3 = baladeur',
      '≠ svp',
    ],
  },
  `
  Two safety valves | Deux soupapes de sûreté
  The safety valve | La soupape principale de sûreté
  The safety valve | La soupape | terms: missing safety valve
  The safety valve | Les valves | terms: forbidden valve
  The valve | La valve
  She copies horses | Elle copie des chevaux
  It was copied | Cela fut reproduit | terms: missing copy
  The copier and the x86 | La machine et le x86
  Wait | Attendez svp | terms: forbidden svp
`,
);
cases(
  'terms in compounds',
  { to: 'de', terms: ['valve = Ventil', 'tree = Baum'] },
  `
  The safety valves | Die Sicherheitsventile
  The trees | Die Bäume
  The valve | Der Hahn | terms: missing valve
`,
);
cases(
  'Chinese',
  { to: 'zh', terms: ['file = 文件'] },
  `
  Open 2 files? | 打开两个文件夹？
  Open the file: | 打开文档： | terms: missing file
  Save as... | 另存为…(&A)
`,
);

cases(
  'end punctuation',
  {},
  `
  Close it. | Fermez-le | punctuation: a full stop as none
  Close it? | Fermez-le. | punctuation: a question mark as a full stop
  Say "stop." | Dites «_arrêtez_».
  Plates and so on | Assiettes, etc.
  Open... | Ouvrir…
`,
);

cases(
  'spaces in French',
  {},
  `
  Note: hot! | Remarque_: chaud\u202f!
  Note: hot | Remarque : chaud
  Note: hot | Remarque: chaud | spaces: no-break :
  %s: hot at 10:30 | %s: chaud à 10:30
  Hot, wet | Chaud , humide | spaces: before ,
  Hot, wet | Chaud,humide | spaces: after ,
  Very hot | Très  chaud | spaces: double
  Of air | D’ air | spaces: elision
  Until then | Jusqu' alors | spaces: elision
  The 'd' key | La touche 'd' seule
  The 'add' key | La touche 'and' seule
  Very hot | Très chaud_ | spaces: ends
  Press "Go" | Appuyez sur «Marche» | spaces: guillemets
`,
);
cases('spaces in Canada', { to: 'fr-CA' }, 'Note: hot! | Remarque_: chaud!');
cases('spaces in German', { to: 'de' }, 'Hot? | Heiß_? | spaces: before ?');

cases(
  'doubled and untranslated words',
  {},
  `
  Close the door | Fermez la la porte | doubled: la
  We get up | Nous nous levons
  Very very hot | Très très chaud
  Close the door | Close the door | untranslated: copy
  PDF 2 | PDF 2
  Then close the door of the oven | Puis close the door of the four | untranslated: close the door of the
  Click "do not ask me again" | Cliquez sur «_do not ask me again_»
`,
);

it.each([
  ['Note: very <1>hot</1>!', ' Remarque: très  <1>chaud</1>!', 'Remarque_: très <1>chaud</1>_!'],
  ['Press "Go", then wait ', 'Pressez «Marche», puis attendez', 'Pressez «_Marche_», puis attendez '],
  ['Hot, cold, warm', 'Chaud , froid,tiède', 'Chaud, froid, tiède'],
  ['Close <1>the door</1>', 'Fermez la <1>la la porte</1>', 'Fermez la<1> porte</1>'],
])('fixes the spaces and doubled words for %s', async (source, target, expected) => {
  const [found] = await warnings([[source, target]]);
  expect(fixed(tagged(target), found)).toEqual(tagged(expected.replaceAll('_', '\u00a0')));
});

describe('the memory', () => {
  it('attests a doubled word, but not by the very segment, nor by a rare slip', async () => {
    const pair = ['Have it done', 'Le faire faire'];
    expect(await keys(...pair, { memory: [['Have one made', 'En faire faire un']] })).toEqual([]);
    expect(await keys(...pair, { memory: [pair] })).toEqual(['doubled: faire']);
    const memory = [['a', 'En faire faire un'], ...Array(400).fill(['do', 'faire'])];
    expect(await keys(...pair, { memory })).toEqual(['doubled: faire']);
  });

  it('attests words that stay as they are', async () => {
    expect(await keys('Options', 'Options', { memory: [['More options', 'Plus d’options']] })).toEqual([]);
    expect(await keys('Options', 'Options', { memory: [['Options', 'Réglages']] })).toEqual(['untranslated: copy']);
  });

  it('sets the space before a French colon', async () => {
    const memory = (space) => Array(6).fill(['Note: a', `Note${space}: a`]);
    expect(await keys('Tip: go', 'Conseil : allez', { memory: memory('\u00a0') })).toEqual(['spaces: no-break :']);
    expect(await keys('Tip: go', 'Conseil: allez', { memory: memory('') })).toEqual([]);
    expect(await keys('Tip: go', 'Conseil\u00a0: allez', { memory: memory(' ') })).toEqual([]);
  });
});

it('finds inconsistency both ways', async () => {
  const pairs = [
    ['Open', 'Ouvrir'],
    ['Open', 'Ouvert'],
    ['Unlock', 'Ouvrir'],
    ['Save', 'Sauver'],
    ['&save', 'Sauver'],
  ];
  expect((await warnings(pairs)).map((all) => all.map(({ key, other }) => `${key} ${other}`))).toEqual([
    ['consistency: same source 1', 'consistency: same translation 2'],
    ['consistency: same source 0'],
    ['consistency: same translation 0'],
    [],
    [],
  ]);
});

it('marks only ranges of the texts, whatever they hold', async () => {
  const piece = fc.constantFrom(...'la|valve|1|,5| |\u00a0|.|:|«|»|%s|%<|%>|~|-|😀|文|٣|<b>|\n|_'.split('|'));
  const text = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(text, text, async (source, target) => {
      const [found] = await warnings([[source, target]], { terms: ['valve = la', '≠ valve'] });
      for (const [side, { length }] of Object.entries({ source, target })) {
        for (const { start, end } of found.flatMap((warning) => warning[side])) {
          expect(start >= 0 && start < end && end <= length).toBe(true);
        }
      }
    }),
    { numRuns: 300 },
  );
});
