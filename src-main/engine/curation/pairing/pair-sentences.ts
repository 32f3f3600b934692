import type { SentenceLink } from '../../../../src-shared/pairing.ts';
import { sum } from '../../base/arrays.ts';
import type { Runner } from '../../base/runner.ts';
import { LengthModel } from '../lengths.ts';
import { type Lesson, Lexicon, lessonOf, linkWords, relevantPairs } from '../lexicon.ts';
import { OWN_TEXT_DISCOUNT, TranslationOdds } from '../translation-odds.ts';
import { type Both, both, MAX_WORDS, SOURCE, TARGET, Wordbook, type Words } from '../wordbook.ts';
import { heaviestChain, inCompany, rareMatches } from './anchors.ts';
import { Band, type Point } from './band.ts';
import { type DocumentSentence, Endings } from './endings.ts';
import { LinkScorer } from './link-scorer.ts';
import { ALL_SHAPES, bestPath, COMMON_SHAPES, type ScoredLink, type Shape } from './path.ts';

/** The first pass has lengths, spelling and the memory. Each later one adds a lexicon from the links of the last. */
const PASSES = 3;
/** The confidence from which a link teaches the next pass, and from which it holds that pass's band in place. */
const TEACHES = 0.5;
const GUIDES = 0.8;
/** A guiding link must also be this much likelier than chance, as log odds. */
const GUIDING_SCORE = 3;
/** How many of the memory's examples are read for each word of the document. */
const EXAMPLES_PER_WORD = 15;
/** Fewer anchors than this say less about the ratio of lengths than the documents' sizes do. */
const ENOUGH_ANCHORS = 10;
/** How many links the usual shares of the shapes count for, against the documents' own. */
const PRIOR_LINKS = 50;

function fittedShapes(links: readonly SentenceLink[]): Shape[] {
  return ALL_SHAPES.map((shape) => {
    const count = links.filter(
      ({ source, target }) => source.length === shape.source && target.length === shape.target,
    );
    return { ...shape, share: (count.length + PRIOR_LINKS * shape.share) / (links.length + PRIOR_LINKS) };
  });
}

async function lessonsOf(book: Wordbook, pairs: Both<Words>[], runner: Runner): Promise<Lesson[]> {
  if (pairs.length === 0) return [];
  const links = await linkWords(book, pairs, runner);
  return pairs.map((pair, at) => lessonOf(book, pair, links.of(at)));
}

/** Aligns the sentences of a document with those of its translation, in time and memory linear in their number. */
export class SentencePairer {
  private readonly book = new Wordbook();
  private readonly words: Both<Words[]>;
  private readonly sizes: Both<number[]>;
  private examples: Both<Words>[] = [];

  constructor(private readonly sentences: Both<readonly DocumentSentence[]>) {
    this.words = both((side) => sentences[side].map(({ segment }) => this.book.read(side, segment.text)));
    this.sizes = both((side) => sentences[side].map(({ segment }) => segment.text.replace(/\s+/g, '').length));
  }

  /** Takes the examples of a memory that have the document's words, to learn a lexicon from. */
  consult(examples: Iterable<Both<string>>): void {
    this.examples = relevantPairs(this.book, this.words[SOURCE], examples, EXAMPLES_PER_WORD).map(({ words }) => words);
  }

  async links(runner: Runner): Promise<SentenceLink[]> {
    const known = await lessonsOf(this.book, this.examples, runner);
    let links: ScoredLink[] = [];
    for (let pass = 0; pass < PASSES; pass++) {
      const sure = links.filter(
        ({ source, target, confidence }) => source.length * target.length > 0 && confidence >= TEACHES,
      );
      const learned = await lessonsOf(
        this.book,
        sure.map((link) => this.wordsOf(link)),
        runner,
      );
      const lexicon = new Lexicon();
      for (const lesson of [...known, ...learned]) lexicon.learn(lesson);
      links = this.pairUp(lexicon, sure, pass, runner);
    }
    return links.map(({ source, target, confidence }) => ({ source, target, confidence }));
  }

  private wordsOf({ source, target }: SentenceLink): Both<Words> {
    return both((side) =>
      Int32Array.from([source, target][side].flatMap((at) => [...this.words[side][at]]).slice(0, MAX_WORDS)),
    );
  }

  private sizesOf({ source, target }: Omit<SentenceLink, 'confidence'>): Both<number> {
    return both((side) => sum([source, target][side].map((at) => this.sizes[side][at])));
  }

  private pairUp(lexicon: Lexicon, sure: readonly ScoredLink[], pass: number, runner: Runner): ScoredLink[] {
    const { words, sizes } = this;
    const odds = new TranslationOdds(this.book, lexicon, words, OWN_TEXT_DISCOUNT);
    const readings = both((side) => words[side].map((sentence) => odds.read(side, sentence)));
    const guides = sure
      .filter(({ confidence, score }) => confidence >= GUIDES && score >= GUIDING_SCORE)
      .map(({ source, target }) => ({ point: [source[0], target[0]] as Point, weight: 0.5 }));
    const guide = inCompany(heaviestChain([...rareMatches(readings, odds), ...guides]));
    const lengths =
      sure.length > 0 ? LengthModel.fit(sure.map((link) => this.sizesOf(link))) : this.firstLengths(guide);
    const scorer = new LinkScorer({ odds, readings, sizes, lengths, endings: new Endings(this.sentences, sure) });
    const band = new Band(guide, [words[SOURCE].length, words[TARGET].length]);
    const stage = `Aligning sentences, pass ${pass + 1} of ${PASSES}`;
    return bestPath(
      band,
      pass === 0 ? COMMON_SHAPES : fittedShapes(pass === 1 ? [] : sure),
      (row, column, shape) => scorer.score(row, column, shape),
      (done) => runner.report({ stage, done, total: band.end[SOURCE] }),
    );
  }

  private firstLengths(guide: readonly Point[]): LengthModel {
    if (guide.length < ENOUGH_ANCHORS) {
      // Sizes are misled by a part that one document lacks, and mean sizes by the way that sentences were cut.
      const totals = this.sizes.map((sizes) => sum(sizes) + 1);
      const counts = (this.sizes[TARGET].length + 1) / (this.sizes[SOURCE].length + 1);
      const lopsided = Math.abs(Math.log(counts)) > Math.log(1.25);
      return new LengthModel(totals[TARGET] / totals[SOURCE] / (lopsided ? counts : 1));
    }
    return new LengthModel(
      LengthModel.fit(guide.map(([row, column]) => this.sizesOf({ source: [row], target: [column] }))).ratio,
    );
  }
}
