const ROMAN = 'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI'.split(' ');

/** The words for 0 to 12, as patterns that a word starts with: cardinals, ordinals and a few others. */
const WORDS: Record<string, string> = {
  en: String.raw`zero|no\b|null one|first|single|once|an?\b two|second|twice|both|double three|third|triple four five|fifth six seven eight nine|ninth ten eleven twel`,
  fr: String.raw`zéro|nul|aucun une?\b|premi|seul deux|second|double trois|triple|tiers quatr cinq six sept huit neu[fv] dix onz douz`,
  de: 'null|kein ein|erst zwei|beide|doppel drei|dritt vier fünf sechs sieb acht neun zehn elf zwölf',
  es: String.raw`cero|nul|ning un[oa]?\b|primer dos|segund|doble tres|tercer cuatro|cuart cinco|quint seis|sext siete|séptim ocho|octav nueve|noven diez|décim once doce`,
  it: String.raw`zero|nessun un[oa]?\b|prim due|second tre|terz quattro|quart cinque|quint sei|sest sett ott nove|non[oa] dieci|decim undic dodic`,
  pt: String.raw`zero|nenhum uma?\b|primeir dois|duas|segund três|terceir quatro|quart cinco|quint seis|sext sete|sétim oit nove|non[oa] dez|décim onze doze`,
  nl: 'nul|geen een|één|eerst twee|beide drie|derde vier vijf zes zeven acht negen tien elf twaalf',
  ru: 'нол|нул од[ин]|перв дв[аеу]|втор тр[иеё] чет[ыв] пят шест се[мд] вос[еь]м девят десят одиннадцат двенадцат',
  zh: '零|〇|空 一|单|單|首 二|两|兩|双|雙 三 四 五 六 七 八 九 十 十一 十二',
};
WORDS.ja = WORDS.zh;

const patterns = new Map<string, RegExp[]>();

function patternsFor(language: string): RegExp[] {
  const code = language.split('-')[0];
  const words = WORDS[code]?.split(' ') ?? [];
  const months = new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric', timeZone: 'UTC' });
  const edge = WORDS[code] === WORDS.zh ? '' : String.raw`(?<!\p{L})`;
  return Array.from({ length: 13 }, (_, value) => {
    const month = months.formatToParts(Date.UTC(2001, value - 1)).find(({ type }) => type === 'month')?.value ?? '';
    const names = [words[value], value > 0 && /^\p{L}+$/u.test(month) && month].filter(Boolean);
    return new RegExp(names.length > 0 ? `${edge}(?:${names.join('|')})` : '(?!)', 'iu');
  });
}

/** Whether a text has a small number as a word, as the name of a month or in Roman numerals. */
export function spellsOut(text: string, value: number, language: string): boolean {
  const known = patterns.get(language) ?? patternsFor(language);
  patterns.set(language, known);
  if (known[value]?.test(text)) return true;
  const roman = value > 1 && ROMAN[value - 1];
  return Boolean(roman) && new RegExp(String.raw`\b${roman}e?\b`).test(text);
}
