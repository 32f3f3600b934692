// The words after which a number names something, as in "section 2.10".

import { UNSPACED } from '../../../src-shared/scripts.ts';

/** The beginnings of words after which 2.10 names something, and is no decimal. */
export const LABEL_WORDS = `
  versi vers\\. ver\\. v\\. v$ wersj verz sürüm верси версі release$ releases$ build$ revision rev\\. firmware edition update$
  section sect\\. sec\\. subsection chapter chap\\. ch\\. clause subclause article art\\. paragraph para\\. para$ point$ points$
  item$ items$ annex appendix table$ tables$ figure fig\\. step$ steps$ rule$ rules$ part$ exercise equation schedule$ no\\. §
  rubrique chapitre paragraphe tableau abschnitt kapitel artikel absatz ziffer tabelle abbildung secci capítulo apartado
  artículo sezion capitolo articolo seç раздел пункт глав стать 版本 バージョン 버전 第 图 図 表`
  .trim()
  .split(/\s+/);

/** A pattern for a text that ends in one of such words. */
export function afterOneOf(words: string[]): RegExp {
  const forms = words.map((word) => (word.endsWith('$') ? word.slice(0, -1) : `${word}\\p{Ll}{0,4}`));
  return new RegExp(`(?:(?<!\\p{L})|(?=${UNSPACED}))(?:${forms.join('|')})\\s?:?\\s?$`, 'iu');
}

/** Those of `LABEL_WORDS` that also stand before ordinary numbers, as in "melting point 1.250". */
export const EVERYDAY_LABEL_WORDS =
  'point$ points$ item$ items$ table$ tables$ step$ steps$ part$ update$ figure artikel tabelle tableau artículo articolo пункт'.split(
    ' ',
  );
