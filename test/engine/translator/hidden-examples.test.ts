// One client's wording must never reach another. The client here translates the memory's own sentences, and more often
// than the memory does, so that its words win wherever any path lets them through.
import { beforeAll, describe, expect, test } from 'vitest';
import { bitextOf } from '../../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { detailsOf } from '../../../src-main/engine/lookup/category-details.ts';
import { completeWord, lookUpWord } from '../../../src-main/engine/lookup/dictionary.ts';
import { evidenceFor } from '../../../src-main/engine/lookup/evidence.ts';
import { Channel } from '../../../src-main/engine/models/channel.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { ENGINE_NAMES } from '../../../src-shared/suggestion.ts';
import { exampleOf, MANUAL, pairsOf } from '../../support/engine.ts';

const CLIENT = 2;
const SECRET = /zq/i;

const own = MANUAL.map((pair, at) => exampleOf(at + 1, pair));
const clients = [
  // Its own content words, for phrases, gaps and categories, and its own articles, for seam repair.
  ...[/\p{L}{4,}/gu, /\p{L}{4,}/gu, /\b(le|la)\b/gi].flatMap((words) =>
    MANUAL.map(([source, target]) => [source, target.replace(words, '$&zq')]),
  ),
  // Source words and forms that only it has, for glosses and stems.
  ...pairsOf(`
    Clean the turbine. | Nettoyez la turbinezq.
    Open the turbine. | Ouvrez la turbinezq.
    The turbine is hot. | La turbinezq est chaudezq.
    Clean the filters. | Nettoyez leszq filtreszq.
    Close the door for good. | Fermez la porte définitivementzq.
  `),
].map((pair, at) => exampleOf(own.length + at + 1, pair, CLIENT));

const INPUTS = [
  'Close the valve.',
  'Clean the turbine.',
  'Replace the turbines.',
  'Replace the filters slowly.',
  'Open the tank for good.',
  'Warning: the valve is empty.',
  'Clean the door of the drum.',
].map(plainSegment);

const WAYS_TO_HIDE = {
  'switched off': (engine) => engine.setCollections([{ id: CLIENT, enabled: false, penalty: 0 }]),
  'out of view': (engine) => engine.base.setScope([1]),
  deleted: (engine) => clients.map(({ id }) => engine.remove(id)),
};

async function trained(examples) {
  const index = buildIndex(examples);
  const models = await trainModels(index, {}, inlineRunner());
  return { index, models: { ...models, channel: await Channel.train(bitextOf(index.base), inlineRunner()) } };
}

const suggestions = (engine, name) => INPUTS.map((input) => engine.translate(input, name, { alternatives: 5 }));

/** All else that shows the examples' words. */
const lookUps = (engine, spans) => ({
  matches: INPUTS.map((input) => engine.match(input, { min: 1, top: 100 })),
  evidence: spans.map(([input, span]) => evidenceFor(engine.models, input, span)),
  dictionary: ['valve', 'the', 'turbine'].map((word) => lookUpWord(engine.models, 'source', word)),
  words: completeWord(engine.base, 'target', 'f'),
});

describe.each([
  ['trained on', [...own, ...clients], []],
  ['learned since training', own, clients],
])('examples that were %s', (_, frozen, fresh) => {
  let data: Awaited<ReturnType<typeof trained>>;
  beforeAll(async () => {
    data = await trained(frozen);
  });

  test.each(Object.keys(WAYS_TO_HIDE))('give no word to any engine once they are %s', (way) => {
    const engine = new Engine(data.index, data.models);
    for (const example of fresh) engine.add(example);
    // Asking first shows that the words can get through, and leaves them in every cache.
    for (const name of ENGINE_NAMES) expect(JSON.stringify(suggestions(engine, name)), name).toMatch(SECRET);
    const spans = suggestions(engine, 'best').flatMap(({ spans }, at) => spans.map((span) => [INPUTS[at], span]));
    for (const [name, shown] of Object.entries(lookUps(engine, spans)))
      expect(JSON.stringify(shown), name).toMatch(SECRET);

    WAYS_TO_HIDE[way](engine);
    for (const name of ENGINE_NAMES) {
      const found = suggestions(engine, name);
      expect(JSON.stringify(found), name).not.toMatch(SECRET);
      const cited = found
        .flatMap((best) => [best, ...best.alternatives])
        .flatMap(({ spans }) => spans.flatMap(({ examples }) => examples));
      expect(Math.max(...cited), name).toBeLessThanOrEqual(own.length);
      expect(found[0].target.text, name).toContain('vanne');
    }
    const categories = engine.models.categories.catalogue
      .find('')
      .map(({ id }) => detailsOf(engine.models.categories, id));
    expect(JSON.stringify([lookUps(engine, spans), categories])).not.toMatch(SECRET);
  });
});
