import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sentenceRanges } from '../../../src-main/engine/text/sentences.ts';
import '../../support/seed.ts';

const split = (text, language, exceptions?) =>
  sentenceRanges(text, language, exceptions).map(({ start, end }) => text.slice(start, end));

// A bar stands where a sentence ends.
const CASES = {
  en: [
    'Close the valve.| Is it shut?| Yes!| Good.',
    'Mr. Smith met Dr. J. R. Jones at St. Mary’s.| They spoke.',
    'Use a tool, e.g. Word, i.e. The usual one.',
    'See No. 5, Fig. 3 and vol. II on p. 12.| The answer is no.| I agree.',
    'It was made in the U.S.| The U.S. Army bought it from Acme Inc. in May.',
    'We chose plan B.| It failed, as John F. Kennedy and J. A. Smith said.',
    'Heat to 80 °C.| Stir for 5 min.| Serve.',
    'It weighs 3.5 kg.| 20 units fit.',
    'Visit www.example.com/a.Html?Q=1 or write to A.B@example.org.| Thanks.',
    '1. Open the lid.| 2. Fill the tank.| 2.1. Wait.| IV. Results',
    'Do this: 1. Open the lid.| (b) shut it.| %s is full.',
    'Well... maybe.| Wait…| It works . . . or not.',
    'He wrote […] Nothing (!) More.',
    '“Stop!” she said.| “Why?”| (He left.)| Then it rained.',
    'It is known.[12]| Others differ.| iPhones too.',
    'A wrapped\nLine goes on.|\nA heading|\n\nName|\tValue',
    'Bring nuts, bolts, etc. and more, etc.| Paris is far; London is not.',
  ],
  'fr-CA': [
    'M. Le Pen et Mme J. Le Goff sont là.| Voir l’art. 5, p. ex. Paris.',
    'Il a dit : « Viens ! »| Elle est venue.| «\u00a0Pourquoi\u202f?\u00a0» dit-elle.',
    'C’est fini.| « Oui. »| – Non.',
    'Né en 50 av. J.-C.| Il vécut peu.',
  ],
  de: [
    'Am 3. Mai kam Dr. Weber, z. B. Der Chef, bzw. Herr Ott.| Er wurde 30.| Danach ging er.',
    'Es war 1990.| Peter kam am 3. 5. 2020 im 19. Jh. an.',
    'Sie sagte: „Komm.“| Er rief: »Nein!«| »Doch.«',
    'Er wohnt in der Hauptstr. 5 und zahlt 3 Mio. Euro usw.| Das reicht.',
  ],
  es: ['El Sr. García vive en EE. UU. desde 1990.| ¿Y la Dra. Ruiz?| ¡Véase la pág. 4!'],
  it: ['Il dott. Rossi e la prof. Bianchi, cfr. Verdi, pag. 3, ecc.| Poi basta.'],
  pt: ['O Sr. Silva mora na Av. Paulista, n. 5.| Ele saiu.'],
  nl: ['Dhr. Jansen, bijv. Piet, zie blz. 4 enz.| Het is klaar.'],
  zh: ['他说：“好。”|我们走吧！|版本 1.2 可以吗?|可以。'],
  ja: ['「はい。」と言った。|３．５です。'],
  ar: ['هل أنت بخير؟| جاء د. أحمد.| شكرا.'],
  am: ['ሰላም ነው።|እንዴት ነህ፧| ደህና ነኝ፡፡| አመሰግናለሁ።'],
  el: ['Τι κάνεις;| Καλά.'],
  ru: ['Это А. С. Пушкин.| Он поэт.'],
};

describe('sentence breaks', () => {
  for (const [language, cases] of Object.entries(CASES))
    test.each(cases)(`${language}: %s`, (marked) => {
      expect(split(marked.replaceAll('|', ''), language)).toEqual(marked.split('|').map((part) => part.trim()));
    });

  test('the user’s exceptions hold in any case, with or without their stop, and only for whole words', () => {
    const text = 'Ask Asst. Mgr. Lee at Yahoo! Japan. See the mfr. Guide. A camfr. Done.';
    expect(split(text, 'en', ['asst. mgr.', 'Yahoo!', ' MFR ', '', '(['])).toEqual([
      'Ask Asst. Mgr. Lee at Yahoo! Japan.',
      'See the mfr. Guide.',
      'A camfr.',
      'Done.',
    ]);
    expect(split(text, 'en')).toHaveLength(8);
  });

  test('the ranges are in order, and hold all but the white space between them', () => {
    const piece = fc.constantFrom(...' \n\t.!?…»«"()。;aB3😀', 'Mr', 'The', '. ', '\u00a0');
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 40 }), fc.constantFrom('en', 'de', 'el'), (text, language) => {
        let at = 0;
        for (const { start, end } of sentenceRanges(text, language)) {
          expect(start).toBeGreaterThanOrEqual(at);
          expect(text.slice(at, start).trim()).toBe('');
          expect(text.slice(start, end)).toMatch(/^\S(.*\S)?$/s);
          at = end;
        }
        expect(text.slice(at).trim()).toBe('');
      }),
      { numRuns: 500 },
    );
  });
});
