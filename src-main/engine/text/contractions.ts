import { baseLanguage } from '../../../src-shared/casing.ts';

/** Two tokens, and the two that say the same in full. A star is any word. Those with two meanings, as *'s*, are left out. */
const CONTRACTIONS: Record<string, string> = {
  en: `* 're = * are, * 've = * have, * 'll = * will, i 'm = i am, it 's = it is, that 's = that is, there 's = there is,
    don 't = do not, doesn 't = does not, didn 't = did not, isn 't = is not, aren 't = are not, wasn 't = was not,
    weren 't = were not, hasn 't = has not, haven 't = have not, hadn 't = had not, won 't = will not, can 't = can not,
    couldn 't = could not, shouldn 't = should not, wouldn 't = would not, mustn 't = must not, needn 't = need not`,
};

const TABLES = new Map(
  Object.entries(CONTRACTIONS).map(([language, list]) => {
    const pairs = list.split(/,\s+/).map((entry) => entry.split(' = '));
    // Only the contractions of two given words are made: "have" after any word is seldom "'ve".
    const back = pairs.filter(([short]) => !short.startsWith('*')).map(([short, full]) => [full, short]);
    return [language, new Map([...pairs, ...back].map(([from, to]) => [from, to.split(' ')]))];
  }),
);

/** The keys of a contraction written in full, or of two words contracted. */
export function otherWording(first: string, second: string, language: string): string[] | undefined {
  const table = TABLES.get(baseLanguage(language));
  const found = table?.get(`${first} ${second}`) ?? table?.get(`* ${second}`);
  return found?.map((key) => (key === '*' ? first : key));
}
