import type { Pair } from '../../../src-shared/memory.ts';
import { replaced, type Substitution } from '../../../src-shared/replacing.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import { correctedWords, correctionsIn, placeOf } from '../decoding/corrected.ts';
import { Input } from '../decoding/input.ts';
import { textOf, Writer } from '../decoding/output/writer.ts';
import type { Models } from '../models/models.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { Termbase } from '../text/terms.ts';
import { rangeOf, type Token, tokenise } from '../text/tokens.ts';

/** The draft's target with the corrections that one example made, which is given by its id. All else stays as it is. */
export function correctedDraft(models: Models, terms: Termbase, id: number, { source, target }: Pair): Segment {
  const [sources, targets] = [tokenise(source), tokenise(target)];
  const input = new Input(models, source, sources);
  const example = models.base.indexOf(id);
  const hits = correctionsIn(input, terms.find(sources)).filter((hit) => hit.correction.examples[0] === example);
  if (hits.length === 0) return target;

  const old = linkedWords(input, targets);
  const words = correctedWords(old, hits, input);
  const written = new Writer(input).write(words);
  const places = words.map((word) => old.indexOf(word));
  const substitutions: Substitution[] = [];
  for (let start = 0; start < words.length; start++) {
    if (places[start] >= 0) continue;
    let end = start + 1;
    while (places[end] === -1) end++;
    const [first, last] = [targets[(places[start - 1] ?? -1) + 1], targets[(places[end] ?? targets.length) - 1]];
    const becomes = textOf(written.slice(start, end)).trimStart();
    substitutions.push({ start: first.start, end: rangeOf(last).end, becomes });
    start = end;
  }
  return replaced(target, substitutions);
}

/** Names each correction that a translation does without: a stored one, or that of an engine that is blind to the examples. */
export function missedCorrections(models: Models, terms: Termbase, { source, target }: Pair): string[] {
  if (models.base.handwork.size === 0) return [];
  const [sources, targets] = [tokenise(source), tokenise(target)];
  const input = new Input(models, source, sources);
  const hits = correctionsIn(input, terms.find(sources)).filter((hit) => !hit.isWithdrawn && !hit.correction.isGuess);
  const words = hits.length > 0 ? linkedWords(input, targets) : [];
  const warnings = hits.flatMap((hit) => {
    const place = placeOf(hit, hit.correction.was, words, models.corrections);
    if (!place) return [];
    const kept = target.text.slice(targets[place.start].start, rangeOf(targets[place.end - 1]).end);
    return `You have corrected “${kept}” to “${models.corrections.textOf(hit.correction).target}”.`;
  });
  return [...new Set(warnings)];
}

/** The tokens of a finished translation, with the input positions that the aligner links them to. */
function linkedWords({ models, tokens }: Input, targets: readonly Token[]): TargetWord[] {
  const links = models.links.align(
    tokens.map(({ key }) => key),
    targets.map(({ key }) => key),
  );
  return targets.map(({ key, text }, at) => ({
    word: models.base.target.vocabulary.find(key),
    key,
    text,
    sources: links.flatMap(([from, to]) => (to === at ? from : [])),
  }));
}
