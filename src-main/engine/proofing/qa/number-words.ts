const ROMAN = 'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI'.split(' ');

/** The numbers that are commonly written as one word. */
const VALUES = [...Array.from({ length: 21 }, (_, value) => value), 30, 40, 50, 60, 70, 80, 90, 100, 1000];

/** For each of the values, the beginnings of its words: cardinals, ordinals and a few others. `$` ends a word. */
const WORDS: Record<string, string> = {
  en: `zero|no$|null one|first|single|once|an?$ two|second|twice|both|double three|third|triple four five|fifth six
    seven eight nine|ninth ten$|tenth eleven twel thirteen fourteen fifteen sixteen seventeen eighteen nineteen twent
    thirt[yi] fort[yi] fift[yi] sixt[yi] sevent[yi] eight[yi] ninet[yi] hundred thousand`,
  fr: `zéro|nul|aucun une?$|premi|seul deux|second|double trois|triple|tiers quatr cinq six sept$|septi huit neu[fv] dix
    onz douz treiz quatorz quinz seiz dix-sept dix-huit dix-neu vingt trent quarant cinquant soixant soixante-dix|septant
    quatre-vingt quatre-vingt-dix|nonant cents?$|centaine mille|millier`,
  de: `null|kein ein(?:e[mnrs]?|s|mal)?$|erst zwei|beide|doppel drei|dritt vier fünf sechs sieb acht neun zehn elf zwölf
    dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig
    achtzig neunzig hundert tausend`,
  es: `cero|nul|ning un[oa]?$|primer dos$|segund|doble tres|tercer cuatro|cuart cinco|quint seis|sext siete|séptim
    ocho|octav nueve|noven diez|décim once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte
    treinta cuarenta cincuenta sesenta setenta ochenta noventa cien$ mil$`,
  it: `zero|nessun un[oa]?$|prim due|second tre$|terz quattro|quart cinque|quint sei$|sest sette$|settim otto$|ottav
    nove$|non[oa]$ dieci|decim undic dodic`,
  pt: `zero|nenhum uma?$|primeir dois|duas|segund três|terceir quatro|quart cinco|quint seis|sext sete$|sétim oit
    nove$|non[oa]$ dez$|décim onze doze`,
  nl: 'nul|geen een$|één|eerst twee|beide drie|derde vier vijf zes zeven acht$|achtste negen tien elf twaalf',
  ru: 'нол|нул од[ин]|перв дв[аеу]|втор тр[иеё] чет[ыв] пят шест се[мд]ь вос[еь]м девят десят одиннадцат двенадцат',
  zh: `零|〇|空 一|单|單|首 二|两|兩|双|雙 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十 三十
    四十 五十 六十 七十 八十 九十 百 千`,
};
WORDS.ja = WORDS.zh;

const patterns = new Map<string, RegExp[]>();

function patternsFor(language: string): RegExp[] {
  const listed = WORDS[language.split('-')[0]];
  const words = listed?.replaceAll('$', String.raw`(?!\p{L})`).split(/\s+/) ?? [];
  const dates = new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric', timeZone: 'UTC' });
  const edge = listed === WORDS.zh ? '' : String.raw`(?<!\p{L})`;
  return VALUES.map((value, at) => {
    const month = dates.formatToParts(Date.UTC(2001, value - 1)).find(({ type }) => type === 'month')?.value ?? '';
    const isMonth = value >= 1 && value <= 12 && /^\p{L}+$/u.test(month);
    const names = [words[at], isMonth && String.raw`${month}(?!\p{L})`].filter(Boolean);
    return new RegExp(names.length > 0 ? `${edge}(?:${names.join('|')})` : '(?!)', 'iu');
  });
}

/** Whether a text has a number as a word, as the name of a month or in Roman numerals. */
export function spellsOut(text: string, value: number, language: string): boolean {
  const known = patterns.get(language) ?? patternsFor(language);
  patterns.set(language, known);
  if (known[VALUES.indexOf(value)]?.test(text)) return true;
  const roman = value > 1 && ROMAN[value - 1];
  return Boolean(roman) && new RegExp(String.raw`\b${roman}e?\b`).test(text);
}
