import { describe, expect, test } from 'vitest';
import { into, opened, sourcesOf, translated } from '../../support/documents.ts';

const ITS = 'xmlns:its="http://www.w3.org/2005/11/its"';

describe('XML of an unknown kind', () => {
  const catalog = `<catalog xml:lang="en"><product id="p1" label="Best seller">
  <sku>AB-12</sku><price>12.50</price><image>tap.png</image><active>true</active>
  <name>Garden tap</name>
  <about>The <name>tap</name> is
    <em>new</em>.<footnote>Since <pic alt="May"/> last.</footnote> Buy it.</about>
  <script>open the tap</script>
</product></catalog>`;

  test('text is told from data, and tags from blocks', () => {
    expect(sourcesOf('a.xml', catalog)).toEqual([
      'Best seller',
      'Garden tap',
      'The <1>tap</1> is <2>new</2>.<3/> Buy it.',
      'Since <1/> last.',
      'May',
    ]);
  });

  test('texts within tags are written wherever the tags go', () => {
    const written = translated('a.xml', catalog, ['"A"\n', undefined, '<3/>B <2>b</2> <1>c</1>', '<1/> & d', 'Mai']);
    expect(written).toContain('<catalog xml:lang="fr"><product id="p1" label="&quot;A&quot;&#10;">');
    expect(written).toContain(
      '<about><footnote><pic alt="Mai"/> &amp; d</footnote>B <em>b</em> <name>c</name></about>',
    );
  });

  test('the choices for its kind overrule the guesses', () => {
    const choices = [
      { name: 'sku', text: true },
      { name: 'product/@label', text: false },
      { name: 'em', inline: false },
      { name: 'footnote', text: false },
      { name: 'name', text: false },
    ];
    const xmlRules = [
      { kind: 'other', choices: [{ name: 'catalog', text: false }] },
      { kind: 'catalog', choices },
    ];
    expect(sourcesOf('a.xml', catalog, { xmlRules })).toEqual(['AB-12', 'The <1/> is', 'new', '.<1/> Buy it.']);
    expect(opened('a.xml', catalog, { xmlRules }).xml.outline()).toContainEqual(
      expect.objectContaining({ name: 'sku', text: true, inline: false, count: 1, sample: 'AB-12' }),
    );
  });

  test('what the file marks as not to be translated stays so, whatever is chosen', () => {
    const file = `<a ${ITS}><p>One</p><b its:translate="no"><p title="No">Two</p><p translate="yes">Three</p></b></a>`;
    const xmlRules = [
      {
        kind: 'a',
        choices: [
          { name: 'p', text: true },
          { name: 'p/@title', text: true },
        ],
      },
    ];
    expect(sourcesOf('a.xml', file, { xmlRules })).toEqual(['One', 'Three']);
  });

  test.each([
    ['//p', 'Four'],
    ['//p[@type=$kind]', 'One Three Four'],
    ['/a/p[2] | //x:q', 'One Three'],
    ["//*[@type='code' or @n=1]", 'Three Four'],
    ['//p[not(@type) and not(ancestor::s)]', 'Two Three Four'],
    ["//s//*[starts-with(., 'T')]", 'One Two Four'],
    ['/a/p[last()]/../s', 'One Two'],
  ])('the global rule for %s leaves %s', (selector, left) => {
    const file = `<a ${ITS} xmlns:y="urn:y"><its:rules xmlns:x="urn:y"><its:param name="kind">code</its:param><its:translateRule selector="${selector}" translate="no"/></its:rules>
      <p n="1">One</p><p type="code">Two</p><s><p>Three</p><y:q>Four</y:q></s></a>`;
    expect(sourcesOf('a.xml', file).join(' ')).toBe(left);
  });

  test('rules that cannot be applied are named, and notes are shown', () => {
    const { units, warnings } = opened(
      'a.xml',
      `<a ${ITS} xmlns:l="http://www.w3.org/1999/xlink"><its:rules l:href="more.xml"><its:translateRule selector="id('x')" translate="no"/>
      <its:locNoteRule selector="//p"><its:locNote>A verb</its:locNote></its:locNoteRule></its:rules><p>Open</p></a>`,
    );
    expect(units).toMatchObject([{ source: { text: 'Open' }, note: 'A verb' }]);
    expect(warnings).toEqual([expect.stringMatching(/more\.xml were not read/), expect.stringMatching(/id\('x'\)/)]);
  });

  test('entities are tags, and are never expanded', () => {
    const head = '<!DOCTYPE a [<!-- it\'s ]> --><!ENTITY firm "A > B"><!ENTITY more SYSTEM "more.xml">]>';
    const file = `${head}<a title="By &firm;">&firm; sells&#160;&more;</a>`;
    expect(sourcesOf('a.xml', file)).toEqual(['By <1/>', '<1/> sells\u00a0<2/>']);
    expect(translated('a.xml', file, ['De <1/>', '<2/> &x; <1/>'])).toBe(
      `${head}<a title="De &firm;">&more; &amp;x; &firm;</a>`,
    );
    expect(() => opened('a.xml', '<a>&firm;</a>')).toThrow(/no entity of standard XML/);
  });

  test('HTML is read within CDATA and escaped text', () => {
    const file =
      '<a><b><![CDATA[<p>One <img alt="Two"> now</p>]]></b><c>&lt;p>Fish &amp;amp; &lt;b>chips&lt;/b>&lt;/p></c></a>';
    expect(sourcesOf('a.xml', file)).toEqual(['One <1/> now', 'Two', 'Fish & <1>chips</1>']);
    expect(translated('a.xml', file, ['Un <1/>', 'Deux', '<1>A</1> & b'])).toBe(
      '<a><b><![CDATA[<p>Un <img alt="Deux"></p>]]></b><c>&lt;p>&lt;b&gt;A&lt;/b&gt; &amp;amp; b&lt;/p></c></a>',
    );
  });

  test('a refusal names the cause, and XLIFF is read as XLIFF', () => {
    expect(() => opened('a.xml', `${'<a>'.repeat(201)}b${'</a>'.repeat(201)}`)).toThrow(/more than 200 deep/);
    expect(() => opened('a.xml', '<a>\n<b></a>')).toThrow(/line 2/);
    expect(() => opened('a.xml', '<tmx/>')).toThrow(/translation memory.*import/);
    const xliff =
      '<xliff version="1.2"><file><body><trans-unit id="1"><source>One</source></trans-unit></body></file></xliff>';
    expect(translated('a.xml', xliff, ['Un'])).toMatch(/<source>One<\/source><target[^>]*>Un</);
  });
});

test('DITA keeps code and metadata, and reads maps', () => {
  const topic = `<concept id="a"><title>Taps</title><prolog><author>Ann Lee</author><metadata><keywords><keyword>tap</keyword><keyword>valve</keyword></keywords></metadata></prolog>
<conbody><p><indexterm>opening<indexterm>slowly</indexterm></indexterm>Run <cmdname>tap</cmdname> on <keyword keyref="product"/> and see <xref href="b.dita">the <i>list</i></xref>.<draft-comment>Check</draft-comment></p>
<codeblock>open tap</codeblock><p translate="no">Acme</p><image href="a.png"><alt>A tap</alt></image><p><part class="+ topic/ph acme/part ">Lid</part><b>s</b></p></conbody></concept>`;
  expect(sourcesOf('a.dita', topic)).toEqual([
    'Taps',
    'tap',
    'valve',
    'Run <1/> on <2/> and see <3>the <4>list</4></3>.',
    'opening',
    'slowly',
    'A tap',
    '<1>Lid</1><2>s</2>',
  ]);
  const map = '<map title="Guide"><topicref href="a.dita" navtitle="Taps"/></map>';
  expect(translated('a.ditamap', map, ['Manuel', 'Robinets'])).toBe(
    '<map xml:lang="fr" title="Manuel"><topicref href="a.dita" navtitle="Robinets"/></map>',
  );
});

describe('Android strings', () => {
  test('they are known beside any other resource, and an untyped array may hold them', () => {
    const file = `<resources><string name="a">It\\'s on</string><string name="k" translatable="false">Key</string>
      <newer name="m">@color/x</newer><array name="b"><item>Light</item><item>16dp</item><item>#fff</item></array></resources>`;
    expect(sourcesOf('a.xml', file)).toEqual(["It's on", 'Light']);
  });

  const resources = (entries: string) => `<resources>\n${entries}\n</resources>`;

  test('are read as the app shows them', () => {
    const file = resources(String.raw`<!-- Greeting [CHAR LIMIT=20] -->
<string name="a">  It\'s   "two  spaces"\n\u00e9 \@ <xliff:g id="n">%1$d</xliff:g> </string>
<string name="b" translatable="false">Acme</string><string name="c">@string/a</string><color name="d">#fff</color>
<string-array name="e"><item>@string/a</item><item><![CDATA[<b>Bold</b> text]]></item></string-array>`);
    expect(sourcesOf('strings.xml', file)).toEqual(["It's two  spaces\né @ <1/>", '<-1>Bold</-1> text']);
    expect(opened('strings.xml', file).units).toMatchObject([
      { key: 'a', note: 'Greeting [CHAR LIMIT=20]' },
      { key: 'e[1]' },
    ]);
    expect(translated('strings.xml', file, ['@l\'a  "b" <1/> & c '])).toContain(
      String.raw`"a">\@l\'a \u0020\"b\" <xliff:g id="n">%1$d</xliff:g> &amp; c\u0020</string>`,
    );
  });

  test('a plural gets the forms of the target language, and loses the others', () => {
    const plural = (forms: Record<string, string>) =>
      resources(
        `<plurals name="a">${Object.entries(forms)
          .map(([quantity, text]) => `\n  <item quantity="${quantity}">${text}</item>`)
          .join('')}\n</plurals>`,
      );
    const file = plural({ one: 'One file', other: '<b>%d</b> files' });
    expect(sourcesOf('a.xml', file, into('ru'))).toEqual(Array(4).fill('<1>%d</1> files'));
    expect(translated('a.xml', file, ['<1>%d</1> a', 'b', 'c', 'd'], into('ru'))).toBe(
      plural({ one: '<b>%d</b> a', few: 'b', many: 'c', other: 'd' }),
    );
    expect(translated('a.xml', file, ['件'], into('ja'))).toBe(plural({ other: '件' }));
    expect(translated('a.xml', file, [], into('ru'))).toBe(file);
  });

  test('a layout offers the texts that it does not take from a resource', () => {
    const file =
      '<View xmlns:android="http://schemas.android.com/apk/res/android" android:id="a" android:text="Log in" android:hint="@string/b"/>';
    expect(translated('a.xml', file, ['@a\\b'])).toBe(file.replace('Log in', '\\@a\\\\b'));
  });
});

test('RESX offers strings, and nothing that the designer keeps', () => {
  const { units } = opened(
    'a.resx',
    `<root><resheader name="version"><value>Two</value></resheader><data name="&gt;&gt;ok.Name"><value>ok</value></data>
    <data name="ok.Dock" type="System.Windows.Forms.DockStyle"><value>Bottom</value></data>
    <data name="ok.Text" xml:space="preserve"><value> &amp;Save\nnow</value><comment>A button</comment></data></root>`,
  );
  expect(units).toMatchObject([{ key: 'ok.Text', source: { text: ' &Save\nnow' }, note: 'A button' }]);
});
