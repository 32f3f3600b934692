/** The pattern of a letter of a script that is written without spaces. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰﾞﾟ]`;

/** The pattern of a character of a word, in a script that is written with spaces. */
export const WORD_CHARACTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}\u00ad\u200c\u200d])`;
