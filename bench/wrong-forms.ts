import { sharedStem } from '../src-main/engine/text/word-forms.ts';

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Of 100 words, how many the reference lacks while it has another form of them that the translation lacks. */
export function wrongFormsIn(translations: readonly string[], references: readonly string[]): number {
  let [all, wrong] = [0, 0];
  translations.forEach((translation, at) => {
    const [own, right] = [translation, references[at]].map(wordsOf);
    const missing = right.filter((word) => !own.includes(word));
    all += own.length;
    wrong += own.filter((word) => !right.includes(word) && missing.some((form) => sharedStem(word, form) > 0)).length;
  });
  return (100 * wrong) / all;
}
