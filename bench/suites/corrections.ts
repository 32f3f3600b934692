import { plainSegment } from '../../src-shared/segment.ts';
import { type Probe, probesFrom } from '../correction-probes.ts';
import { dataLines } from '../data.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const MEMORIES = { legal: 'fr', software: 'fr', 'software-de': 'de', 'software-zh': 'zh' };

/** Each probe is played alone, on an untuned memory. Those for German and Chinese are made from the test sets. */
export default async function* correctionsSuite(): AsyncIterable<Figure> {
  const given = dataLines('../probes/corrections.jsonl').map((line): Probe & { memory: string } => JSON.parse(line));
  for (const [memory, language] of Object.entries(MEMORIES)) {
    const examples = casesOf(memory, 'train', language);
    const engine = (await trainedOn(examples, [], [], language))();
    const probes =
      language === 'fr'
        ? given.filter((probe) => probe.memory === memory)
        : probesFrom(engine.models, casesOf(memory, 'test', language));
    const id = examples.length + 1;
    const outcomes = probes.flatMap(({ now, source, confirmed, later }) => {
      const pair = { source: plainSegment(source), target: plainSegment(confirmed) };
      engine.translateAndLearn({ id, collection: 1, ...pair, handwork: { order: 1, confirmed: true } }, 'best');
      const translations = later.map((text) => engine.translate(plainSegment(text), 'best').target.text);
      engine.remove(id);
      // The last letter may be inflected.
      return translations.map((text) => text.toLowerCase().includes(language === 'zh' ? now : now.slice(0, -1)));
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
