import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { into, opened, sourcesOf, translated, trickyTarget, trickyText } from '../../support/documents.ts';

test.each([
  ['<p>\n  One &amp;\n  <b>two</b>&nbsp;3 </p>', ['One & <1>two</1>\u00A03']],
  ['<p><a href=x><b> All </b></a></p><p>&nbsp;</p><p>|</p>', ['All']],
  ['<li><i class=icon></i> Save<br>\n now<br><!-- c -->', ['Save\nnow']],
  ['<div>Before<p>In</p>after</div><td>Lone<td>cell', ['Before', 'In', 'after', 'Lone', 'cell']],
  ['<p><code>a <b>b</b></code> runs <span translate="no">Acme</span></p>', ['<1/> runs <2/>']],
  ['<script>if (a<b) "<p>x"</script><style>p{}</style><pre>a\n b</pre><textarea><b>c</textarea>d', ['d']],
  [
    '<div translate=no title=T>No <p translate=yes>Yes</p> no</div><p class="a notranslate">No<p>Again',
    ['Yes', 'Again'],
  ],
  ['<ul><li translate=no>No<li>Yes</ul>', ['Yes']],
  [
    '<meta name=description content="Sum"><meta name=viewport content=wide><input type=submit value=Go><input value=v>',
    ['Sum', 'Go'],
  ],
  [
    '<nav><a href=a>Home</a> | <a href=b>About</a></nav><button>Yes</button><button>No</button>',
    ['Home', 'About', 'Yes', 'No'],
  ],
  ['Press <my-key>Enter</my-key> or <svg><title>T</title><path/></svg> now', ['Press <1>Enter</1> or <2/> now']],
  ['a <b>b <i>c</b> d</i> e', ['a <1>b <2/>c</1> d<3/> e']],
  ['<title>A <b> c</title>', ['A <b> c']],
])('the units of %j', (html, expected) => {
  expect(sourcesOf('a.html', html)).toEqual(expected);
});

test('attributes are translated within the tags that move, or without their paragraph', () => {
  const html = "<p>See <a href=x title='Map'>this</a> <IMG ALT=Tap> now.</p>";
  expect(sourcesOf('a.html', html)).toEqual(['See <1>this</1> <2/> now.', 'Map', 'Tap']);
  expect(translated('a.html', html, ['<2/> <script>\n<1>ceci</1>', '"Plan"', 'Eau'])).toBe(
    '<p><IMG alt="Eau"> &lt;script&gt;<br><a href=x title="&quot;Plan&quot;">ceci</a></p>',
  );
  expect(translated('a.html', html, [undefined, 'Plan'])).toBe(html.replace("'Map'", '"Plan"'));
});

test('the page is given its new language, direction and charset', () => {
  const html = '<html lang=en-GB><head></head><p>Water';
  expect(opened('a.html', html).languages).toEqual({ source: 'en-GB' });
  expect(translated('a.html', html, ['ماء'], into('ar'))).toBe(
    '<html dir="rtl" lang="ar"><head><meta charset="utf-8"/></head><p>ماء',
  );
});

test('a browser’s parser finds the target’s text, and no new element', () => {
  const document = opened('a.html', '<p>a <b title="T">b <i>c</i></b> <img src=x> d</p>');
  const nodes = (node) => [node, ...(node.childNodes ?? []).flatMap(nodes)];
  fc.assert(
    fc.property(fc.array(trickyText, { minLength: 1 }), (texts) => {
      const targets = document.units.map(({ source }) => trickyTarget(source, texts));
      const found = nodes(
        parseFragment(Buffer.from(document.write(targets.map((target) => ({ target, status: 'draft' })))).toString()),
      );
      expect(found.flatMap(({ tagName }) => tagName ?? [])).toEqual(['p', 'b', 'i', 'img']);
      expect(found.map(({ value }) => value ?? '').join('')).toBe(targets[0].text);
      expect(found.find(({ tagName }) => tagName === 'b').attrs).toEqual([{ name: 'title', value: targets[1].text }]);
    }),
  );
});
