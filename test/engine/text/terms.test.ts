import { expect, test } from 'vitest';
import { Termbase, usesOf, wrongUsesOf } from '../../../src-main/engine/text/terms.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const tokens = (text) => tokenise(plainSegment(text));
const found = (language, sources, text) =>
  new Termbase(
    sources.map((source) => ({ source, target: 'x', status: 'approved' })),
    { source: language, target: 'und' },
  )
    .find(tokens(text))
    .map(({ term, start, end }) => `${term.source} ${start}-${end}`);

test.each(['en', 'und'])('terms are found in inflected forms, and the longest wins (%s)', (language) => {
  const terms = ['valve', 'safety valve', 'tap', 'battery'];
  expect(found(language, terms, 'the safety valves and one valve')).toEqual(['safety valve 1-3', 'valve 5-6']);
  expect(found(language, terms, 'two taps and batteries')).toEqual(['tap 1-2', 'battery 3-4']);
  expect(found(language, terms, 'value battle')).toEqual([]);
});

test.each([
  ['en', 'box', 'boxes'],
  ['en', 'lens', 'lenses'],
  ['en', 'close', 'closed'],
  ['fr', 'écrou', 'écrous'],
  ['fr', 'tuyau', 'tuyaux'],
  ['fr', 'cœur', 'coeurs'],
  ['es', 'línea', 'líneas'],
  ['de', 'Knopf', 'Knöpfe'],
  ['de', 'Regel', 'Regeln'],
  ['de', 'Größe', 'GRÖSSE'],
  ['en', 'mouse', 'mice'],
  ['en', 'shelf', 'shelves'],
  ['en', 'analysis', 'analyses'],
  ['en', 'plug', 'plugged'],
  ['en', 'MP3', 'ＭＰ３'],
  ['fr', 'canal', 'canaux'],
  ['es', 'luz', 'luces'],
  ['pt', 'botão', 'botões'],
  ['it', 'disco', 'dischi'],
  ['nl', 'knop', 'knoppen'],
  ['sv', 'ventil', 'ventilerna'],
  ['ru', 'окно', 'окон'],
  ['ru', 'замок', 'замком'],
  ['ru', 'учётная', 'учетную'],
  ['uk', 'кнопка', 'кнопці'],
  ['pl', 'zawór', 'zaworze'],
  ['pl', 'śruba', 'śrubę'],
  ['cs', 'okno', 'oken'],
  ['hr', 'ventil', 'ventilom'],
  ['bg', 'клапан', 'клапаните'],
  ['el', 'βαλβίδα', 'βαλβίδων'],
  ['tr', 'kapak', 'kapağı'],
  ['tr', 'vana', 'vanalarından'],
  ['fi', 'venttiili', 'venttiilissä'],
  ['ko', '창', '창을'],
  ['ko', '밸브', '밸브에서는'],
  ['ko', '파일', '파일로'],
  ['ko', 'USB', 'USB를'],
  ['ar', 'صمام', 'وبالصمامات'],
  ['ar', 'المضخة', 'للمضخات'],
  ['he', 'שסתום', 'והשסתומים'],
])('in %s, the term %s is found as %s', (language, term, text) => {
  expect(found(language, [term], text)).toEqual([`${term} 0-1`]);
});

test.each([
  ['plane', 'plant'],
  ['mode', 'model'],
  ['code', 'codec'],
  ['print', 'printer'],
  ['MP3', 'x86'],
  ['type 1', 'type 2'],
])('the term %s is not found in %s', (term, text) => {
  expect(found('en', [term], text)).toEqual([]);
});

test.each([
  ['en', 'port', 'portal'],
  ['en', 'house', 'the housing'],
  ['en', 'tap', 'taped'],
  ['fr', 'port', 'porte portail'],
  ['fr', 'côte', 'côté'],
  ['es', 'puerto', 'puerta'],
  ['de', 'Leiter', 'Leitung'],
  ['de', 'Schraube', 'Schrauber'],
  ['ru', 'карта', 'картина картон'],
  ['pl', 'port', 'portal'],
  ['ko', '창', '창고를 창문 창가'],
  ['ar', 'باب', 'شباب'],
])('in %s, the term %s is not in "%s"', (language, term, text) => {
  expect(found(language, [term], text)).toEqual([]);
});

test.each([
  ['de', 'rote Taste', 'roten Tasten'],
  ['ru', 'красная кнопка', 'красных кнопок'],
  ['pl', 'czerwona lampa', 'czerwonej lampie'],
  ['ar', 'صمام أمان', 'صمامات الأمان'],
  ['ko', '안전 장치', '안전 장치가'],
])('in %s, the words of %s agree in "%s"', (language, term, text) => {
  expect(found(language, [term], text)).toEqual([`${term} 0-2`]);
});

test('a longer term with another number does not hide a shorter one', () => {
  expect(found('en', ['valve', 'valve 2'], 'valve 3')).toEqual(['valve 0-1']);
});

test('a forbidden word is wrong except within an approved translation', () => {
  const terms = [
    { source: 'dryer', target: 'sèche-linge', status: 'approved' },
    { source: 'dryer', target: 'linge', status: 'forbidden' },
  ];
  const hits = new Termbase(terms, { source: 'en', target: 'fr' }).find(tokens('dryer'));
  const target = tokens('sèche-linge et linges');
  expect(usesOf(hits[1].term, target)).toHaveLength(2);
  expect(wrongUsesOf(hits[1].term, hits, target)).toEqual([{ start: 4, end: 5 }]);
});
