import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { previewFile } from '../../src-main/memory/import/preview.ts';
import { temporaryFolder } from '../support/folder.ts';
import { contents, imported } from '../support/importing.ts';

const PAIRS = [
  ['Open the door slowly.', 'Ouvrez la porte lentement.'],
  ['Close the window before you leave.', 'Fermez la fenêtre avant de partir.'],
  ['The water is too hot.', 'L’eau est trop chaude.'],
  ['Wait until the light goes out.', 'Attendez que le voyant s’éteigne.'],
];
const lines = (rows: string[][]) => rows.map((row) => row.join(';')).join('\n');
const FORWARD = lines(PAIRS);
const BACKWARD = lines(PAIRS.map((pair) => pair.toReversed()));

describe('headings', () => {
  // These pairs show no language, so the headings alone decide.
  test.each([
    'French translation;English source',
    'Traduction;Original',
    'CIBLE;SOURCE',
    'Texte cible;Texte d’origine',
    'Traduction française;Texte en anglais',
    'Zieltext;Ausgangstext',
    'Französische Übersetzung;Englischer Text',
    'Traducción;Texto de origen',
    'Tradução;Texto original',
    'Testo di arrivo;Testo di partenza',
    'Doeltekst;Brontekst',
    'Tłumaczenie;Tekst źródłowy',
    'Перевод;Исходный текст',
    'На французском;На английском',
    '译文;原文',
    '法文译文;英文原文',
    '訳文;原文',
    '번역문;원문',
    'الترجمة;النص الأصلي',
    'text_fr;text_en',
    'targetText;sourceText',
    'FR text;EN text',
    'Target [fr-FR];Source [en-US]',
    'fra;eng',
    'Frz.;Engl.',
    'Fr.;Angl.',
    'Franz;Engl',
    'Term (Frz.);Term (Engl.)',
    'F;E',
    'FR;GB',
    '🇫🇷;🇺🇸',
    'Trad.;Orig.',
    'French (reviewed by Acme);English master copy',
    'Traduction;Terme',
    'Reference;Source',
    'French;Source',
    'French description;English description',
    'English-French glossary\nClient:;Acme\nSource language:;English\n\nCible;Source',
    'Target;Source\nfr;en',
    'French;English\nFrançais;Anglais',
  ])('%j is a header with French first', async (header) => {
    const { pairs, report } = await imported('a.csv', `${header}\n2 kg;4 lb\n3 kg;7 lb`);
    expect(pairs.flat()).toEqual(['4 lb', '2 kg', '7 lb', '3 kg']);
    expect(report.warnings).toEqual([]);
  });

  test.each(['Source;Cible', 'Column1;Column2', 'Term;Translation'])('%j is no example', async (header) => {
    expect((await imported('a.csv', `${header}\n${FORWARD}`)).pairs).toEqual(PAIRS);
  });

  test.each([
    'English;Anglais',
    'Target;Cible',
    'Open source;Code source ouvert',
    'Translate into English;Traduire en anglais',
    'Status;Statut',
    'Do you speak English?;Parlez-vous français ?',
    'No;Non',
    'Jan.;Janv.',
    'Inc.;Ltée',
    'End.;Fin.',
  ])('%j is a pair', async (first) => {
    expect((await imported('a.csv', `${first}\n${FORWARD}`)).pairs).toEqual([first.split(';'), ...PAIRS]);
  });

  test('unknown ones are asked about above a glossary, unless they are a pair', async () => {
    const glossary = 'door;porte\nvalve;vanne\nwindow;fenêtre';
    for (const first of ['Question;Answer', 'SL;TL', 'From;To']) {
      await expect(imported('a.csv', `${first}\n${glossary}`)).rejects.toMatchObject({ code: 'first-row' });
    }
    expect((await imported('a.csv', `Wednesday;Mercredi\n${glossary}`)).pairs).toHaveLength(4);
  });

  test('columns that speak of the texts are not taken for them', async () => {
    const header = 'Source file;Source language;Target language;Source;Target comment;Target;Translated by;Définition';
    const { examples } = await imported('a.csv', `${header}\na.txt;en;fr;Open;short;Ouvrir;ann;verb`);
    expect(examples).toMatchObject([
      {
        source: { text: 'Open' },
        target: { text: 'Ouvrir' },
        metadata: { createdBy: 'ann', notes: ['short', 'verb'] },
      },
    ]);
  });

  test('a region in words tells two forms of a language apart', async () => {
    const text = 'English;French (France);French (Canada)\nemail;e-mail;courriel';
    expect((await imported('a.csv', text, { to: 'fr-CA' })).pairs).toEqual([['email', 'courriel']]);
  });

  test('a new memory takes its direction from them', async () => {
    const text = `French translation;English source\n${BACKWARD}`;
    expect(await imported('a.csv', text, { from: undefined, to: undefined })).toMatchObject({
      languages: { source: 'en', target: 'fr' },
      pairs: PAIRS,
    });
  });

  test('are read in a workbook, and beside chosen columns', async () => {
    const rows = [['Traduction', 'Original'], ...PAIRS.map((pair) => pair.toReversed())];
    expect((await imported('a.xlsx', await writeWorkbook(rows).toBuffer())).pairs).toEqual(PAIRS);
    const { pairs } = await imported('a.csv', 'Key;Theirs;Ours\n1;Ouvrir;Open', { columns: [2, 1] });
    expect(pairs).toEqual([['Open', 'Ouvrir']]);
  });

  test('of a later sheet hold, whatever columns are chosen for the first', async () => {
    const sheets = [
      { sheet: 'One', data: [['Title'], ['en', 'fr'], PAIRS[0]] },
      { sheet: 'Two', data: [['fr', 'en'], PAIRS[1].toReversed()] },
    ];
    const { pairs } = await imported('a.xlsx', await writeWorkbook(sheets).toBuffer(), {
      columns: [0, 1],
      firstRow: 3,
    });
    expect(pairs).toEqual(PAIRS.slice(0, 2));
  });

  test.each(['Term;Terme', 'English;Our wording', 'Source;Their text', 'Before;After', 'L1;L2'])(
    '%j is asked about',
    async (first) => {
      const text = `${first}\n${FORWARD}`;
      await expect(imported('a.csv', text)).rejects.toThrow(/headings or a pair in row 1.*as in 2 or else 1/);
      expect((await imported('a.csv', text, { firstRow: 2 })).pairs).toEqual(PAIRS);
      expect((await imported('a.csv', text, { firstRow: 1 })).pairs).toEqual([first.split(';'), ...PAIRS]);
    },
  );
});

describe('the text of the columns', () => {
  test.each(['', 'Source;Target\n'])('turns a table under %j, and the report says so', async (header) => {
    const { pairs, report } = await imported('a.csv', header + BACKWARD);
    expect(pairs).toEqual(PAIRS);
    expect(report.warnings).toMatchObject([{ reason: expect.stringMatching(/column 1 seems to be in French/) }]);
  });

  test('turns JSON lines and line-aligned texts too', async () => {
    const json = PAIRS.map(([target, source]) => JSON.stringify({ source, target })).join('\n');
    expect((await imported('a.jsonl', json)).pairs).toEqual(PAIRS);
    const { file } = temporaryFolder();
    const files = [1, 0].map((side) => ({ path: file(`${side}.txt`, PAIRS.map((pair) => pair[side]).join('\n')) }));
    expect((await imported('unused', '', { files, parallel: true })).pairs).toEqual(PAIRS);
  });

  test.each([
    ['headings that it contradicts', `English;French\n${BACKWARD}`, PAIRS],
    [
      'too little of it',
      'fenêtre;window\nchaussure;shoe',
      [
        ['window', 'fenêtre'],
        ['shoe', 'chaussure'],
      ],
    ],
  ])('leaves the user to decide, given %s', async (_, text, pairs) => {
    await expect(imported('a.csv', text)).rejects.toThrow(/other way round.*as in 2,1 or else 1,2/);
    expect((await imported('a.csv', text, { columns: [1, 0] })).pairs).toEqual(pairs);
    const file = { name: 'a.csv', path: temporaryFolder().file('a.csv', text) };
    const { doubt } = await previewFile({ file, languages: { source: 'en', target: 'fr' } });
    expect(doubt).toMatch(/column 1 seems to be in French\.$/);
  });

  test('keeps a third language out, unless the user insists', async () => {
    await expect(imported('a.csv', FORWARD, { to: 'de' })).rejects.toThrow(/column 2 seems to be in French/);
    expect((await imported('a.csv', FORWARD, { to: 'de', columns: [0, 1] })).pairs).toEqual(PAIRS);
  });
});

describe('the status of a term', () => {
  const statuses = async (name: string, text: string, options = {}) => {
    const { terms } = await imported(name, text, { terms: true, ...options });
    return Object.fromEntries(terms.map(({ target, status }) => [target, status]));
  };

  test.each([
    'en;fr;Usage\n',
    'Anglais;Français;Statut\n',
    'en;fr;État du terme\n',
    'en;fr;Verdict\n',
    'en;fr;Note\n',
    '',
  ])('is found under %j', async (header) => {
    const found = await statuses('a.csv', `${header}door;porte;preferred\ndoor;portail;forbidden`);
    expect(found).toEqual({ porte: 'approved', portail: 'forbidden' });
  });

  test.each([
    ['forbidden', ['à ne pas utiliser', 'DO NOT USE', 'Déconseillée', 'nicht verwenden', 'No usar', 'da evitare']],
    ['forbidden', ['notRecommended', 'Deprecated since 2020', 'Не использовать', '禁用', '使用禁止']],
    ['approved', ['', 'Preferred term', 'Validé', 'à utiliser', 'Bevorzugt', 'OK', 'admittedTerm-admn-sts', '首选']],
    [undefined, ['draft', 'Approval pending', 'validation en cours', 'not forbidden', 'approved?', 'B2', 'no']],
  ])('is %s for %j', async (status, values) => {
    const rows = values.map((value, at) => `${at};${at} kg;${value}`);
    const { terms, skipped } = await imported('a.csv', `en;fr;Statut\n${rows.join('\n')}`, { terms: true });
    expect(terms.map((term) => term.status)).toEqual(status ? values.map(() => status) : []);
    expect(Object.values(skipped)).toEqual(status ? [] : [values.length]);
  });

  test.each([
    'en;fr;Forbidden\ndoor;porte;\ndoor;portail;x',
    'en;fr;Forbidden\ndoor;porte;no\ndoor;huis;maybe\ndoor;portail;yes',
    'en;fr;Type\ndoor;porte;preferred\ndoor;huis;rare\ndoor;lourde;slang\ndoor;entrée;vague\ndoor;portail;banned',
    'en;fr;Field;Status\ndoor;porte;legal;Approved by Ann\ndoor;portail;legal;Do not use this term',
    'en;fr;Do not use\ndoor;porte;portail',
    'English;French (preferred);French (forbidden)\ndoor;porte;portail',
    'en;fr;Approved\ndoor;porte;yes\ndoor;huis;no\ndoor;portail;rejected',
    'en;Status;fr;Status\ndoor;deprecated;porte;preferred\ndoor;preferred;portail;deprecated',
    'en;fr;Usage\ndoor;porte;Do not use portail for this\ndoor;portail;Deprecated, use porte in its place',
    'en;fr;Status\ndoor;porte;\ndoor;portail;approved\ndoor;portail;forbidden',
    `en;fr;X\n${'door;porte;\n'.repeat(60)}door;portail;interdit`,
  ])('is read from %j', async (text) => {
    expect(await statuses('a.csv', text)).toEqual({ porte: 'approved', portail: 'forbidden' });
  });

  test('is read from the column that the user names', async () => {
    const text = 'Theirs;Ours;Verdict\nporte;door;\nportail;door;hmm';
    expect(await statuses('a.csv', text, { columns: [1, 0], firstRow: 2, fields: [['status', 2]] })).toEqual({
      porte: 'approved',
    });
  });

  test('keeps a forbidden row out of the examples', async () => {
    const { pairs } = await imported('a.csv', 'en;fr;Usage\ndoor;porte;\ndoor;portail;forbidden');
    expect(pairs).toEqual([['door', 'porte']]);
  });

  test('is never taken for approved in TBX unless it says so', async () => {
    const fields = {
      porte: '<termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>',
      entrée: '<termNote type="partOfSpeech">noun</termNote><termNote type="forbidden">false</termNote>',
      portail: '<descripGrp><descrip type="Status">à ne pas utiliser</descrip></descripGrp>',
      portillon: '<termNote type="forbidden">true</termNote>',
      huis: '<termNote type="normativeAuthorization">proposedTerm</termNote>',
    };
    const tigs = Object.entries(fields).map(([term, field]) => `<tig><term>${term}</term>${field}</tig>`);
    const entry = `<langSet xml:lang="en"><tig><term>door</term></tig></langSet><langSet xml:lang="fr">${tigs.join('')}</langSet>`;
    expect(
      await statuses('a.tbx', `<martif><text><body><termEntry>${entry}</termEntry></body></text></martif>`),
    ).toEqual({
      porte: 'approved',
      entrée: 'approved',
      portail: 'forbidden',
      portillon: 'forbidden',
    });
  });
});

test('merged terms keep all their notes, within a file and across two', async () => {
  const { memory } = await imported('a.csv', 'en;fr;Note\ndoor;porte;Of a room\ndoor;porte;Of a car', { terms: true });
  const path = temporaryFolder().file('b.csv', 'en;fr;Note\ndoor;porte;Of a car\ndoor;porte;Of an oven');
  await importFiles({ memory, files: [{ path }], terms: true });
  expect(contents(memory).terms).toMatchObject([{ note: 'Of a room\nOf a car\nOf an oven' }]);
});
