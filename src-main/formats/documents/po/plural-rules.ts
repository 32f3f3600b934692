const SLAVIC_FEW = 'n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)';

/** The number of forms, the expression that picks one, and the languages that count so. */
const RULES: [count: number, plural: string, languages: string][] = [
  [1, '0', 'bm bo dz id ig ja jv km ko lo ms my sah su th to vi wo yo yue zh'],
  [2, 'n > 1', 'ak am as bn br fa fil fr gu hi hy kab kn ln mg oc pa pt-BR si ti tl wa zu'],
  [2, 'n%10!=1 || n%100==11', 'is mk'],
  [3, `n%10==1 && n%100!=11 ? 0 : ${SLAVIC_FEW} ? 1 : 2`, 'be bs hr ru sr uk'],
  [3, `n==1 ? 0 : ${SLAVIC_FEW} ? 1 : 2`, 'pl'],
  [3, 'n==1 ? 0 : n>=2 && n<=4 ? 1 : 2', 'cs sk'],
  [3, 'n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2', 'lt'],
  [3, 'n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2', 'lv'],
  [3, 'n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2', 'ro'],
  [4, 'n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3', 'dsb hsb sl'],
  [4, 'n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3', 'gd'],
  [4, 'n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : n%100>10 && n%100<20 ? 2 : 3', 'mt'],
  [5, 'n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4', 'ga'],
  [6, 'n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5', 'cy'],
  [6, 'n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5', 'ar'],
];

/** The customary value of a language's `Plural-Forms` header. */
export function pluralFormsOf(language: string): string {
  const ruleOf = (code: string): (typeof RULES)[number] | undefined =>
    RULES.find((rule) => rule[2].split(' ').includes(code));
  const [count, plural] = ruleOf(language) ?? ruleOf(language.split('-')[0]) ?? [2, 'n != 1'];
  return `nplurals=${count}; plural=${count > 1 ? `(${plural})` : plural};`;
}
