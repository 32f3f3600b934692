/**
 * What a replacement is judged by, and each clue's part in the log odds. They were fitted by logistic regression, to tell
 * planted replacements from the free wording of real translations: the dev sets of `legal` and of `software` in French,
 * German and Chinese, and two clients that the memory lacked.
 */
const CLUES = {
  base: -2.08,
  'better side': 3.09,
  'worse side': 3.26,
  'own fit': -3.8,
  frequency: 0.54,
  'new word': 2.41,
  'known translation': -4.68,
  claimed: -3.12,
  company: -1.04,
  'own company': -4.12,
  distance: -0.21,
  contested: -1.1,
  'other free words': -0.95,
  'owed words': -0.13,
  'used for other words': -1.9,
  'word offered': -2.09,
  'usual share': 2.77,
  'usual rarity': -5.89,
  'has offer': -1.56,
  'place as offered': 0.7,
  'neighbours as offered': 0.81,
};
export type Clues = typeof CLUES;

export function oddsOf(clues: Clues): number {
  return Object.entries(CLUES).reduce((odds, [name, weight]) => odds + weight * clues[name as keyof Clues], 0);
}
