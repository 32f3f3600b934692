import type { Segment } from '../../../src-shared/segment.ts';
import type { Match, Translation } from '../../../src-shared/suggestion.ts';
import { withAgreement } from '../decoding/agreement.ts';
import { type Candidate, candidatesOf, type TranslationSettings } from '../decoding/candidates.ts';
import { partsOf } from '../decoding/parts.ts';
import { imposingRepair } from '../methods/example-based/repair.ts';
import { phraseDecoder, poolOf } from '../methods/phrase-based/decoder.ts';
import type { Models } from '../models/models.ts';
import { bySource, type Termbase } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';
import { SYSTEMS } from './systems.ts';

export interface StoredTranslation extends Translation {
  match?: number;
}

/** The targets of the matches, unedited. Where nothing matches, one that is empty. */
export function nearestTranslations(matches: Match[], source: Segment): StoredTranslation[] {
  const found = translationsOf(matches, source);
  return found.length > 0 ? found : [{ target: { text: '', tags: [] }, spans: [], score: 0, features: [] }];
}

/** The targets of those matches that have this very text and its tags, the memory's own before any reference's. */
export function exactTranslations(matches: Match[], source: Segment): StoredTranslation[] {
  const shape = ({ text, tags }: Segment): string => JSON.stringify([text, tags.map(({ kind, at }) => [kind, at])]);
  const exact = matches
    .filter((match) => shape(match.source) === shape(source))
    .sort((a, b) => Number(a.id < 0) - Number(b.id < 0));
  return translationsOf(
    exact.map((match) => withTagsOf(source, match)),
    source,
  );
}

/** Whether the source has a term of which the target uses no approved translation. */
export function lacksTerm(source: Segment, target: Segment, termbase: Termbase): boolean {
  const [tokens, words] = [tokenise(source), tokenise(target)];
  return bySource(termbase.find(tokens), tokens).some(({ terms }) => {
    const approved = terms.filter(({ status }) => status === 'approved');
    return approved.length > 0 && !approved.some((term) => termbase.mayUse(term, words));
  });
}

/** The match with the input's own tags in its target, since the native codes differ from file to file. */
function withTagsOf(source: Segment, match: Match): Match {
  const tags = match.target.tags.flatMap(({ id, kind, at }) => {
    const rank = match.source.tags.findIndex((tag) => tag.id === id && tag.kind === kind);
    return rank < 0 ? [] : { ...source.tags[rank], at };
  });
  return { ...match, target: { text: match.target.text, tags } };
}

/** One translation for each different target, citing every match that has it. */
function translationsOf(matches: Match[], source: Segment): StoredTranslation[] {
  const distinct = matches.filter(
    ({ target }, at) => matches.findIndex((other) => other.target.text === target.text) === at,
  );
  return distinct.map(({ target, score }) => ({
    target,
    match: score,
    score,
    features: [{ name: 'match rate', value: score, weight: 1 }],
    spans: [
      {
        text: target.text,
        target: { start: 0, end: target.text.length },
        source: [{ start: 0, end: source.text.length }],
        origin: 'example',
        examples: matches.filter((other) => other.target.text === target.text).map(({ id }) => id),
        confidence: score >= 100 ? 1 : (score / 100) ** 4 / 2,
      },
    ],
  }));
}

/** What `best` makes of `source` when it has to start from this example. Empty where that cannot be repaired. */
export function repairsOf(
  models: Models,
  source: Segment,
  example: number,
  settings: Omit<TranslationSettings, 'decoder'>,
): Candidate[] {
  const parts = partsOf(models, source, true, settings);
  const pools = parts.map(({ input, hits }) => poolOf(SYSTEMS.best, input, settings.weights, hits));
  const imposed = pools.map((pool) => imposingRepair(pool, example));
  if (!imposed.some(Boolean)) return [];
  const decoder = withAgreement(phraseDecoder(SYSTEMS.best, (pool) => imposed[pools.indexOf(pool)] ?? pool));
  return candidatesOf(parts, source, { ...settings, decoder });
}
