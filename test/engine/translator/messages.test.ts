import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { describe, expect, test } from 'vitest';
import { bitextOf } from '../../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { Channel } from '../../../src-main/engine/models/channel.ts';
import { readMarkup } from '../../../src-main/engine/text/messages/markup.ts';
import { Plurals } from '../../../src-main/engine/text/plurals.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { ENGINE_NAMES } from '../../../src-shared/suggestion.ts';
import { exampleOf, MANUAL, pairsOf, translate } from '../../support/engine.ts';
import { notation } from '../../support/markup.ts';

async function engineInto(target: string, pairs: string[][]) {
  const index = buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair)));
  const channel = await Channel.train(bitextOf(index.base), inlineRunner());
  const engine = new Engine(index, { ...(await trainModels(index, {}, inlineRunner())), channel });
  engine.setLanguages({ source: 'en', target });
  engine.setTerms([]);
  return engine;
}

const french = await engineInto('fr', [
  ...MANUAL.map((pair) => pair.map((side) => side.replaceAll('’', "'"))),
  ...pairsOf(`
    You have one message. | Vous avez un message.
    You have 3 messages. | Vous avez 3 messages.
    You have 2 filters. | Vous avez 2 filtres.
    the door of {owner} | la porte d'{owner}
    the tank of {owner} | le réservoir d'{owner}
    Press <b>Start</b> now. | Appuyez vite sur <b>Marche</b>.
    <b>Unplug</b> it first. | <b>Débranchez</b>-le<br>d'abord.
    <p>Dry the drum.</p><p>Then wait.</p> | <p>Séchez le tambour.</p><p>Puis patientez.</p>
    {n, plural, one {# lid is shut} other {# lids are shut}} | {n, plural, one {# capot fermé} other {# capots fermés}}
  `),
]);
const russian = await engineInto(
  'ru',
  pairsOf(`
    You have one message. | У вас одно сообщение.
    You have 21 messages. | У вас 21 сообщение.
    You have 23 messages. | У вас 23 сообщения.
    You have 12 messages. | У вас 12 сообщений.
  `),
);

test.each([
  [
    'You have {n, plural, =0 {one message} one {one message} other {# messages}}.',
    '{n, plural, =0 {Vous avez un message.} one {Vous avez un message.} other {Vous avez # messages.}}',
  ],
  [
    '{g, select, a {Open the door.} other {{n, plural, offset:1 other {You have # filters.}}}}',
    '{g, select, a {Ouvrez la porte.} other {{n, plural, offset:1 one {Vous avez # filtres.} other {Vous avez # filtres.}}}}',
  ],
  ['{g, select, other {the door of {owner}}}', "{g, select, other {la porte d''{owner}}}"],
  ["{g, select, other {Open the door '{x}'.}}", "{g, select, other {Ouvrez la porte '{x}'.}}"],
  ['the door of {user}', 'la porte d’{user}'],
  ['{n, plural, other {# lids are shut}}', '{n, plural, one {# capots fermés} other {# capots fermés}}'],
  [
    '<h1>Open</h1>\n<p>Open the <a href="/door">door</a>.<br>Empty the tank.</p>',
    '<h1>Ouvrir</h1>\n<p>Ouvrez la <a href="/door">porte</a>.<br>Videz le réservoir.</p>',
  ],
  ['<li>Clean the door.<li>Open the drum.', '<li>Nettoyez la porte.<li>Ouvrez le tambour.'],
  ['Open the <0>door</0>.', 'Ouvrez la <0>porte</0>.'],
  ['Open the [door](open/door "door").', 'Ouvrez la [porte](open/door "door").'],
  ['Open the **door**.', 'Ouvrez la **porte**.'],
  ['Open the :ref:`door <the-door>`.', 'Ouvrez la :ref:`porte <the-door>`.'],
  ['Open the door <code>open door</code>.', 'Ouvrez la porte <code>open door</code>.'],
  ['Press <i>Start</i> now.', 'Appuyez vite sur <i>Marche</i>.'],
  ['<div>Then wait.</div>', '<div>Puis patientez.</div>'],
  [
    '{1} You have one message.|[2,*] You have :count messages.',
    '{1} Vous avez un message.|[2,*] Vous avez :count messages.',
  ],
])('%s', (source, target) => expect(translate(french, source)).toBe(target));

test('each form that the target needs comes from the example whose number takes it', () => {
  expect(translate(russian, '{n, plural, one {You have one message.} other {You have # messages.}}')).toMatch(
    /^{n, plural, one {У вас # сообщение.} few {У вас # сообщения.} many {У вас # сообщений.} other {У вас # [а-я]+.}}$/,
  );
});

test('a message that does not parse, or is nested too deep, is left as it is', () => {
  const deep = `${'{a, select, other {'.repeat(6)}Open${'}}'.repeat(6)}`;
  for (const text of [
    '{n, plural, one {Open} other {Save}',
    deep,
    deep.replace('Open', '{a, select, other {'.repeat(2500)),
  ]) {
    const { target, warnings } = french.translate(plainSegment(text), 'best');
    expect([target.text, warnings.length]).toEqual([text, 1]);
  }
});

test('a message with too many combinations is translated branch by branch', () => {
  const message = (open: string, save: string) =>
    [...'abcdefgh'].map((name) => `{${name}, select, x {${open}} other {${save}}}`).join(' ');
  expect(translate(french, message('Open', 'Save'))).toBe(message('Ouvrir', 'Enregistrer'));
});

describe('matches', () => {
  const best = (text: string, key?: string, engine = french) => {
    const [{ score, target }] = engine.match(readMarkup(plainSegment(text)).segment, { min: 50, top: 3 }, key);
    return `${score} ${notation(target)}`;
  };

  test('an example with markup in its text matches a segment with tags, and so does each of its blocks', () => {
    expect(best('Press <b>Start</b> now.')).toBe('100 Appuyez vite sur <1>Marche</1>.');
    expect(best('Press <b>Stop</b> now.')).toMatch(/^66 Appuyez/);
    expect(best('<p>Dry the drum.</p><p>Then wait.</p>')).toBe('100 <1>Séchez le tambour.</1><2>Puis patientez.</2>');
    expect(best('<b>Unplug</b> it first.')).toBe("100 <1>Débranchez</1>-le<br>d'abord.");
    expect(best('Then wait.')).toBe('100 Puis patientez.');
  });

  test('a form matches the same form of an imported message, also of one that was just added', () => {
    expect(best('# lids are shut', '{n, plural, other}')).toBe('100 # capots fermés');
    const whole = [
      '{n, plural, one {# day} other {# days}}',
      '{n, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
    ];
    russian.add(exampleOf(99, whole));
    expect(best('# days', 'a.{x, plural, many}', russian)).toBe('100 # дней');
    expect(best('# days', 'a.{x, plural, few}', russian)).toBe('100 # дня');
    expect(russian.match(plainSegment('# days'), { min: 50, top: 1 })[0].stored?.target.text).toBe(whole[1]);
    russian.remove(99);
    expect(russian.match(plainSegment('# days'), { min: 50, top: 3 }, '{x, plural, few}')).toEqual([]);
  });

  test("an example's number gives way to the count", () => {
    expect(best('You have # messages.', '{n, plural, few}', russian)).toBe('99 У вас # сообщения.');
  });
});

test("the shipped plural rules agree with the host's", () => {
  for (const language of ['ar', 'cs', 'cy', 'en', 'fr', 'ga', 'ja', 'lt', 'lv', 'pl', 'pt', 'pt-PT', 'ro', 'ru', 'sl'])
    for (const [type, theirs] of [
      ['plural', 'cardinal'],
      ['selectordinal', 'ordinal'],
    ] as const) {
      const [rules, numbers] = [new Intl.PluralRules(language, { type: theirs }), [...Array(130).keys()]];
      expect(numbers.map((n) => Plurals.of(language, type)?.categoryOf(n))).toEqual(
        numbers.map((n) => rules.select(n)),
      );
    }
});

describe('every engine keeps the structure', () => {
  const phrase = fc.constantFrom(
    'Open the door',
    'the appliance',
    'the tank of',
    'Clean the',
    'You have',
    'lids are shut',
    'yak',
    '.',
  );
  const words = (part: fc.Arbitrary<string>) =>
    fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));

  /** The target of each alternative, whose spans must cover it. */
  function outputs(text: string, name: (typeof ENGINE_NAMES)[number]) {
    const suggestion = french.translate(plainSegment(text), name, { alternatives: 1 });
    return [suggestion, ...suggestion.alternatives].map(({ target, spans }) => {
      expect(spans.map((span) => span.text).join('')).toBe(target.text);
      for (const span of spans) expect(target.text.slice(span.target.start, span.target.end)).toBe(span.text);
      return target.text;
    });
  }

  const message = (depth: number, inPlural: boolean): fc.Arbitrary<string> => {
    const leaves = [
      phrase,
      fc.constantFrom('{owner}', '{day, date, short}', "'{'", "it''s", ...(inPlural ? ['#', "'#'"] : [])),
    ];
    return words(depth === 0 ? fc.oneof(...leaves) : fc.oneof(...leaves, choice(depth)));
  };
  const choice = (depth: number): fc.Arbitrary<string> => {
    const [counted, plain] = [message(depth - 1, true), message(depth - 1, false)];
    return fc.oneof(
      fc
        .tuple(fc.constantFrom(`n${depth}, plural,`, `m${depth}, plural, offset:1`), counted, counted)
        .map(([head, none, other]) => `{${head} =0 {${none}} other {${other}}}`),
      fc.tuple(plain, plain).map(([a, other]) => `{g${depth}, select, a {${a}} other {${other}}}`),
    );
  };

  /** The values and quoted signs that a message shows for some arguments. */
  function shown(elements: MessageFormatElement[], values: Record<string, string | number>, count?: number): string[] {
    return elements.flatMap((element) => {
      if (element.type === TYPE.literal) return element.value.match(/[{}#]/g) ?? [];
      if (element.type === TYPE.pound) return `${count}`;
      const value = values[element.value];
      if (element.type === TYPE.select) return shown((element.options[value] ?? element.options.other).value, values);
      if (element.type !== TYPE.plural) return `${value ?? element.value}`;
      return shown(
        (element.options[`=${value}`] ?? element.options.other).value,
        values,
        Number(value) - element.offset,
      );
    });
  }

  test.each(ENGINE_NAMES)('of ICU messages: %s', (name) => {
    const number = (other: number) => fc.constantFrom(0, other);
    const sex = fc.constantFrom('a', 'b');
    const values = fc.record({ n1: number(10), n2: number(20), m1: number(30), m2: number(40), g1: sex, g2: sex });
    fc.assert(
      fc.property(message(1, false), choice(2), fc.array(values, { minLength: 8 }), (before, chosen, settings) => {
        const source = `${before} ${chosen}`;
        for (const target of outputs(source, name))
          for (const each of settings)
            expect(shown(parse(target), each).sort()).toEqual(shown(parse(source), each).sort());
      }),
      { numRuns: 12 },
    );
  });

  const inline = (depth: number): fc.Arbitrary<string> => {
    const leaf = fc.oneof(
      phrase,
      phrase,
      fc.constantFrom('<br>', '<img src="a.png" alt="a > b"/>', '<code>open</code>'),
    );
    if (depth === 0) return words(leaf);
    const element = fc.tuple(fc.constantFrom('b', 'em', "span class='door'"), inline(depth - 1));
    return words(
      fc.oneof(
        leaf,
        element.map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`),
      ),
    );
  };

  /** Elements may move with their words, and blocks keep their order. */
  function tree(node): string {
    const children = node.childNodes.filter(({ tagName }) => tagName).map(tree);
    const own = node.tagName === 'code' ? node.childNodes[0].value : JSON.stringify(node.attrs);
    return `${node.tagName}${own}(${node.tagName ? children.sort() : children})`;
  }

  test.each(ENGINE_NAMES)('of HTML: %s', (name) => {
    const block = fc
      .tuple(fc.constantFrom('p', 'h2', 'div'), inline(2))
      .map(([tag, inner]) => `<${tag}>${inner}</${tag}>`);
    fc.assert(
      fc.property(words(block), (source) => {
        for (const target of outputs(source, name)) {
          const standalone = /<br>|<img.*?\/>|<code>open<\/code>/g;
          const [given, written] = [source, target].map((html) => [
            tree(parseFragment(html.replace(standalone, ''))),
            html.match(standalone)?.sort(),
          ]);
          expect(written).toEqual(given);
        }
      }),
      { numRuns: 25 },
    );
  });
});
