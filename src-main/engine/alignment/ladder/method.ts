import type { Link } from '../../../../src-shared/suggestion.ts';
import { sharedArray, sharedCopy } from '../../base/arrays.ts';
import type { Runner } from '../../base/runner.ts';
import { type Sentences, SentencesBuilder, sentenceAt, sentenceCount } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import type { Bitext } from '../bitext.ts';
import type { AlignmentMethod, MethodOptions, TermWords } from '../method.ts';
import { type LadderSettings, type ModelName, scheduleUpTo, usualSchedule } from '../schedule.ts';
import { joinScoredLinks } from '../scored-links.ts';
import { clusterWordsTask } from '../word-classes.ts';
import type { Corpus } from './corpus.ts';
import { CLASSES } from './displacements.ts';
import { Ladder, type LadderParameters } from './ladder.ts';
import { type LadderData, trainLadder } from './training.ts';
import { ladderScoringTask } from './two-ways.ts';

/** A term counts as this many pairs of the corpus. */
const TERM_WEIGHT = 4;

/** The way to align with `model`, trained through the models below it. */
export function ladderMethod(model: ModelName): AlignmentMethod<LadderParameters> {
  return {
    async train(bitext, options, runner) {
      const parameters = await trainLadders(bitext, model, options, runner);
      const { forward, reverse, posteriors } = parameters;
      const { source, target } = bitext;
      const cut = (part: number): number => Math.floor((sentenceCount(source) * part) / runner.threads);
      const shared = { directions: { forward, reverse, posteriors }, model, source, target };
      const parts = Array.from({ length: runner.threads }, (_, part) =>
        runner.run(ladderScoringTask, { ...shared, first: cut(part), end: cut(part + 1) }),
      );
      return { parameters, scored: joinScoredLinks(await Promise.all(parts)) };
    },

    scorer(parameters) {
      const ladder = new Ladder(parameters);
      return (source, target) => ladder.score(model, source, target);
    },
  };
}

/** Trains every model up to `top`, in the directions asked for. */
export async function trainLadders(
  examples: Bitext,
  top: ModelName,
  options: Partial<MethodOptions>,
  runner: Runner,
): Promise<LadderParameters> {
  const { direction = 'both', terms = [], corrections = new Map(), ladder = {} } = options;
  const schedule = scheduleUpTo(ladder.schedule ?? usualSchedule(top), top);
  const settings: LadderSettings = { schedule, viterbi: ladder.viterbi ?? false, pegging: ladder.pegging ?? false };
  const models = schedule.map((step) => step.model);
  const bitext = terms.length > 0 ? withTerms(examples, terms) : examples;
  const { source, target, sourceWords, targetWords } = bitext;

  const classify = async (sentences: Sentences, vocabularySize: number): Promise<Uint8Array> => {
    if (!models.includes('4')) return sharedArray(Uint8Array, 0);
    return sharedCopy(
      Uint8Array.from(await runner.run(clusterWordsTask, { sentences, vocabularySize, classCount: CLASSES })),
    );
  };
  const classes = await Promise.all([classify(source, sourceWords.length), classify(target, targetWords.length)]);

  const ways = direction === 'both' ? 2 : 1;
  const total = ways * schedule.reduce((sum, step) => sum + step.iterations, 0);
  let done = 0;
  const train = async (way: 'forward' | 'reverse'): Promise<LadderData | undefined> => {
    if (direction !== way && direction !== 'both') return undefined;
    const [eClasses, fClasses] = way === 'forward' ? classes : classes.toReversed();
    return trainLadder(
      {
        corpus: corpusOf(bitext, corrections, way),
        settings,
        classes: { eClasses, fClasses },
        onIteration: (iteration) =>
          runner.report({ stage: 'Aligning words', done: ++done, total, iteration: { ...iteration, direction: way } }),
      },
      runner,
    );
  };
  // One direction after the other, each on all the threads: only one has its counts in memory, and reports keep their order.
  const forward = await train('forward');
  const reverse = await train('reverse');
  return {
    models,
    sourceWords,
    targetWords,
    forward,
    reverse,
    posteriors: options.symmetrisation === 'posterior' && ways === 2,
  };
}

function corpusOf(bitext: Bitext, corrections: MethodOptions['corrections'], way: 'forward' | 'reverse'): Corpus {
  const { source, target, sourceWords, targetWords } = bitext;
  if (way === 'forward')
    return { e: source, f: target, eSize: sourceWords.length, fSize: targetWords.length, corrections };
  const turned = [...corrections].map(([pair, links]) => [pair, links.map(([from, to]): Link => [to, from])] as const);
  return { e: target, f: source, eSize: targetWords.length, fSize: sourceWords.length, corrections: new Map(turned) };
}

/** The bitext followed by the terms, each as a few pairs of its own. */
function withTerms(bitext: Bitext, terms: readonly TermWords[]): Bitext {
  const extend = (side: 'source' | 'target', words: readonly string[]): [Sentences, string[]] => {
    const vocabulary = new Vocabulary(words);
    const sentences = new SentencesBuilder();
    for (let pair = 0; pair < sentenceCount(bitext[side]); pair++) sentences.add(sentenceAt(bitext[side], pair));
    for (const term of terms) {
      const ids = term[side].map((word) => vocabulary.add(word));
      for (let copy = 0; copy < TERM_WEIGHT * (term.weight ?? 1); copy++) sentences.add(ids);
    }
    return [sentences.build(), vocabulary.words];
  };
  const [source, sourceWords] = extend('source', bitext.sourceWords);
  const [target, targetWords] = extend('target', bitext.targetWords);
  return { source, target, sourceWords, targetWords };
}
