import { candidatesFor } from '../../src-main/engine/decoding/candidates.ts';
import { nBestLists, Tuner } from '../../src-main/engine/decoding/tuning/tuner.ts';
import { phraseDecoder } from '../../src-main/engine/methods/phrase-based/decoder.ts';
import { Termbase } from '../../src-main/engine/text/terms.ts';
import { SYSTEMS } from '../../src-main/engine/translator/systems.ts';
import { PARTS, type Part, without } from '../ablations.ts';
import { scoreOf, seamErrors } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

/** `best` on `software`, with each part of example-based translation switched off in turn and the rest tuned again. */
export default async function* ablationSuite(): AsyncIterable<Figure> {
  const [dev, test] = [casesOf('software', 'dev'), casesOf('software', 'test')];
  const { models } = (await trainedOn(casesOf('software', 'train'), [], []))();
  for (const parts of [[], ...(Object.keys(PARTS) as Part[]).map((part) => [part])]) {
    const decoder = phraseDecoder(without(SYSTEMS.best, parts));
    const tuner = new Tuner(decoder);
    while (!tuner.isDone)
      tuner.learn(dev.flatMap((each) => nBestLists(models, [{ decoder, weights: tuner.weights }], each)));
    const weights = tuner.result();
    const lines = test.map(
      ({ source }) => candidatesFor(models, source, { decoder, weights, terms: new Termbase(), count: 1 })[0].text,
    );
    yield {
      name: parts.length > 0 ? `Without ${parts[0]}` : 'All parts',
      measured: `BLEU ${scoreOf(lines, test).toFixed(2)}, ${seamErrors(lines)} seam errors`,
    };
  }
}
