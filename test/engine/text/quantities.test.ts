import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { localeOf } from '../../../src-main/engine/text/quantities/locale.ts';
import { quantitiesOf } from '../../../src-main/engine/text/quantities/pairs.ts';
import { dateOrderIn } from '../../../src-main/engine/text/quantities/reading.ts';
import { needsTranslation } from '../../../src-main/engine/text/segmenting/counts.ts';
import { fitted, localised } from '../../../src-main/engine/text/segmenting/fitting.ts';
import type { Engine } from '../../../src-main/engine/translator/engine.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, pairsOf, translate } from '../../support/engine.ts';

const spaced = (text = '') => text.replace(/\s/g, ' ');
const local = (text: string, source: string, target: string, order?: 'day-first' | 'month-first') =>
  spaced(localised(plainSegment(text), { source, target }, order)?.text);

test.each(
  pairsOf(`
  en | fr | -$1,234,567.50 | -1 234 567,50 $
  en | is | 1,500 ml | 1.500 ml
  en | hi | 1,234,567 | 12,34,567
  en | de-AT | €12.50 | € 12,50
  en | tr | 12.5% | %12,5
  en | de | .5 mg | 0,5 mg
  en | de | $5.2 billion | 5,2 Milliarden $
  en | ja | 1.5 million | 1,500,000
  en | pl | 5 inches | 5 cali
  de | en | 1.000 kg | 1,000 kg
  de | en | 1,000 kg | 1.000 kg
  de | en | 2.10 | 2.10
  fr | en | 12 Mo | 12 MB
  en-GB | de | 2.5 per cent | 2,5 Prozent
  fr | en | 2,5 p. 100 | 2.5%
  en | fr | 12 p. 100 | 12 p. 100
  en | fr | January 1, 2027 | 1er janvier 2027
  en | es | March 3rd, 2027 | 3 de marzo de 2027
  en | fr | May 2–5, 2027 | 2–5 mai 2027
  ja | de | 2027年3月4日 | 4. März 2027
  ja | de | 午後9時15分 | 21:15
  fr | en | 21h15 | 9:15 PM
  en | de | 2024-12-31 | 2024-12-31
  en | de | 04/07/2022 | 04/07/2022
  en-US | de | 04/07/2022 | 07.04.2022
  en-GB | de | 04/07/2022 | 04.07.2022
  en | de | 12:05 a.m. | 00:05
  en | ko | 9:15 PM | 오후 9:15
  de | en | 14 Uhr | 2:00 PM
  de | en | 16:10 | 16:10
  fr | en | 1 h 30 | 1:30
  en | tlh | 1,000.5 | 1,000.5`),
)('from %s to %s, %s is %s', (source, target, text, expected) => {
  expect(local(text, source, target)).toBe(expected);
});

test.each([
  ['See sections 4.4 and 4.8.', 'label label'],
  ['It needs Python 3.10 or v2.1, and 0.85.x.', 'label label label'],
  ['6.5 Nature of the container', 'label'],
  ['Step 1: add 2.5 ml at pH 7.4.', 'number number number'],
  ['These 5 may break Directive 91/493/EEC.', 'number number number'],
  ['Open https://example.org/1.5 with %1$s.', ''],
])('%s holds: %s', (text, types) => {
  expect(quantitiesOf(plainSegment(text), localeOf('en')).map(({ type }) => type)).toEqual(types.match(/\w+/g) ?? []);
});

test("a document's other dates decide, unless they disagree", () => {
  expect(local('04/07/2022', 'en', 'de', dateOrderIn(['On 25/03/2021.', 'Or 01/02/2020']))).toBe('04.07.2022');
  expect(local('04/07/2022', 'en-GB', 'de', dateOrderIn(['On 03/25/2021.']))).toBe('07.04.2022');
  expect(dateOrderIn(['25/03/2021', '03/25/2021'])).toBeUndefined();
});

test('a bare quantity needs translating, unless all languages write it alike', () => {
  expect(['€1,250.00', '12 %', '3/4/2020', '9:15', '0.5'].filter((text) => !needsTranslation(text))).toEqual([]);
  expect(['42', '3.', '(12)', '%1$s', '{0:0.00}'].filter(needsTranslation)).toEqual([]);
});

test.each(
  pairsOf(`
  Heat to 425 °F. | Heat to 350 °F. | Chauffez à 180 °C. | Chauffez à 425 °F.
  Heat to 425 °F. | Heat to 350 °F. | Chauffez à 180 °C (350 °F). | Chauffez à 425 °F.
  Take 1,000 mg. | Take 5 g. | Prenez 5 g. | Prenez 1 000 mg.
  Pay $1,200.50 now. | Pay €20 now. | Payez 20 € ici. | Payez 1 200,50 $ ici.
  Come at 9:15 PM. | Come at 6:30 AM. | Venez à 6 h 30. | Venez à 21 h 15.
  From March 1, 2027. | From May 12, 2020. | Dès le 12 mai 2020. | Dès le 1er mars 2027.
  From March 2, 2027. | From May 1, 2020. | Dès le 1er mai 2020. | Dès le 2 mars 2027.
  Keep at -5 °C. | Keep at 8 °C. | Gardez à 8 °C. | Gardez à -5 °C.
  Wait 1 day. | Wait 3 days. | Attendez 3 jours. | Attendez 1 jour.
  Wait 5 days. | Wait 3 hours. | Attendez 3 heures. | Attendez 5 jours.
  See section 2.10. | See section 4. | Voir la rubrique 4. | Voir la rubrique 2.10.`),
)('for %s, the match %s → %s is fitted as %s', (source, stored, target, expected) => {
  const match = { source: plainSegment(stored), target: plainSegment(target) };
  expect(spaced(fitted(plainSegment(source), match, { source: 'en', target: 'fr' }).insert.text)).toBe(expected);
});

describe('an engine whose examples convert', () => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await engineOf(
      pairsOf(`
    The pipe is 2 inches wide. | Das Rohr ist 5 cm breit.
    The fine is $300. | Die Strafe beträgt 280 €.
    The shop closes at 6:30 PM. | Der Laden schließt um 18:30 Uhr.
    The tank holds 1,200 litres. | Der Tank fasst 1 200 Liter.
    The offer ends on Monday. | Das Angebot endet am Montag.
    10. | DATUM`),
    );
    engine.setLanguages({ source: 'en', target: 'de' });
  });

  test.each(
    pairsOf(`
    The pipe is 3.5 inches wide. | 3,5 Zoll
    The fine is $1,250.50. | 1 250,50 $
    The shop closes at 9:15 PM. | 21:15
    The tank holds twenty-five litres. | fünfundzwanzig Liter
    The tank holds two hundred and fifty litres. | 250 Liter
    The pipe is 2-3 inches wide. | 2-3 Zoll
    The offer ends on March 3rd, 2027. | 3. März 2027`),
  )('keeps the value and unit of: %s', (source, expected) => {
    for (const name of ['best', 'ebmt', 'smt', 'hiero']) {
      const target = spaced(translate(engine, source, name));
      expect(target.replace('1.250', '1 250'), name).toContain(expected);
      expect(target, name).not.toMatch(/cm|€/);
    }
  });

  test('keeps and flags a date that nothing decides', () => {
    const source = plainSegment('The offer ends on 04/07/2022.');
    const kept = engine.translate(source, 'best');
    expect(kept.target.text).toContain('04/07/2022');
    expect(kept.warnings).toEqual([expect.stringContaining('04/07/2022')]);
    const decided = engine.translate(source, 'best', { dateOrder: 'month-first' });
    expect([decided.target.text, decided.warnings]).toEqual([expect.stringContaining('07.04.2022'), []]);
  });

  test('does not match a bare number with an example that made a word of one', () => {
    expect(engine.match(plainSegment('12.5'), { min: 50, top: 5 })).toEqual([]);
    expect(engine.match(plainSegment('10.'), { min: 50, top: 5 })).toHaveLength(1);
    expect(translate(engine, '12.5')).toBe('12,5');
  });
});

test.each([
  ['de', 'Warten Sie zwölf Minuten. | Wait 12 minutes.', 'Warten Sie zwölf Sekunden.', /(12|twelve) seconds/],
  ['fr', 'Venez à 18 h 30. | Come at 6:30 PM.', 'Venez à 21h15.', /9:15.PM\.$/],
  ['de', 'Es endet am 25.03.2021. | It ends on 03/25/2021.', 'Es endet am 04.07.2022.', /07\/04\/2022/],
])('from %s, the one example %s translates %s', async (source, example, text, expected) => {
  const engine = await engineOf(pairsOf(example));
  engine.setLanguages({ source, target: 'en' });
  expect(translate(engine, text)).toMatch(expected);
});

describe('where the examples write the percent sign in words', () => {
  const pairs = pairsOf(`
    Prices rose by 10% last year. | Les prix ont augmenté de 10 p. 100 l'an dernier.
    Wages rose by 4 per cent. | Les salaires ont augmenté de 4 p. 100.
    Wages fell by 3 per cent. | Les salaires ont baissé de 3 p. 100.
    Taxes fell by 2%. | Les impôts ont baissé de 2 p. 100.
    Prices fell last year. | Les prix ont baissé l'an dernier.
    Wages fell. | Les salaires ont baissé.
    Taxes rose. | Les impôts ont augmenté.`);

  test.each([
    ['Wages fell by 16%.', 'Les salaires ont baissé de 16 p. 100.'],
    ['Taxes rose by 2.5 per cent last year.', "Les impôts ont augmenté de 2,5 p. 100 l'an dernier."],
    ['Wages fell by 5.', 'Les salaires ont baissé de 5.'],
    ['Wages fell by 5 whole points.', 'Les salaires ont baissé de 5 whole points.'],
    ['Wages fell, Smith 12 p. 100.', 'Les salaires ont baissé, Smith 12 p. 100.'],
    ['Wages fell by $5.', 'Les salaires ont baissé de 5 $.'],
    ['Wages fell by 1990%.', 'Les salaires ont baissé de 1990 %.'],
    ['Wages fell by 5%,10%.', 'Les salaires ont baissé de 5 %,10 p. 100.'],
  ])('a translation has it for a percentage, where it cannot be misread: %s', async (source, expected) => {
    const engine = await engineOf(pairs);
    engine.setLanguages({ source: 'en', target: 'fr' });
    expect(spaced(translate(engine, source))).toBe(expected);
  });

  test('another use of "per" brings no sign', async () => {
    const engine = await engineOf(pairs);
    engine.setLanguages({ source: 'en', target: 'fr' });
    expect(translate(engine, 'Wages fell by 5 per head.')).not.toMatch(/%|100/);
  });

  test.each([
    ['16 p. 100', '16 per cent'],
    ['16p.100', '16 per cent'],
    ['4,5 p. 100', '4.5 per cent'],
    ['0,125 p. 100', '0.125 per cent'],
    ['1 200 p. 100', '1,200 per cent'],
    ['5-10 p. 100', '5-10%'],
    ['1/2 p. 100', '1/2 per cent'],
    ['5', '5'],
    ['5 points', '5 points'],
  ])('the other language gets %s as %s', async (given, expected) => {
    const engine = await engineOf(pairs.map((pair) => pair.toReversed()));
    engine.setLanguages({ source: 'fr', target: 'en' });
    expect(translate(engine, `Les salaires ont baissé de ${given}.`)).toBe(`Wages fell by ${expected}.`);
  });
});

test('a currency sign that only the example has before its number goes, and leaves its space', async () => {
  const engine = await engineOf(
    pairsOf(`
    Le prix est de 3 dollars. | The price is $3.
    Le prix est de 4 dollars. | The price is $4.
    Le total est de 7 dollars. | The total is $7.
    Le total est faux. | The total is wrong.
    Le prix est bas. | The price is low.
    Le prix monte. | The price rises.
    Le total monte. | The total rises.`),
  );
  engine.setLanguages({ source: 'fr', target: 'en' });
  expect(translate(engine, 'Le total est de 5.')).toBe('The total is 5.');
  expect(translate(engine, 'Le total est de 5 $.')).toBe('The total is $5.');
});

test('a sign stays with its number though an example links it to the next', async () => {
  const engine = await engineOf(pairsOf('Il baisse. | It falls.\nIl monte. | It rises.'));
  engine.setLanguages({ source: 'fr', target: 'en' });
  const links = [0, 1, 2, 4, 4, 5, 6].map((source, target) => [source, target]);
  engine.add({ ...exampleOf(100, ['Il perd 3 % 2 fois.', 'It loses 3 percent 2 times.']), links });
  expect(translate(engine, 'Il perd 10 % 5 fois.')).toBe('It loses 10 percent 5 times.');
});

// Node's own Intl writes what goes in and judges what comes out, so no code under test is its own witness.
describe('in 20 locales, the value that comes out is the value that went in', () => {
  const LOCALES = 'en-US en-GB fr de es pt-BR it nl sv da fi is pl cs hu ru tr ja zh ko'.split(' ');
  const languages = fc.record({ source: fc.constantFrom(...LOCALES), target: fc.constantFrom(...LOCALES) });
  let engine: Engine;
  beforeAll(async () => {
    engine = await engineOf(pairsOf('foo 5 zub | oof 5 rab\nfoo | oof\nzub | rab'));
  });
  const digitsIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

  /** What the quantity becomes alone, and in a sentence that an engine translates. */
  const outcomes = (text: string, pair: { source: string; target: string }) => {
    engine.setLanguages(pair);
    const inner = (sentence: string) => sentence.replace(/oof|rab/gi, '').trim();
    return [local(text, pair.source, pair.target), inner(translate(engine, `foo ${text} zub`))];
  };

  test('numbers, amounts, percentages and measurements', () => {
    const styles: [Intl.NumberFormatOptions, string][] = [
      [{}, ''],
      [{ style: 'currency', currency: 'EUR', currencyDisplay: 'narrowSymbol' }, '€'],
      [{ style: 'currency', currency: 'USD', currencyDisplay: 'code' }, 'USD'],
      [{ style: 'unit', unit: 'percent' }, '%'],
    ];
    const numbers = fc.tuple(fc.integer({ min: -999_999_999, max: 999_999_999 }), fc.nat(6), fc.nat(3));
    const unit = fc.constantFrom('', ' mg', ' °F');
    fc.assert(
      fc.property(
        languages,
        numbers,
        fc.constantFrom(...styles),
        unit,
        (pair, [all, cut, places], [style, sign], unit) => {
          const value = Math.trunc(all / 10 ** cut) / 10 ** places || 1;
          const options = { ...style, minimumFractionDigits: places, maximumFractionDigits: places };
          const text = value.toLocaleString(pair.source, options) + (sign ? '' : unit);
          // Turkish %50 is also a placeholder, and is kept as one.
          fc.pre(!/%\d/.test(text));
          const point = new Intl.NumberFormat(pair.target).formatToParts(1.5)[1].value;
          for (const out of outcomes(text, pair)) {
            const [whole, fraction = ''] = out.split(point).map((part) => part.replace(/\D/g, ''));
            expect(Number(`${/[-−]/.test(out) ? '-' : ''}${whole}.${fraction}`), `${text} → ${out}`).toBe(value);
            expect(out).toContain(sign || unit.trim());
          }
        },
      ),
      { numRuns: 300 },
    );
  });

  test('dates', () => {
    const days = fc.date({ min: new Date('1990-01-01'), max: new Date('2050-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(languages, days, fc.constantFrom('long', 'numeric'), (pair, day, month) => {
        const options = { year: 'numeric', month, day: 'numeric', timeZone: 'UTC' } as const;
        const text = day.toLocaleDateString(pair.source, options);
        const expected = day.toLocaleDateString(pair.target, options);
        const name = new Intl.DateTimeFormat(pair.target, options)
          .formatToParts(day)
          .find(({ type }) => type === 'month');
        for (const out of outcomes(text, pair)) {
          if (out === text && /^\d{4}-/.test(text)) continue;
          expect(digitsIn(out), `${text} → ${out}`).toEqual(digitsIn(expected));
          if (/\D/.test(name?.value ?? '')) expect(out).toContain(name?.value);
        }
      }),
      { numRuns: 300 },
    );
  });

  test('times', () => {
    fc.assert(
      fc.property(languages, fc.nat(23), fc.nat(59), (pair, hour, minute) => {
        const time = Date.UTC(2020, 0, 1, hour, minute);
        const format = (locale: string, hour12?: boolean) =>
          new Intl.DateTimeFormat(locale, { hour: 'numeric', minute: '2-digit', hour12, timeZone: 'UTC' });
        // A bare 9.15 is not known to be a time.
        const text = format(pair.source).format(time).replace('.', ':');
        const period = format(pair.target, true)
          .formatToParts(time)
          .find(({ type }) => type === 'dayPeriod');
        for (const out of outcomes(text, pair)) {
          const hasPeriod = /\p{L}/u.test(out);
          expect(digitsIn(out), `${text} → ${out}`).toEqual([hasPeriod ? hour % 12 || 12 : hour, minute]);
          // Some versions of Node have AM and PM for Korean.
          if (hasPeriod) expect(out).toContain(pair.target === 'ko' ? ['오전', '오후'][+(hour >= 12)] : period?.value);
        }
      }),
      { numRuns: 200 },
    );
  });
});

test.each([
  ['melting point 1.250', ['number']],
  ['point 1.25', ['label']],
  ['version 1.250', ['label']],
  ['Pay $5 now', ['number']],
  ['Copy $5 to $1', []],
  ['Copy $1 to $5', []],
])('reads in "%s" the quantities %j', (text, types) => {
  expect(quantitiesOf(plainSegment(text), localeOf('en')).map(({ type }) => type)).toEqual(types);
});
