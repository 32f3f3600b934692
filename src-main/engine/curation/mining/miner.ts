import type { Runner } from '../../base/runner.ts';
import { LengthModel } from '../lengths.ts';
import { type Lesson, Lexicon, lessonOf, linkWords, type ReadPair, relevantPairs } from '../lexicon.ts';
import { type Both, both, type SideIndex, SOURCE, TARGET, Wordbook } from '../wordbook.ts';
import { type Candidate, findCandidates, type Text } from './candidates.ts';
import { judge, trainClassifier } from './classifier.ts';

export interface MinedPair {
  /** Places among the miner's `sentences`. */
  source: number;
  target: number;
  /** The probability that they translate each other. */
  score: number;
}

/** How many of the memory's examples are read for each word of the source text. */
const EXAMPLES_PER_WORD = 30;
/** The classifier learns from so many blocks of examples, each judged by a lexicon that lacks the block. */
const BLOCKS = 4;
const BLOCK_SIZE = 750;
/** Pairs of this score are settled, and teach the next round. */
const SURE = 0.9;
const MOST_ROUNDS = 4;
/** Another round is run if the pairs that the last one settled add this share to the lexicon's examples. */
const WORTHWHILE = 0.02;

/** Finds translations in comparable text, after Munteanu and Marcu (2005). */
export class Miner {
  /** Each distinct sentence once, as it was given. */
  readonly sentences: Both<string[]> = [[], []];
  /** For each of those, the first document that has it. */
  readonly homes: Both<number[]> = [[], []];
  private readonly book = new Wordbook();
  private readonly texts: Both<Text>;
  private examples: ReadPair[] = [];

  /** Takes each language's documents, as lists of sentences. */
  constructor(documents: Both<Iterable<readonly string[]>>) {
    this.texts = both((side) => this.read(side, documents[side]));
  }

  /** Takes those of a memory's examples that tell of the source text's words, and gives their number. */
  consult(examples: Iterable<Both<string>>): number {
    this.examples = relevantPairs(this.book, this.texts[SOURCE].words, examples, EXAMPLES_PER_WORD);
    return this.examples.length;
  }

  /** Best first. No sentence is in two pairs. */
  async mine(least: number, runner: Runner): Promise<MinedPair[]> {
    const { book, examples } = this;
    const links = await linkWords(
      book,
      examples.map(({ words }) => words),
      runner,
    );
    const lesson = (at: number): Lesson => lessonOf(book, examples[at].words, links.of(at));
    const model = { book, lexicon: new Lexicon(), lengths: LengthModel.fit(examples.map(({ lengths }) => lengths)) };
    for (const at of examples.keys()) model.lexicon.learn(lesson(at));

    const training: Candidate[][] = [];
    for (const [done, block] of this.blocks().entries()) {
      runner.report({ stage: 'Training the classifier', done, total: BLOCKS });
      for (const at of block) model.lexicon.learn(lesson(at), -1);
      training.push(findCandidates(model, this.textsOf(block)));
      for (const at of block) model.lexicon.learn(lesson(at));
    }
    const weights = trainClassifier(training.flat());

    const taken = both(() => new Set<number>());
    const found: MinedPair[] = [];
    const total = this.sentences[SOURCE].length;
    for (let round = 1; ; round++) {
      const stage = `Searching for translations, round ${round}`;
      const rest = both((side) => without(this.texts[side], taken[side]));
      const candidates = findCandidates(model, rest, (done) => runner.report({ stage, done, total })).filter(
        ({ source, target }) => this.sentences[SOURCE][source] !== this.sentences[TARGET][target],
      );
      const scores = judge(weights, candidates, total - found.length);
      const pairs = candidates.map(({ source, target }, at) => ({ source, target, score: scores[at] }));
      const sure = take(pairs, Math.max(SURE, least), taken);
      for (const pair of sure) found.push(pair);
      if (round === MOST_ROUNDS || sure.length <= WORTHWHILE * (examples.length + found.length)) {
        return found.concat(take(pairs, least, taken)).sort((a, b) => b.score - a.score);
      }
      for (const { source, target } of sure) {
        const words = both((side) => this.texts[side].words[[source, target][side]]);
        model.lexicon.learn(lessonOf(book, words, links.align(words)));
      }
    }
  }

  private read(side: SideIndex, documents: Iterable<readonly string[]>): Text {
    const text: Text = { words: [], lengths: [], documents: [] };
    const places = new Map<string, number>();
    const placeOf = (sentence: string): number => {
      const key = sentence.trim();
      if (!places.has(key)) {
        places.set(key, text.words.length);
        text.words.push(this.book.read(side, key));
        text.lengths.push(key.length);
        this.sentences[side].push(sentence);
        this.homes[side].push(text.documents.length);
      }
      return places.get(key) ?? 0;
    };
    for (const sentences of documents)
      text.documents.push(sentences.filter((sentence) => /\p{L}/u.test(sentence)).map(placeOf));
    return text;
  }

  /** Runs of neighbouring examples, which share their topics as comparable text does. */
  private blocks(): number[][] {
    const stride = Math.floor(this.examples.length / BLOCKS);
    const length = Math.min(stride, BLOCK_SIZE);
    return Array.from({ length: BLOCKS }, (_, block) => Array.from({ length }, (_, at) => block * stride + at));
  }

  /** Examples that share a side with an earlier one are left out: their cross pairs are translations too. */
  private textsOf(block: readonly number[]): Both<Text> {
    const seen = both(() => new Set<string>());
    const distinct = block
      .map((at) => this.examples[at])
      .filter(({ words }) => words.every((side, at) => seen[at].size < seen[at].add(side.join()).size));
    return both((side) => ({
      words: distinct.map(({ words }) => words[side]),
      lengths: distinct.map(({ lengths }) => lengths[side]),
      documents: [[...distinct.keys()]],
    }));
  }
}

function without(text: Text, taken: ReadonlySet<number>): Text {
  return { ...text, documents: text.documents.map((sentences) => sentences.filter((at) => !taken.has(at))) };
}

/** Competitive linking: takes the pairs of at least a score, best first, whose sentences are both still free. */
function take(pairs: readonly MinedPair[], least: number, taken: Both<Set<number>>): MinedPair[] {
  const ranked = pairs.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score);
  return ranked.filter(({ source, target }) => {
    if (taken[SOURCE].has(source) || taken[TARGET].has(target)) return false;
    taken[SOURCE].add(source);
    taken[TARGET].add(target);
    return true;
  });
}
