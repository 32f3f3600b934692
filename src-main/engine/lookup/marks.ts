import type { LanguageSide } from '../../../src-shared/models.ts';
import type { Evidence } from '../../../src-shared/suggestion.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { rangesOf } from '../decoding/output/assembly.ts';
import { tokenise } from '../text/tokens.ts';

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
