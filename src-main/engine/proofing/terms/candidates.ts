import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { TermCandidate } from '../../../../src-shared/terms.ts';
import { spread } from '../../corpus/occurrences.ts';
import { Spellings } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { type Language, PhraseReader } from './phrase-reader.ts';
import { type FreePhrase, freePhrases } from './word-roles.ts';

const MOST_JUDGED = 5000;
const MOST_CANDIDATES = 2000;
const SAMPLE = 40;
const LEAST_CONSISTENCY = 0.4;
/** A phrase that follows a determiner this often, in one language or the other, is taken for a noun phrase. */
const NOUN_SHARE = 0.4;
/** A glossary is wanted for phrases more than for single words, which any dictionary has. */
const PHRASE_BONUS = 1.8;
const UNTRANSLATED_PENALTY = 0.4;

type Judged = TermCandidate & { score: number };

/** Phrases of the memory's own live examples that look like terms and are translated consistently, the likeliest first. */
export function findCandidates(models: Models, languages: LanguagePair): TermCandidate[] {
  const reader = new PhraseReader(models, languages);
  const { source } = reader;
  const isClause = ({ words }: FreePhrase): boolean => /^en\b/.test(languages.source) && endsInVerb(words, source);
  const byStems = new Map<string, Judged>();
  for (const phrase of freePhrases(models.base, source.roles).slice(0, MOST_JUDGED)) {
    const judged = !isClause(phrase) && judge(phrase, reader);
    if (!judged) continue;
    const stems = source.stemsOf(phrase.words);
    const rival = byStems.get(stems) ?? judged;
    // Of a singular and its plural, the shorter is offered.
    const plain = judged.source.length < rival.source.length && judged.score > rival.score / 2 ? judged : rival;
    byStems.set(stems, { ...plain, score: Math.max(judged.score, rival.score) });
  }
  return [...byStems.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ score: _, ...candidate }) => candidate);
}

/** For English. In "display shows", the last word is a verb: no example has a determiner before "shows" or "show". */
function endsInVerb(words: number[], { side: { vocabulary, suffixes }, determiners }: Language): boolean {
  const last = vocabulary.words[words[words.length - 1]];
  if (/[^e]ed$/.test(last)) return true;
  if (words.length === 1 || !/[^siu]s$/.test(last)) return false;
  const singulars = [last.slice(0, -1), last.replace(/(?<=[sxh])es$/, ''), last.replace(/ies$/, 'y')];
  const forms = [last, ...singulars].map((key) => vocabulary.find(key)).filter((word) => word >= 0);
  return !forms.some((word) =>
    [...determiners].some((before) => before >= 0 && suffixes.find([before, word]).count > 0),
  );
}

function judge({ words, free }: FreePhrase, reader: PhraseReader): Judged | undefined {
  const { models, source, target } = reader;
  const { base } = models;
  const { suffixes, starts } = source.side;
  const found = suffixes.find(words);
  const unlent = base.lentCount > 0 ? suffixes.from(found, starts[base.lentCount]) : undefined;
  const sample = unlent ? spread(unlent, SAMPLE) : suffixes.sample(found, SAMPLE);
  const places = sample.filter((place) => base.isLive(source.side.sentenceAt(place)));
  const own = new Spellings();
  const renderings = new Map<string, Spellings>();
  let determined = 0;
  for (const place of places) {
    const { example, offsets, span, stems } = reader.at(place, words.length);
    own.add(source.side, example, offsets);
    const sentence = target.side.sentence(example);
    if (source.determiners.has(source.side.words[place - 1]) || target.determiners.has(sentence[span[0] - 1])) {
      determined++;
    }
    if (stems === undefined) continue;
    const spellings = renderings.get(stems) ?? new Spellings();
    renderings.set(stems, spellings);
    spellings.add(target.side, example, span);
  }
  const [best] = [...renderings.values()].sort((a, b) => b.count - a.count);
  if (!best || best.count < 2 || best.count < LEAST_CONSISTENCY * places.length) return undefined;

  const consistency = best.count / places.length;
  const knowsNouns = source.determiners.size + target.determiners.size > 0;
  const nounness = knowsNouns ? Math.min((determined + 0.1) / places.length / NOUN_SHARE, 1) : 1;
  const score =
    Math.log(1 + free) *
    Math.sqrt(consistency) *
    nounness *
    (words.length > 1 ? PHRASE_BONUS : 1) *
    (own.usual.toLowerCase() === best.usual.toLowerCase() ? UNTRANSLATED_PENALTY : 1);
  const count = Math.round(((unlent?.length ?? found.count) * places.length) / sample.length);
  return { source: own.usual, target: best.usual, count, consistency, score };
}
