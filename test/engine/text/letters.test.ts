import { expect, test } from 'vitest';
import { matchScore } from '../../../src-main/engine/corpus/fuzzy/match-score.ts';
import { sentenceRanges } from '../../../src-main/engine/text/sentences.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { capitalise, upperCase } from '../../../src-shared/casing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, pairsOf, translate } from '../../support/engine.ts';

async function engineIn(source, target, lines) {
  const engine = await engineOf(pairsOf(lines));
  engine.setLanguages({ source, target });
  return engine;
}

test.each([
  ['tr', 'ılık içecek', 'Ilık içecek', 'ILIK İÇECEK'],
  ['az-Latn', 'iş', 'İş', 'İŞ'],
  ['el', 'όροι ή προϊόν', 'Όροι ή προϊόν', 'ΟΡΟΙ Ή ΠΡΟΪΟΝ'],
  ['de', 'größe', 'Größe', 'GRÖSSE'],
  ['nl', 'ijs', 'IJs', 'IJS'],
  ['en', '(it)', '(It)', '(IT)'],
])('capitals in %s', (language, text, first, all) => {
  expect([capitalise(text, language), upperCase(text, language)]).toEqual([first, all]);
});

test.each([
  ['tr', 'Işığı şimdi kapatın.', 'IŞIĞI ŞİMDİ KAPATIN.', 99],
  ['tr', 'İlk ışık', 'ilk Işık', 99],
  ['tr', 'sinir aşıldı', 'SINIR AŞILDI', 50],
  ['tr', 'sinir aşıldı', 'sınır aşıldı', 50],
  ['el', 'Οδηγίες ασφαλείας', 'ΟΔΗΓΙΕΣ ΑΣΦΑΛΕΙΑΣ', 99],
  ['el', 'πότε έρχεται', 'ποτέ έρχεται', 50],
  ['de', 'Die große Tür', 'DIE GROSSE TÜR', 99],
  ['de', 'Die große Tür', 'DIE GROẞE TÜR', 99],
  ['de', 'die Maße', 'die Masse', 50],
  ['ja', 'USBケーブルを接続', 'ＵＳＢｹｰﾌﾞﾙを接続', 99],
  ['ja', 'MP3を再生', 'ＭＰ３を再生', 99],
  ['en', "Don't go, you're late", "DON'T GO, YOU'RE LATE", 99],
])('in %s, "%s" matches "%s" at %i, either way round', async (language, one, other, score) => {
  for (const [stored, asked] of [
    [one, other],
    [other, one],
  ]) {
    const engine = await engineIn(language, 'en', `${stored} | x`);
    engine.add(exampleOf(2, [stored, 'y']));
    const scores = engine.match(plainSegment(asked), { min: 1, top: 2 }).map((match) => match.score);
    expect([...scores, matchScore(plainSegment(stored), plainSegment(asked), language)]).toEqual([score, score, score]);
  }
});

test('tokens keep the width in which they were written', () => {
  const tokens = tokenise(plainSegment('ﾊﾟｽﾜｰﾄﾞを１２．５回'));
  expect(tokens.map(({ text }) => text)).toEqual(['ﾊﾟｽﾜｰﾄﾞ', 'を', '１２．５', '回']);
  expect(tokens[0].key).toBe('パスワード');
});

const DOORS = `
  Open the door. | Ouvrez la porte.
  Close the door. | Fermez la porte.
  Do not open the valve. | Ne pas ouvrir la vanne.
  Close the valve. | Fermez la vanne.
  do not open | ne pas ouvrir
  you are ready | vous êtes prêt
  warning | attention
  home | accueil
  when | quand`;

test.each(['best', 'ebmt', 'smt', 'hiero'])('%s translates capitals and contractions', async (name) => {
  const engine = await engineIn('en', 'fr', DOORS);
  const of = (text) => translate(engine, text, name);
  expect(of('OPEN THE DOOR')).toBe('OUVREZ LA PORTE');
  expect(of('WARNING')).toBe('ATTENTION');
  expect(of('WARNING: close the door.')).toMatch(/^ATTENTION ?: fermez la porte/);
  if (name === 'best') expect(of('Open the HOME door.')).toContain('HOME');
  expect(of("Close the door when you're ready.")).toBe('Fermez la porte quand vous êtes prêt.');
  expect(of('Don’t open the door.')).toBe('Ne pas ouvrir la porte.');
  expect(of("Close the door when they've left O'Hara.")).toMatch(/they've.*O'Hara/);
});

test('a source in capitals is read by the rules of its language', async () => {
  const turkish = await engineIn('tr', 'en', 'sınır | border\nsinir | nerve\nkapısı | gate');
  expect([translate(turkish, 'SINIR KAPISI'), translate(turkish, 'SİNİR KAPISI')]).toEqual([
    'BORDER GATE',
    'NERVE GATE',
  ]);
  expect(translate(await engineIn('de', 'en', 'große | large\nStraße | road'), 'GROSSE STRASSE')).toBe('LARGE ROAD');
  expect(translate(await engineIn('fr', 'en', 'état | state\ngénéral | general'), 'ETAT GENERAL')).toContain('STATE');
});

test('the target gets its own capitals and widths', async () => {
  const turkish = await engineIn('en', 'tr', 'Light | Işık\nSettings | Ayarları');
  turkish.setTerms([{ source: 'contact', target: 'iletişim', status: 'approved' }]);
  expect(translate(turkish, 'LIGHT CONTACT SETTINGS')).toBe('IŞIK İLETİŞİM AYARLARI');
  expect(translate(turkish, 'Contact light')).toBe('İletişim ışık');
  const japanese = await engineIn(
    'en',
    'ja',
    'Go to step 3. | 手順３に進みます。\nRepeat step 5. | 手順５を繰り返します。',
  );
  expect(translate(japanese, 'Go to step 8.')).toBe('手順８に進みます。');
});

test.each([
  ['ru', 'См. рис. 2 и табл. 4.|Офис в г. Москве, ул. Садовая, д. 5, т. е. Центр.|Это было в 2020 г.|Затем мы ушли.'],
  ['ru', 'Длина 5 см.|Ширина больше.'],
  ['ru', 'Подробнее см. Приложение ниже.|Всего 5 тыс. руб.|Оплата завтра.'],
  ['uk', 'Див. табл. 3 на вул. Шевченка.|Офіс у м. Київ.'],
  ['bg', 'Вж. чл. 5, ал. 2 на ул. Витоша.|Край.'],
  ['pl', 'Biuro jest przy ul. Długiej, zob. rys. 3.|Mamy np. Windows.|Mam 5.|Reszta jutro.'],
  ['cs', 'Viz obr. 2, např. Praha.|Přijde Ing. Novák.'],
  ['el', 'Βλ. σελ. 4, π.χ. Αθήνα.|Ο κ. Παππάς ήρθε.'],
  ['sv', 'Vi ses kl. 14 i t.ex. Malmö.|Välkommen.'],
  ['nb', 'Se f.eks. Oslo.|Takk.'],
  ['fi', 'Katso esim. Helsinki.|Kiitos.'],
  ['hu', 'Lásd pl. Budapest.|Köszönöm.'],
  ['tr', 'Bkz. Şekil 3 altta.|Doç. Dr. Kaya geldi.'],
  ['ro', 'Vezi alin. 2 pe str. Unirii.|Gata.'],
])('sentences in %s: %s', (language, marked) => {
  const text = marked.replaceAll('|', ' ');
  expect(sentenceRanges(text, language).map(({ start, end }) => text.slice(start, end))).toEqual(marked.split('|'));
});
