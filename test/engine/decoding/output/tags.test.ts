import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engineOf, exampleOf, MANUAL } from '../../../support/engine.ts';

const manual = await engineOf(MANUAL);

/** `[1…1]` is a pair of tags and `(2)` an empty one. */
function parse(written) {
  const tags = [];
  let removed = 0;
  const text = written.replace(/\[(\d)|(\d)\]|\((\d)\)/g, (code, open, close, empty, offset) => {
    tags.push({
      kind: open ? 'open' : close ? 'close' : 'empty',
      id: Number(open ?? close ?? empty),
      at: offset - removed,
      code,
    });
    removed += code.length;
    return '';
  });
  return { text, tags };
}
const show = ({ text, tags }) =>
  tags.reduceRight((written, { at, code }) => written.slice(0, at) + code + written.slice(at), text);

test.each([
  ['Replace the [1drum1].', 'Remplacez le [1tambour1].'],
  ['[1Replace [2the drum2].1]', '[1Remplacez [2le tambour2].1]'],
  ['Open the [1valve1] [2slowly2].', 'Ouvrez [2lentement2] la [1vanne1].'],
  ['(1)Replace the drum.(2)', '(1)Remplacez le tambour.(2)'],
  ['Replace the (1)drum.', 'Remplacez le (1)tambour.'],
  ['Cannot open (1).', 'Impossible d’ouvrir (1).'],
])('%s', (source, expected) => expect(show(manual.translate(parse(source), 'best').target)).toBe(expected));

test('an exact match takes the input’s own tags', async () => {
  const engine = await engineOf(MANUAL);
  engine.add({ ...exampleOf(100, ['', '']), source: parse('[1Red1] [2tap2]'), target: parse('[2Robinet2] [1rouge1]') });
  expect(show(engine.translate(parse('[7Red7] [8tap8]'), 'best').target)).toBe('[8Robinet8] [7rouge7]');
});

test('every tag comes out once, and pairs stay nested as they were', () => {
  const word = fc.constantFrom(...'Open the door slowly filter of is zorblax .'.split(' '));
  const { run } = fc.letrec((tie) => ({
    run: fc
      .array(
        fc.oneof(
          { maxDepth: 3 },
          word,
          fc.constant('(#)'),
          tie('run').map((inner) => `[#${inner}#]`),
        ),
        { maxLength: 3 },
      )
      .map((parts) => parts.join(' ')),
  }));
  /** For each pair, the pairs around it. */
  const parents = ({ tags }) => {
    const open = [];
    const found = {};
    for (const { kind, id } of tags) {
      if (kind === 'open') found[id] = open.at(-1) ?? 0;
      if (kind === 'open') open.push(id);
      if (kind === 'close') expect(open.pop()).toBe(id);
    }
    return found;
  };
  fc.assert(
    fc.property(run, (written) => {
      const source = parse(written.replaceAll('#', '0'));
      const open = [];
      source.tags.forEach((tag, at) => {
        tag.id = tag.kind === 'close' ? open.pop() : at + 1;
        if (tag.kind === 'open') open.push(tag.id);
      });
      const { target } = manual.translate(source, 'best');
      const names = ({ tags }) => tags.map(({ kind, id }) => `${kind} ${id}`).sort();
      expect(names(target)).toEqual(names(source));
      expect(parents(target)).toEqual(parents(source));
      const places = target.tags.map(({ at }) => at);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(Math.max(0, ...places)).toBeLessThanOrEqual(target.text.length);
    }),
    { numRuns: 200 },
  );
});
