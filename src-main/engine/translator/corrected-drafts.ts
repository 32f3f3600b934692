import type { Pair } from '../../../src-shared/memory.ts';
import { replaced, type Substitution } from '../../../src-shared/replacing.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import { correctedWords, correctionsIn } from '../decoding/corrected.ts';
import { Input } from '../decoding/input.ts';
import { textOf, Writer } from '../decoding/output/writer.ts';
import type { Models } from '../models/models.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { Termbase } from '../text/terms.ts';
import { rangeOf, tokenise } from '../text/tokens.ts';

/** The draft's target with the corrections that one example made, which is given by its id. All else stays as it is. */
export function correctedDraft(models: Models, terms: Termbase, id: number, { source, target }: Pair): Segment {
  const [sources, targets] = [tokenise(source), tokenise(target)];
  const input = new Input(models, source, sources);
  const example = models.base.indexOf(id);
  input.corrections = correctionsIn(input, terms.find(sources)).filter((hit) => hit.correction.examples[0] === example);
  if (input.corrections.length === 0) return target;

  const links = models.links.align(
    sources.map(({ key }) => key),
    targets.map(({ key }) => key),
  );
  const old: TargetWord[] = targets.map(({ key, text }, at) => ({
    word: models.base.target.vocabulary.find(key),
    key,
    text,
    sources: links.flatMap(([from, to]) => (to === at ? from : [])),
  }));
  const words = correctedWords(old, input);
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
