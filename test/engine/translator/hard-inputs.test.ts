import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bitextOf } from '../../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { Channel } from '../../../src-main/engine/models/channel.ts';
import { keepsOrder } from '../../../src-main/engine/text/placeables.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { exampleOf, MANUAL, pairsOf, translate } from '../../support/engine.ts';

const NOZZLES = pairsOf(`
  Clean the nozzle. | Nettoyez la buse.
  Open the nozzle. | Ouvrez la buse.
  Close the nozzle. | Fermez la buse.
`).map((pair, at) => exampleOf(100 + at, pair, 2));
const index = buildIndex([...MANUAL.map((pair, at) => exampleOf(at + 1, pair)), ...NOZZLES]);
const models = {
  ...(await trainModels(index, {}, inlineRunner())),
  channel: await Channel.train(bitextOf(index.base), inlineRunner()),
};

function placeholdersOf(text: string) {
  const all = tokenise(plainSegment(text)).flatMap((token) => (token.kind === 'placeholder' ? token.text : []));
  return { ordered: all.filter((each) => keepsOrder('placeholder', each)), all: all.toSorted() };
}

describe.each(['ebmt', 'smt', 'hiero', 'channel', 'best'])('%s', (name) => {
  test('gives back the placeholders that it was given, whatever they stand next to', () => {
    const engine = new Engine(index, models);
    const piece = fc.constantFrom(
      ...'%s %d %1 %2 %% {0} {} $name %(a)s %1$s \\n open filter of the : ( " . - 5'.split(' '),
    );
    const pieces = fc.array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(pieces, (drawn) => {
        const source = drawn.flat().join('');
        expect(placeholdersOf(translate(engine, source, name))).toEqual(placeholdersOf(source));
      }),
      { numRuns: 150 },
    );
  });

  test('keeps initials and emoji whole', () => {
    const target = translate(new Engine(index, models), 'Open the AT&T door 1️⃣ 👨‍👩‍👧', name);
    for (const whole of ['AT&T', '1️⃣', '👨‍👩‍👧']) expect(target).toContain(whole);
  });

  test.each([
    ['deleted', (engine) => NOZZLES.map(({ id }) => engine.remove(id))],
    ['switched off', (engine) => engine.setCollections([{ id: 2, enabled: false, penalty: 0 }])],
  ])('offers no word whose examples are all %s', (_, hide) => {
    const engine = new Engine(index, models);
    const offered = () =>
      JSON.stringify(engine.translate(plainSegment('Replace the nozzle.'), name, { alternatives: 10 }));
    expect(offered()).toContain('buse');
    hide(engine);
    expect(offered()).not.toContain('buse');
  });
});
