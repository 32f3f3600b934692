import type { LanguageSide } from '../../../src-shared/models.ts';
import type { Range, Segment } from '../../../src-shared/segment.ts';
import type { AlignedExample, Evidence, Span } from '../../../src-shared/suggestion.ts';
import { positions } from '../base/arrays.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Models } from '../models/models.ts';
import { rangesOf, type Token, tokenise } from '../text/tokens.ts';
import { alignedExample } from './alignments.ts';

/** An example with the tokens at these offsets marked. */
export function markedExample(base: ExampleBase, index: number, marks: Record<LanguageSide, number[]>): Evidence {
  const { id, source, target } = base.example(index);
  return {
    id,
    source,
    target,
    sourceMarks: rangesOf(marks.source, tokenise(source)),
    targetMarks: rangesOf(marks.target, tokenise(target)),
  };
}

/** The live examples that a span of the translation of `source` cites, with the words that it rests on. */
export function evidenceFor(models: Models, source: Segment, span: Span): Evidence[] {
  return span.examples.flatMap((id) => {
    const index = models.base.indexOf(id);
    const example = index !== undefined && models.base.isLive(index) && alignedExample(models, id);
    return example ? evidenceIn(example, source, span) : [];
  });
}

/** Marks the words of an example that a span of the translation of `source` rests on. */
function evidenceIn(example: AlignedExample, source: Segment, span: Span): Evidence {
  const [sourceTokens, targetTokens] = [tokenise(example.source), tokenise(example.target)];
  const inputTokens = tokenise(source);
  const keysIn = ({ start, end }: Range): string[] =>
    inputTokens.filter((token) => start <= token.start && token.start < end).map(({ key }) => key);
  const linkedTo = (from: 0 | 1, marks: number[]): number[] =>
    example.links.filter((link) => marks.includes(link[from])).map((link) => link[1 - from]);

  // The words may stand more than once in the example: the places that are linked to each other are the right ones.
  const targetRuns = runsOf(
    tokenise({ text: span.text, tags: [] }).map(({ key }) => key),
    targetTokens,
  );
  const placeOf = (keys: string[]): number[] | undefined =>
    mostLinked(runsOf(keys, sourceTokens), linkedTo(1, targetRuns.flat()));
  // An example may have only one part of a compound.
  const partsOf = (keys: string[]): number[] =>
    targetRuns.length > 0 ? [] : keys.flatMap((key) => placeOf([key]) ?? []);
  const sourceMarks = span.source.map(keysIn).flatMap((keys) => placeOf(keys) ?? partsOf(keys));
  const targetMarks = mostLinked(targetRuns, linkedTo(0, sourceMarks)) ?? linkedTo(0, sourceMarks);
  const whole = span.text.trim() === example.target.text.trim() && sourceMarks.length === 0;
  return {
    id: example.id,
    source: example.source,
    target: example.target,
    sourceMarks: rangesOf(
      whole ? positions(0, sourceTokens.length) : sourceMarks.length > 0 ? sourceMarks : linkedTo(1, targetMarks),
      sourceTokens,
    ),
    targetMarks: rangesOf(targetMarks, targetTokens),
  };
}

/** The positions of each place where the keys stand in the tokens. */
function runsOf(keys: string[], tokens: Token[]): number[][] {
  if (keys.length === 0) return [];
  return tokens.flatMap((_, start) =>
    keys.every((key, at) => tokens[start + at]?.key === key) ? [positions(start, start + keys.length)] : [],
  );
}

function mostLinked(runs: number[][], linked: number[]): number[] | undefined {
  const count = (run: number[]): number => run.filter((position) => linked.includes(position)).length;
  return runs.toSorted((a, b) => count(b) - count(a))[0];
}
