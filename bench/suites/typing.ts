import { percentile95 } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';
import { keystrokes } from '../typist.ts';

/** A typist who accepts every right completion types the references of `software` test. */
export default async function* typingSuite(): AsyncIterable<Figure> {
  const engine = (await trainedOn(casesOf('software', 'train'), ['best'], casesOf('software', 'dev')))();
  const milliseconds: number[] = [];
  let [keys, characters] = [0, 0];
  for (const { source, reference } of casesOf('software', 'test')) {
    characters += reference.length;
    keys += keystrokes(reference, (typed) => {
      const start = performance.now();
      const { text } = engine.continueTyping(source, typed);
      milliseconds.push(performance.now() - start);
      return text;
    });
  }
  const saved = 100 * (1 - keys / characters);
  yield { name: 'Keystrokes saved by completions', measured: `${saved.toFixed(1)}%`, target: '60%', met: saved >= 60 };
  yield { name: 'A completion at the 95th percentile', measured: `${percentile95(milliseconds).toFixed(0)} ms` };
}
