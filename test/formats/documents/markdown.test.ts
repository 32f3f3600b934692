import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { opened, sourcesOf, translated, trickyTarget, trickyText } from '../../support/documents.ts';

test.each([
  ['# Title {#id} #\n\nUnder\n===\n\n---', ['Title', 'Under']],
  ['> [!NOTE]\n> One *two*\n> three  \n> four\\* &amp;', ['One <1>two</1> three\nfour* &']],
  ['1. **All**\n   - [x] Done\n\n```\ncode\n```\n\n    code', ['All', 'Done']],
  [
    '`a` runs [b](u "Tip") ![c](v) at https://a.org, {{ d }}[^1]',
    ['<1/> runs <2>b</2> <3>c</3> at <4/>, <5/><6/>', 'Tip'],
  ],
  ['| A | b \\| c |\n|---|---|\n| `x` | d<br>e |', ['A', 'b | c', 'd\ne']],
  ['a [b] [c]\n\n[b]: u "Tip"\n[^1]: Note\n\n    More', ['a <1>b</1> [c]', 'Tip', 'Note', 'More']],
  ['Press <kbd>Tab</kbd> <b>now</b> for $x_1$ or $5', ['Press <1/> <2>now</2> for <3/> or $5']],
  ['> <div>One\n> two <img alt="Tap"></div>\n\n<!-- no -->\n\n:::tip\nYes\n:::', ['One two', 'Tap', 'Yes']],
  ["---\ntitle: 'It''s' # c\nslug: a\ndescription: >\n  One\n  two\n---\nText", ["It's", 'One two', 'Text']],
  ['+++\ntitle = "A \\"b\\""\n+++\n', ['A "b"']],
  ['---\nNot matter\n\n---\n', ['Not matter']],
])('the units of %j', (markdown, expected) => {
  expect(sourcesOf('a.md', markdown)).toEqual(expected);
});

test.each([
  ['- a *b* `c`\n', '<2/> : <1>snake_case</1> & 2 < 3 !', '- `c` : *snake_case* & 2 < 3 !\n'],
  ['a', '# 1. *x* <script> [y](z)', '\\# 1. \\*x\\* \\<script> \\[y\\](z)'],
  ['a **b** c', 'これは<1>「重要」</1>です', 'これは<strong>「重要」</strong>です'],
  ['> a\\\n> b', 'x\n- y', '> x\\\n> \\- y'],
  ['# a', 'x\n\ny', '# x<br><br>y'],
  ['[Home]\n\n[home]: u', '<1>Accueil</1>', '[Accueil][Home]\n\n[home]: u'],
  ['---\ntitle: a # c\n---\n', 'x: "y"', '---\ntitle: "x: \\"y\\"" # c\n---\n'],
])('%j with %j', (markdown, target, expected) => {
  expect(translated('a.md', markdown, [target])).toBe(expected);
});

const nodes = (node) => [node, ...(node.childNodes ?? []).flatMap(nodes)];

function rendered(markdown: string) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const found = nodes(parseFragment(html));
  const text = found.map(({ value = '', parentNode }) =>
    parentNode?.tagName === 'code' || value.startsWith('http://u.org') ? '' : value,
  );
  return { elements: found.flatMap(({ tagName }) => tagName ?? []).sort(), text: text.join('').trim() };
}

test('another parser finds the target’s text, and the elements of the source and no others', () => {
  const blocks = ['@', '# @', '> - @', '@\n---', '| @ |\n|---|', '**@**'];
  const inlines = [
    'a',
    'a *b* c',
    'a _b_ ~~c~~',
    '*a* `b` `c` d',
    'a [b *c*](u) d',
    'a [b][r] <b>c</b> d',
    'a http://u.org b',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...blocks),
      fc.constantFrom(...inlines),
      fc.array(trickyText, { minLength: 1 }),
      (block, inline, texts) => {
        const markdown = `${block.replace('@', inline)}\n\n[r]: u\n`;
        const document = opened('a.md', markdown);
        const target = trickyTarget(document.units[0].source, texts);
        const after = rendered(Buffer.from(document.write([{ target, status: 'draft' }])).toString());
        expect(after).toEqual({ elements: rendered(markdown).elements, text: target.text.trim() });
      },
    ),
    { numRuns: 300 },
  );
});

test('endless nesting and an endless paragraph are refused', () => {
  expect(() => opened('a.md', `${'> '.repeat(300)}a`)).toThrow(/nested more than 200/);
  expect(() => opened('a.md', `a\n\n${'[b]('.repeat(20_000)}`)).toThrow(/line 3: a paragraph is over 50,000/);
});

test('a mail address that angle brackets cannot hold stays a link', () => {
  expect(translated('a.md', 'Write to a@b_c.example.org now', ['Voir:<1/>'])).toBe(
    'Voir:<a href="mailto:a@b_c.example.org">a\\@b_c.example.org</a>',
  );
});
