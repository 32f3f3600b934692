import { shapeOf } from '../../../src-shared/casing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { DictionaryEntry } from '../models/general-dictionary.ts';
import type { Models } from '../models/models.ts';
import { Morphology } from '../text/morphology.ts';
import { wordFormsFor } from '../text/stemmers.ts';
import { type Token, tokenise } from '../text/tokens.ts';

/**
 * The dictionaries' entries for a run of tokens, whose last word may be inflected. Where the run `mayBeName`, its capital
 * must be the headword's too, so that *Bill* does not become an invoice.
 */
export function entriesFor({ general, base }: Models, run: readonly Token[], mayBeName: boolean): DictionaryEntry[] {
  if (!general) return [];
  const { language } = base.source;
  const keys = run.map(({ key }) => key);
  const last = keys[keys.length - 1];
  const lemmas = Morphology.of(language)?.analyse(last) ?? [];
  const fits = ({ source }: DictionaryEntry): boolean => {
    const head = tokenise(plainSegment(source));
    const isName = shapeOf(head[0].text) !== 'lower';
    if (mayBeName ? shapeOf(head[0].text) !== shapeOf(run[0].text) : isName && shapeOf(run[0].text) === 'lower')
      return false;
    return head.length === keys.length && head.every(({ key }, at) => wordFormsFor(language).isForm(keys[at], key));
  };
  return [...new Set([last, ...lemmas.map(({ lemma }) => lemma)])]
    .flatMap((word) => general.entriesOf(keys.with(-1, word)))
    .filter(fits);
}
