import type { Progress } from '../../../../src-shared/progress.ts';
import { sentenceCount } from '../../corpus/sentences.ts';
import { linkSource, linkTarget, packLink } from '../bitext.ts';
import type { AlignmentMethod, MethodOptions, TermWords } from '../method.ts';
import { CERTAIN, joinScoredLinks, type ScoredLinks, ScoredLinksBuilder } from '../scored-links.ts';
import { associateStems } from './association.ts';
import { alignBatches, type Batch, batchesOf } from './batch.ts';
import type { Model } from './model.ts';
import { PairAligner } from './pair-aligner.ts';
import { type Language, prepareLanguage, Tally } from './tally.ts';
import { type KnownWords, WordReader } from './words.ts';

/** How many ordinary links a term, and then a corrected link, counts for. */
const TERM_WEIGHT = 30;
const CORRECTION_WEIGHT = 10;
/** With more pairs than this, keeping all their links from one iteration to the next takes hundreds of megabytes. */
const MANY_PAIRS = 250_000;
/** For a word that occurs this often, leaving out one pair's counts makes no difference. */
const COMMON = 1000;

interface Parameters {
  known: KnownWords[];
  model: Model;
}

const SCHEDULE = ['1', 'hmm', 'hmm', 'hmm'];
/** Each direction, with the side that it generates. */
const DIRECTIONS = [
  ['forward', 1],
  ['reverse', 0],
] as const;

/** Alignment by agreement: Model 1 and then an HMM in each direction, trained to agree on every link. */
export const agreement: AlignmentMethod<Parameters> = {
  async train(bitext, { terms, corrections }, runner) {
    const languages = [
      prepareLanguage(
        bitext.source,
        bitext.sourceWords,
        terms.map((term) => term.source),
      ),
      prepareLanguage(
        bitext.target,
        bitext.targetWords,
        terms.map((term) => term.target),
      ),
    ];
    const texts = languages.map(({ text }) => text);
    const pairs = sentenceCount(bitext.source);
    const batches = batchesOf(pairs);
    const progress = (done: number): Progress => ({ stage: 'Aligning words', done, total: SCHEDULE.length * pairs });
    let model = firstModel(languages, terms);
    for (const [round, name] of SCHEDULE.entries()) {
      const tally = tallyOfTerms(languages, terms);
      const logLikelihoods = [0, 0];
      const final = round === SCHEDULE.length - 1;
      for await (const [batch, aligned] of alignBatches({ model, texts, final }, batches, runner)) {
        const isThinned = pairs > MANY_PAIRS && !final;
        batch.scored = isThinned ? linksOfRareWords(aligned.scored, batch.first, languages) : aligned.scored;
        countBatch(tally, batch, aligned.scored, corrections);
        for (const side of [0, 1]) logLikelihoods[side] += aligned.logLikelihoods[side];
        runner.report(progress(round * pairs + batch.end));
      }
      model = tally.estimateHmm();
      for (const [direction, side] of DIRECTIONS) {
        const perplexity = Math.exp(-logLikelihoods[side] / Math.max(1, languages[side].census.tokens));
        const number = round + 1 - SCHEDULE.indexOf(name);
        runner.report({ ...progress((round + 1) * pairs), iteration: { model: name, direction, number, perplexity } });
      }
    }
    const scored = joinScoredLinks(batches.flatMap((batch) => batch.scored ?? []));
    return { parameters: { known: languages.map(({ known }) => known), model }, scored };
  },

  scorer({ known, model }) {
    const readers = known.map((words) => new WordReader(words));
    const aligner = new PairAligner(model, true);
    return (source, target) => {
      const scored = new ScoredLinksBuilder();
      aligner.align([readers[0].side(source), readers[1].side(target)], scored);
      return scored.build();
    };
  },
};

function firstModel(languages: readonly Language[], terms: readonly TermWords[]): Model {
  const tally = tallyOfTerms(languages, terms);
  const texts = languages.map(({ text }) => text);
  const sizes = languages.map(({ known }) => known.stems.length);
  associateStems(texts, sizes, (source, target, count) => tally.stems.add(source, target, count));
  return tally.estimateModel1();
}

/** A tally that holds the terms, which say less about any two of their words the longer they are. */
function tallyOfTerms(languages: readonly Language[], terms: readonly TermWords[]): Tally {
  const tally = new Tally(languages);
  for (const [term, sources] of languages[0].terms.entries()) {
    const targets = languages[1].terms[term];
    const count = (TERM_WEIGHT * (terms[term].weight ?? 1)) / (sources.length * targets.length) ** 2;
    for (const source of sources) for (const target of targets) tally.favour(source, target, count);
  }
  return tally;
}

function countBatch(tally: Tally, batch: Batch, scored: ScoredLinks, corrections: MethodOptions['corrections']): void {
  for (let pair = batch.first; pair < batch.end; pair++) {
    const given = corrections.get(pair)?.map(([source, target]) => packLink(source, target));
    if (given) {
      const corrected = new ScoredLinksBuilder();
      corrected.addBest(given, given);
      tally.addPair(pair, corrected.build(), 0, CORRECTION_WEIGHT);
    } else tally.addPair(pair, scored, pair - batch.first, 1);
  }
}

/**
 * Of the links of the pairs from `first` on, those that have a rare word. Only they need to be left out of a pair's
 * counts in the next iteration, and after Model 1 the others are most of a large text's memory.
 */
export function linksOfRareWords(scored: ScoredLinks, first: number, languages: readonly Language[]): ScoredLinks {
  const isRare = ({ text: { sentences, traits }, census }: Language, pair: number, at: number): boolean =>
    census.wordOccurrences[traits.word[sentences.words[sentences.starts[first + pair] + at]]] < COMMON;
  const kept = new ScoredLinksBuilder();
  for (let pair = 0; pair + 1 < scored.starts.length; pair++) {
    for (let at = scored.starts[pair]; at < scored.starts[pair + 1]; at++) {
      const link = scored.links[at];
      if (isRare(languages[0], pair, linkSource(link)) || isRare(languages[1], pair, linkTarget(link))) {
        kept.add(link, scored.forward[at] / CERTAIN, scored.reverse[at] / CERTAIN);
      }
    }
    kept.endPair();
  }
  return kept.build();
}
