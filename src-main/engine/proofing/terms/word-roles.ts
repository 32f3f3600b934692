import type { LanguageSide } from '../../../../src-shared/models.ts';
import { NULL_WORD } from '../../alignment/dictionary.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import type { Models } from '../../models/models.ts';
import { isFunctionWord } from '../../text/function-words.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';

/** A term starts and ends with `CONTENT`, and may have a `LINK` inside. */
const OTHER = 0;
/** A word that the examples leave untranslated more often than this is one of grammar. */
const MOST_UNLINKED = 0.4;
const LONGEST_TERM = 5;
/** A larger memory is sampled evenly. */
const MOST_EXAMPLES = 200_000;

export const CONTENT = 1;
export const LINK = 2;

const LINKS: Record<string, string> = {
  en: 'of',
  fr: "de d' du des à en",
  es: 'de del',
  it: 'di del della da',
  pt: 'de do da',
  ro: 'de',
};

const DETERMINERS: Record<string, string> = {
  en: 'the a an this each any your its',
  fr: "le la l' les un une du des au aux ce cet cette ces chaque",
  de: 'der die das den dem des ein eine einen einem einer eines zum zur im vom',
  es: 'el la los las un una del al este esta cada',
  it: "il lo la l' i gli le un una uno del della dell' nel nella",
  pt: 'o a os as um uma do da no na este esta',
  nl: 'de het een dit deze',
};

/** The words that point at a thing without being part of its name. */
const POINTERS: Record<string, string> = {
  en: 'new old next previous first second third last current selected specified given following existing valid invalid unknown',
};

export interface WordRoles {
  /** By word id. */
  roles: Uint8Array;
  /** Empty for a language whose determiners are not known. */
  determiners: Set<number>;
}

export function wordRoles({ base, dictionary }: Models, side: LanguageSide, language: string): WordRoles {
  const { vocabulary, kinds } = base[side];
  const listed = (lists: Record<string, string>): string[] => lists[language.split('-')[0]]?.split(' ') ?? [];
  const links = new Set([JOINING_HYPHEN, ...listed(LINKS)]);
  const grammar = new Set([...listed(DETERMINERS), ...listed(POINTERS)]);
  const roles = Uint8Array.from(vocabulary.words, (key, word) => {
    if (links.has(key)) return LINK;
    if (kinds[word] !== 'word' || /^\p{Ll}$|^'|'$/u.test(key) || grammar.has(key) || isFunctionWord(key, language)) {
      return OTHER;
    }
    const unlinked = side === 'source' ? dictionary.forward(word, NULL_WORD) : dictionary.reverse(NULL_WORD, word);
    return unlinked > MOST_UNLINKED ? OTHER : CONTENT;
  });
  return { roles, determiners: new Set(listed(DETERMINERS).map((key) => vocabulary.find(key))) };
}

export interface FreePhrase {
  words: number[];
  /** How often it stands with no other word of content beside it. */
  free: number;
}

/**
 * The source phrases that stand by themselves, the most frequent first. As with the C-value (Frantzi and Ananiadou),
 * an occurrence inside a longer phrase is no evidence for a term.
 */
export function freePhrases(base: ExampleBase, roles: Uint8Array): FreePhrase[] {
  const { words, starts, vocabulary } = base.source;
  const hyphen = vocabulary.find(JOINING_HYPHEN);
  const isBound = (at: number): boolean => roles[words[at]] === CONTENT || words[at] === hyphen;
  const phrases = new Map<string | number, FreePhrase>();
  const step = Math.ceil((base.count - base.lentCount) / MOST_EXAMPLES);
  for (let example = base.lentCount; example < base.count; example += step) {
    if (!base.isLive(example)) continue;
    for (let start = starts[example]; start < starts[example + 1]; start++) {
      if (roles[words[start]] !== CONTENT || (start > 0 && isBound(start - 1))) continue;
      for (let last = start; last < start + LONGEST_TERM && roles[words[last]] !== OTHER; last++) {
        if (roles[words[last]] !== CONTENT || isBound(last + 1)) continue;
        const key = last === start ? words[start] : words.subarray(start, last + 1).join();
        const phrase = phrases.get(key);
        if (phrase) phrase.free++;
        else phrases.set(key, { words: Array.from(words.subarray(start, last + 1)), free: 1 });
      }
    }
  }
  return [...phrases.values()].filter(({ free }) => free > 1).sort((a, b) => b.free - a.free);
}
