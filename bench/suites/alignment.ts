import { existsSync } from 'node:fs';
import { Aligner } from '../../src-main/engine/alignment/aligner.ts';
import type { Alignments, Bitext } from '../../src-main/engine/alignment/bitext.ts';
import { buildDictionary, Dictionary } from '../../src-main/engine/alignment/dictionary.ts';
import { spacedWords } from '../../src-main/engine/alignment/plain-text.ts';
import { dataLines, dataPath } from '../data.ts';
import { goldBitext, goldScore, peakMegabytes, timedTraining } from '../hansards-gold.ts';
import { type Figure, timed } from '../suite.ts';

export default async function* alignment(): AsyncGenerator<Figure> {
  const bitext = goldBitext('gold-dev', ['train']);
  const { result, cpu } = await timedTraining(bitext);
  const { model, alignments } = result;
  const { aer, text } = goldScore('gold-dev', alignments);
  const peak = peakMegabytes();
  yield {
    name: 'AER on `gold-dev`, where the constants were chosen',
    measured: text,
    target: '5.5',
    met: aer <= 5.5,
    peer: 'eflomal 6.9, GIZA++ 8.1',
  };
  yield { name: 'CPU', measured: `${cpu.toFixed(1)} s`, target: '57 s', met: cpu <= 57, peer: 'fast_align 114 s' };
  yield { name: 'Peak memory', measured: `${peak} MB`, target: '700 MB', met: peak < 700 };
  yield { name: 'AER on `gold-test`, which is held out', measured: await heldOutScore() };

  const [sources, targets] = ['en', 'fr'].map((language) =>
    dataLines(`hansards/test.${language}`).map((line) => spacedWords(line.toLowerCase())),
  );
  const aligner = new Aligner(model);
  const fresh = await timed(() => sources.map((source, pair) => aligner.align(source, targets[pair])));
  yield { name: 'A new pair', measured: `${((1000 * fresh.cpu) / sources.length).toFixed(2)} ms` };

  // The paper's tables are those of English generating French.
  yield* findings(bitext, (await timedTraining(bitext, { direction: 'forward' })).result.alignments);
}

/** It has a training of its own, so that the figures for `gold-dev` are the same with and without it. */
async function heldOutScore(): Promise<string> {
  const links = 'hansards/gold-test.links';
  if (!existsSync(dataPath(links))) return `skipped: the data has no ${links}`;
  const { result } = await timedTraining(goldBitext('gold-test', ['train']));
  return goldScore('gold-test', result.alignments).text;
}

/** Words that Brown et al. (1993) give tables for. */
function* findings(bitext: Bitext, alignments: Alignments): Generator<Figure> {
  const dictionary = new Dictionary(buildDictionary(bitext, alignments));
  for (const word of ['the', 'not', 'farmers']) {
    const id = bitext.sourceWords.indexOf(word);
    const translations = dictionary.translations('source', id).slice(0, 5);
    const shown = translations.map(
      (each) => `${bitext.targetWords[each.word] || 'NULL'} ${each.probability.toFixed(2)}`,
    );
    yield { name: `Translations of "${word}"`, measured: shown.join(', ') };
  }
}
