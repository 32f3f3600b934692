import { availableParallelism } from 'node:os';
import { withThreads } from '../../src-main/background/pool.ts';
import { type AlignerOptions, trainAligner } from '../../src-main/engine/alignment/aligner.ts';
import { type Bitext, linksAt } from '../../src-main/engine/alignment/bitext.ts';
import { Ladder, type LadderParameters } from '../../src-main/engine/alignment/ladder/ladder.ts';
import { trainLadders } from '../../src-main/engine/alignment/ladder/method.ts';
import { spacedWords } from '../../src-main/engine/alignment/plain-text.ts';
import type { ModelName } from '../../src-main/engine/alignment/schedule.ts';
import { joinScoredLinks } from '../../src-main/engine/alignment/scored-links.ts';
import { chooseLinks, type Linking } from '../../src-main/engine/alignment/symmetrise.ts';
import { bitextOfLines } from '../../test/support/bitext.ts';
import { tablesOf } from '../../test/support/ladder.ts';
import { alignmentErrorRate, parseGoldLinks } from '../aer.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

/** GIZA++'s AER: forward, grow-diag-final-and and intersection. */
const GIZA = { '1': [34.0, 21.1, 23.8], hmm: [15.7, 10.7, 10.1], '3': [18.7, 13.5, 11.7], '4': [15.0, 10.9, 8.1] };
const GIZA_SECONDS = 1800;

function goldAer(ladder: Ladder, model: ModelName, linking: Partial<Linking> = { direction: 'forward' }): number {
  const [english, french] = ['en', 'fr'].map((side) =>
    dataLines(`hansards/gold-dev.${side}`).map((line) => spacedWords(line.toLowerCase())),
  );
  const scored = joinScoredLinks(english.map((words, pair) => ladder.score(model, words, french[pair])));
  const chosen = chooseLinks(scored, { direction: 'both', symmetrisation: 'intersection', threshold: 0.5, ...linking });
  const gold = dataLines('hansards/gold-dev.links').map(parseGoldLinks);
  return alignmentErrorRate(
    gold.map((_, pair) => linksAt(chosen, pair)),
    gold,
  ).aer;
}

function forwardFigure(model: ModelName, aer: number, most: number): Figure {
  return {
    name: `Model ${model}, forward AER`,
    measured: aer.toFixed(1),
    target: `≤ ${most.toFixed(1)}`,
    met: aer <= most,
  };
}

function wordFigure(ladder: Ladder, word: string): Figure {
  const { translations, fertilities } = tablesOf(ladder, '4', word);
  const t = translations.slice(0, 4).map((entry) => `${entry.word} ${entry.probability.toFixed(2)}`);
  const n = fertilities.slice(0, 4).map((probability, phi) => `${phi}: ${probability.toFixed(2)}`);
  return { name: `Model 4 on "${word}"`, measured: `t: ${t.join(', ')}; n: ${n.join(', ')}` };
}

async function forwardLadder(bitext: Bitext, top: ModelName): Promise<Ladder> {
  const options: AlignerOptions = { direction: 'forward' };
  return new Ladder(await withThreads(availableParallelism(), (runner) => trainLadders(bitext, top, options, runner)));
}

export default async function* ladderSuite(): AsyncIterable<Figure> {
  const lines = (side: string): string[] => [
    ...dataLines(`hansards/train.${side}.gz`),
    ...dataLines(`hansards/gold-dev.${side}`),
  ];
  const bitext = bitextOfLines(lines('en'), lines('fr'));
  const { result, cpu } = await timed(() =>
    withThreads(availableParallelism(), (runner) => trainAligner(bitext, { model: '4' }, runner)),
  );
  yield {
    name: 'Up to Model 4, both directions, CPU',
    measured: `${cpu.toFixed(0)} s, peak ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
    target: `≤ ${GIZA_SECONDS / 3} s`,
    met: cpu <= GIZA_SECONDS / 3,
    peer: `GIZA++ ${GIZA_SECONDS} s`,
  };
  const ladder = new Ladder(result.model.parameters as LadderParameters);
  for (const model of ['1', 'hmm', '3', '4'] as const) {
    const [forward, ...symmetrised] = GIZA[model];
    yield { ...forwardFigure(model, goldAer(ladder, model), forward + 1), peer: `GIZA++ ${forward.toFixed(1)}` };
    const both = (['grow-diag-final-and', 'intersection'] as const).map((symmetrisation) =>
      goldAer(ladder, model, { symmetrisation }),
    );
    yield {
      name: `Model ${model}, grow-diag-final-and and intersection`,
      measured: both.map((aer) => aer.toFixed(1)).join(', '),
      peer: `GIZA++ ${symmetrised.map((aer) => aer.toFixed(1)).join(', ')}`,
    };
  }
  for (const word of ['the', 'not', 'farmers']) yield wordFigure(ladder, word);
  yield forwardFigure('2', goldAer(await forwardLadder(bitext, '2'), '2'), goldAer(ladder, '1') - 3);
  yield forwardFigure('5', goldAer(await forwardLadder(bitext, '5'), '5'), goldAer(ladder, '4') + 1);
}
