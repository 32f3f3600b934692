import { beforeAll, describe, expect, test } from 'vitest';
import { fitted, localised } from '../../../src-main/engine/text/segmenting/fitting.ts';
import type { Engine } from '../../../src-main/engine/translator/engine.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, pairsOf } from '../../support/engine.ts';

const spaced = (text = '') => text.replace(/\s/g, ' ');

test.each(
  pairsOf(`
  en | de | 9-11 PM | 21:00-23:00
  en | de | 11–1 PM | 11:00–13:00
  en | de | 10:30–1 AM | 22:30–01:00
  de | en | 5–18 Uhr | 5:00 AM–6:00 PM
  ja | de | 午後4時半 | 16:30
  en | de | 12/31/26 | 31.12.26
  en | de | USD1,250.00 | 1.250,00 USD
  en | de | +1 800 555 1234 | +1 800 555 1234
  ja | de | 1億2000万 | 120.000.000
  ja | de | 1万5000 | 15.000
  en | de | $5 billion | 5 Milliarden $
  fr | en | 2,5 M€ | €2.5 million
  de | en | 1,5 Mrd. € | €1.5 billion`),
)('from %s to %s, %s is %s', (source, target, text, expected) => {
  expect(spaced(localised(plainSegment(text), { source, target })?.text)).toBe(expected);
});

test.each(
  pairsOf(`
  It is 7.5 in long. | It is 2 in long. | Es ist 5 cm lang. | Es ist 7,5 in lang.
  Open 9-11 PM. | Open 2-4 PM. | Geöffnet 14-16 Uhr. | Geöffnet 21-23 Uhr.`),
)('for %s, the match %s → %s is fitted as %s', (source, stored, target, expected) => {
  const match = { source: plainSegment(stored), target: plainSegment(target) };
  expect(fitted(plainSegment(source), match, { source: 'en', target: 'de' }).insert.text).toBe(expected);
});

describe('an engine with few examples', () => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await engineOf(
      pairsOf(`
    The rod is 2.5 mm thick. | Der Stab ist 2,5 mm dick.
    The pipe is 2 in long. | Das Rohr ist 5 cm lang.
    The fee is $50. | Die Gebühr beträgt 45 €.
    Take 2 tablets every 8 hours. | Nehmen Sie alle 8 Stunden 2 Tabletten.`),
    );
    engine.setLanguages({ source: 'en', target: 'de' });
  });

  test.each(
    pairsOf(`
    The rod is 1.5x2.25 mm thick. | 1,5x2,25 mm
    The rod is M8x1.25 thick. | M8x1.25
    The rod is 1.5e-3 mm thick. | 1.5e-3 mm
    The rod is 2025-03-04T10:30:00Z. | 2025-03-04T10:30:00Z
    The pipe is 7 in long. | 7 in
    The pipe is 1 1/2 in long. | 1 1/2
    The pipe is 5'11" long. | 5'11"
    The fee is EUR12.50. | 12,50 EUR
    Take 1,500 IU every 4-6 hours. | 4-6
    Take Heparin 1.250 units. | 1,250`),
  )('keeps the value in: %s', (source, expected) => {
    for (const name of ['best', 'ebmt', 'smt', 'hiero'] as const)
      expect(spaced(engine.translate(plainSegment(source), name).target.text), name).toContain(expected);
  });

  test("keeps an amount inside accountants' brackets", () => {
    const { text } = engine.translate(plainSegment('The fee is ($1,200.50).'), 'best').target;
    expect(spaced(text)).toMatch(/\([^)]*1\.200,50 \$\)/);
  });

  test.each(['[b]The rod[/b] [url=thick]is[/url]', '<color=thick>The rod</color>', 'The rod $HOME/thick'])(
    'translates no code in: %s',
    (source) => expect(engine.translate(plainSegment(source), 'best').target.text).toMatch(/[=/]thick/),
  );
});

test('keeps the translation of a unit that only the target is known to have', async () => {
  const engine = await engineOf(pairsOf('The price is 500 yen. | 価格は500円です。\nWait 3 days. | 3日待ちます。'));
  engine.setLanguages({ source: 'en', target: 'ja' });
  expect(engine.translate(plainSegment('The price is 1.5 million yen.'), 'best').target.text).toContain('1,500,000円');
});
