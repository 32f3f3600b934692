import { describe, expect, it } from 'vitest';
import { Termbase } from '../../../src-main/engine/text/terms.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, MANUAL, translate } from '../../support/engine.ts';

const forbidden = (source: string, target: string) => ({ source, target, status: 'forbidden' as const });
const PAIRS = [...MANUAL, ['Replace the valve now.', 'Remplacez la soupape maintenant.']];
const engine = await engineOf(PAIRS);
engine.setLanguages({ source: 'en', target: 'fr' });

describe('a forbidden translation', () => {
  it.each(['best', 'ebmt', 'smt', 'hiero'])('of any piece of %s is not given again, until it is taken back', (name) => {
    const source = plainSegment('Open the valve slowly.');
    engine.setTerms([]);
    const { target, spans } = engine.translate(source, name);
    const pieces = spans.filter(({ text, source }) => /\p{L}/u.test(text) && source.length > 0);
    expect(pieces).not.toEqual([]);
    for (const piece of pieces) {
      const ends = piece.source.flatMap(({ start, end }) => [start, end]);
      const words = piece.text.replace('.', '').trim();
      engine.setTerms([forbidden(source.text.slice(Math.min(...ends), Math.max(...ends)).replace('.', ''), words)]);
      const { target, alternatives } = engine.translate(source, name, { alternatives: 3 });
      for (const { text } of [target, ...alternatives.map(({ target }) => target)]) expect(text).not.toContain(words);
    }
    engine.setTerms([]);
    expect(translate(engine, source.text, name)).toBe(target.text);
  });

  it('is not spelt out by shorter pieces in the repaired match or in typing', () => {
    const source = plainSegment('Close the valve slowly.');
    const offered = () => [engine.repairMatch(source)?.target.text, engine.continueTyping(source, 'Fermez ').text];
    engine.setTerms([]);
    expect(offered()).toEqual([expect.stringContaining('la vanne'), expect.stringContaining('la vanne')]);
    engine.setTerms([forbidden('the valve', 'la vanne')]);
    expect(offered()).toEqual([expect.stringContaining('soupape'), expect.stringContaining('soupape')]);
  });

  it('of a whole stored sentence makes the engines compose another', () => {
    engine.setTerms([forbidden('Close the valve', 'Fermez la vanne')]);
    expect(translate(engine, 'Close the valve.')).not.toContain('Fermez la vanne');
    expect(engine.translate(plainSegment('Close the valve.'), 'tm').warnings).toHaveLength(1);
  });

  it('hides no other term, and is not hidden by one that it overlaps', () => {
    const terms = [
      forbidden('open the valve', 'ouvrez la vanne'),
      forbidden('valve slowly', 'vanne lente'),
      { source: 'valve', target: 'soupape', status: 'approved' as const },
    ];
    const hits = new Termbase(terms).find(tokenise(plainSegment('Open the valve slowly.')));
    expect(hits.map(({ term }) => term.source).sort()).toEqual(['open the valve', 'valve', 'valve slowly']);
  });
});
