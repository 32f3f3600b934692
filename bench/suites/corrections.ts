import { correctionFigure } from '../correction-probes.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const MEMORIES = { legal: 'fr', software: 'fr', 'software-de': 'de', 'software-zh': 'zh' };

/** The probes of corrections, on untuned memories. */
export default async function* correctionsSuite(): AsyncIterable<Figure> {
  for (const [memory, language] of Object.entries(MEMORIES))
    yield correctionFigure((await trainedOn(casesOf(memory, 'train', language), [], [], language))(), memory, language);
}
