import type { LanguagePair } from '../../../src-shared/memory.ts';
import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { AGREEMENT, Aligner, type AlignerData, type AlignerName, trainAligner } from '../alignment/aligner.ts';
import { type Alignments, AlignmentsBuilder, bitextOf, linksAt, packLink } from '../alignment/bitext.ts';
import { linksByCompany } from '../alignment/company-links.ts';
import { partsIn, withCompoundLinks } from '../alignment/compound-links.ts';
import { changesBetween, linksAfterEdit } from '../alignment/edited-links.ts';
import { ExampleLinks, settleLinks } from '../alignment/example-links.ts';
import { once } from '../base/once.ts';
import type { Runner } from '../base/runner.ts';
import { ExampleBase, type Handwork } from '../corpus/example-base.ts';
import type { IndexData } from '../corpus/indexing.ts';
import type { Side } from '../corpus/side.ts';
import type { TermText } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';
import { type DictionaryEntry, GeneralDictionary } from './general-dictionary.ts';

/** The least probability of a link that translation relies on. Chosen on BLEU, which likes more links than AER does. */
export const LINK_THRESHOLD = 0.4;

/** In tokens: a word and its article. */
const LONGEST_SWAP = 2;

export interface LinkData {
  aligner: AlignerData;
  alignments: Alignments;
}

export interface LinkOptions {
  alignment?: AlignerName;
  languages?: LanguagePair;
  /** The words of an approved term count as linked. */
  terms?: readonly TermText[];
  /** The entries of general dictionaries. They count for far less. */
  entries?: readonly DictionaryEntry[];
}

/** The word links of every example, and the aligner that links the examples that come after training. */
export class WordLinks extends ExampleLinks {
  private aligner?: Aligner;

  static async train(
    index: IndexData,
    { alignment, languages, terms = [], entries = [] }: LinkOptions,
    runner: Runner,
  ): Promise<LinkData> {
    const base = new ExampleBase(index.base);
    if (languages) base.target.language = languages.target;
    const approved = terms.filter(({ status }) => status === 'approved');
    const { model, alignments } = await trainAligner(
      bitextOf(index.base),
      {
        model: alignment,
        threshold: (alignment ?? AGREEMENT) === AGREEMENT ? LINK_THRESHOLD : undefined,
        terms: [
          ...approved.map(({ source, target }) => ({ source: keysIn(source), target: keysIn(target) })),
          ...GeneralDictionary.hintsFor(entries, base),
        ],
        corrections: base.corrections,
      },
      runner,
    );
    const given = new ExampleLinks(alignments);
    const settled = new AlignmentsBuilder();
    const aligner = once(() => new Aligner(model));
    for (let example = 0; example < base.count; example++) {
      if (formerOf(base, example)) settled.add(alignExample(base, example, aligner()));
      else if (base.corrections.has(example)) settled.add(given.of(example));
      else {
        const own = given.of(example);
        const links = partsIn(base, example) && withCompoundLinks(base, example, linksAt(given, example), aligner());
        settled.add(settleLinks(base, example, links ? packed(links) : own));
      }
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

const packed = (links: Link[]): number[] => links.map(([source, target]) => packLink(source, target));

/** The packed links of one example: the user's if they have corrected them, and those of its former text if it was edited. */
export function alignExample(base: ExampleBase, index: number, aligner: Aligner): number[] {
  const corrected = base.corrections.get(index);
  if (corrected) return packed(corrected).sort((a, b) => a - b);
  const [source, target] = [keysOf(base.source, index), keysOf(base.target, index)];
  let links = aligner.align(source, target);
  if (index >= base.frozenCount) links = linksByCompany(base, index, links);
  const former = formerOf(base, index);
  if (former) {
    const formerLinks = former.links ?? aligner.align(former.source, former.target);
    links = linksAfterEdit({ ...former, links: formerLinks }, { source, target, links });
  }
  return settleLinks(base, index, packed(withCompoundLinks(base, index, links, aligner)));
}

/** The pair that an example was made from: its text before an edit, or else the offer, if only one word of that was changed. */
function formerOf(base: ExampleBase, index: number): Handwork['former'] {
  const { former, offered } = base.handwork.get(index) ?? {};
  if (former || offered === undefined) return former;
  const target = keysIn(offered);
  const [change, ...others] = changesBetween(target, keysOf(base.target, index));
  const isSwap = ({ start, end }: Range): boolean => end > start && end - start <= LONGEST_SWAP;
  return change && others.length === 0 && isSwap(change.from) && isSwap(change.to)
    ? { source: keysOf(base.source, index), target }
    : undefined;
}

function keysOf(side: Side, index: number): string[] {
  return Array.from(side.sentence(index), (word) => side.vocabulary.words[word]);
}

function keysIn(text: string): string[] {
  return tokenise(plainSegment(text)).map(({ key }) => key);
}
