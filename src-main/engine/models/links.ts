import { plainSegment } from '../../../src-shared/segment.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { AGREEMENT, Aligner, type AlignerData, type AlignerName, trainAligner } from '../alignment/aligner.ts';
import { type Alignments, AlignmentsBuilder, bitextOf, packLink } from '../alignment/bitext.ts';
import { linksAfterEdit } from '../alignment/edited-links.ts';
import { ExampleLinks, settleLinks } from '../alignment/example-links.ts';
import type { Runner } from '../base/runner.ts';
import { ExampleBase } from '../corpus/example-base.ts';
import type { IndexData } from '../corpus/indexing.ts';
import type { Side } from '../corpus/side.ts';
import type { TermText } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';

/** The least probability of a link that translation relies on. Chosen on BLEU, which likes more links than AER does. */
export const LINK_THRESHOLD = 0.4;

export interface LinkData {
  aligner: AlignerData;
  alignments: Alignments;
}

export interface LinkOptions {
  alignment?: AlignerName;
  /** The words of an approved term count as linked. */
  terms?: readonly TermText[];
}

/** The word links of every example, and the aligner that links the examples that come after training. */
export class WordLinks extends ExampleLinks {
  private aligner?: Aligner;

  static async train(index: IndexData, { alignment, terms = [] }: LinkOptions, runner: Runner): Promise<LinkData> {
    const base = new ExampleBase(index.base);
    const keys = (text: string): string[] => tokenise(plainSegment(text)).map(({ key }) => key);
    const approved = terms.filter(({ status }) => status === 'approved');
    const { model, alignments } = await trainAligner(
      bitextOf(index.base),
      {
        model: alignment,
        threshold: (alignment ?? AGREEMENT) === AGREEMENT ? LINK_THRESHOLD : undefined,
        terms: approved.map(({ source, target }) => ({ source: keys(source), target: keys(target) })),
        corrections: base.corrections,
      },
      runner,
    );
    const given = new ExampleLinks(alignments);
    const settled = new AlignmentsBuilder();
    let aligner: Aligner | undefined;
    for (let example = 0; example < base.count; example++) {
      if (base.handwork.get(example)?.former) {
        aligner ??= new Aligner(model);
        settled.add(alignExample(base, example, aligner));
      } else
        settled.add(base.corrections.has(example) ? given.of(example) : settleLinks(base, example, given.of(example)));
    }
    return { aligner: model, alignments: settled.build() };
  }

  constructor(
    private readonly base: ExampleBase,
    private readonly data: LinkData,
  ) {
    super(data.alignments);
  }

  /** Links the example that was last added to the base. */
  learn(example: number): void {
    this.aligner ??= new Aligner(this.data.aligner);
    this.append(alignExample(this.base, example, this.aligner));
  }

  /** Links a pair that is no example, which is given as token keys. */
  align(source: readonly string[], target: readonly string[]): Link[] {
    this.aligner ??= new Aligner(this.data.aligner);
    return this.aligner.align(source, target);
  }
}

/** The packed links of one example: the user's if they have corrected them, and those of its former text if it was edited. */
export function alignExample(base: ExampleBase, index: number, aligner: Aligner): number[] {
  const keys = (side: Side): string[] => Array.from(side.sentence(index), (word) => side.vocabulary.words[word]);
  const corrected = base.corrections.get(index);
  const packed = (links: Link[]): number[] => links.map(([source, target]) => packLink(source, target));
  if (corrected) return packed(corrected).sort((a, b) => a - b);
  const [source, target] = [keys(base.source), keys(base.target)];
  let links = aligner.align(source, target);
  const former = base.handwork.get(index)?.former;
  if (former) {
    const formerLinks = former.links ?? aligner.align(former.source, former.target);
    links = linksAfterEdit({ ...former, links: formerLinks }, { source, target, links });
  }
  return settleLinks(base, index, packed(links));
}
