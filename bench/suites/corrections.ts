import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

/** A confirmation in which `now` stands for a word's usual translation, and sentences that should then have `now`. */
interface Probe {
  memory: string;
  now: string;
  source: string;
  confirmed: string;
  later: string[];
}

/** Each probe is played alone, on an untuned memory. */
export default async function* correctionsSuite(): AsyncIterable<Figure> {
  const probes = dataLines('../probes/corrections.jsonl').map((line): Probe => JSON.parse(line));
  for (const memory of new Set(probes.map((probe) => probe.memory))) {
    const examples = casesOf(memory, 'train');
    const engine = (await trainedOn(examples, [], []))();
    engine.setLanguages({ source: 'en', target: 'fr' });
    const id = examples.length + 1;
    const outcomes = probes
      .filter((probe) => probe.memory === memory)
      .flatMap(({ now, source, confirmed, later }) => {
        const pair = { source: plainSegment(source), target: plainSegment(confirmed) };
        engine.add({ id, collection: 1, ...pair, handwork: { order: 1, confirmed: true } });
        const translations = later.map((text) => engine.translate(plainSegment(text), 'best').target.text);
        // The last letter may be inflected.
        return translations.map((text) => text.toLowerCase().includes(now.slice(0, -1)));
      });
    const taken = outcomes.filter(Boolean).length;
    yield {
      name: `Later sentences of \`${memory}\` that take up a correction`,
      measured: `${taken} of ${outcomes.length}`,
      target: '95%',
      met: taken >= 0.95 * outcomes.length,
    };
  }
}
