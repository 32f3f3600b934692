export const xliff12 = (units: string, { root = '', file = 'target-language="fr"', head = '' } = {}) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"${root}>${head}\n` +
  `<file original="a" datatype="plaintext" source-language="en" ${file}><body>\n${units}\n</body></file></xliff>\n`;

export const xliff2 = (units: string) =>
  `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"><file id="f">\n${units}\n</file></xliff>`;

export const sdlxliff = (units: string, head = '') =>
  xliff12(units, { root: ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" sdl:version="1.0"', head });

export const mqxliff = (units: string) => xliff12(units, { root: ' xmlns:mq="MQXliff"' });

export const po = (entries: string, ...fields: string[]) =>
  `msgid ""\nmsgstr ""\n${['Content-Type: text/plain; charset=UTF-8', ...fields].map((field) => `"${field}\\n"\n`).join('')}\n${entries}`;

/** A small file of each format, with more than one line and a letter outside ASCII. */
export const SAMPLES = {
  'a.xlf':
    xliff12(`<group><trans-unit id="1"><source>Open the <g id="1">café</g><x id="2"/>.</source></trans-unit></group>
<trans-unit id="2"><source>One. Two.</source><seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></seg-source><target/></trans-unit>`),
  'b.xliff': xliff2(`<unit id="1"><segment><source>A <pc id="1">café <ph id="2"/></pc></source></segment>
<ignorable><source> </source></ignorable><segment state="final"><source>Two</source><target>Deux</target></segment></unit>`),
  'c.sdlxliff':
    sdlxliff(`<trans-unit id="1"><source>A café</source><seg-source><g id="1"><mrk mtype="seg" mid="1">A <g id="2">café</g></mrk></g></seg-source>
<target><g id="1"><mrk mtype="seg" mid="1"/></g></target><sdl:seg-defs><sdl:seg id="1" origin="source"/></sdl:seg-defs></trans-unit>`),
  'd.mqxliff':
    mqxliff(`<trans-unit id="1" mq:status="NotStarted"><source>A <bpt id="1">&lt;b></bpt>café<ept id="1">&lt;/b></ept></source>
<target></target></trans-unit>`),
  'e.po': po(
    '#, fuzzy\nmsgid "A café"\nmsgstr "Un"\n\nmsgid "tap"\nmsgid_plural "taps"\nmsgstr[0] ""\nmsgstr[1] ""\n\n#~ msgid "old"\n#~ msgstr "vieux"\n',
  ),
  'f.html':
    '<!doctype html>\n<html lang="en"><meta charset="UTF-8"><title>A café</title>\n<p>Open <b>the <i>big</i></b>\n tap <code>x</code> now<ul><li>One<li><img alt="Two"></ul>\n',
  'g.md':
    '# A café\n\n> Open **the *big***\n> tap `x` [now](u) or ~~not~~\n\n- One\n- _Two_ and <b>three</b>\n\n| Left | A *b* |\n|---|---|\n\nUnder\n===\n',
  'h.srt': '1\n00:00:01,000 --> 00:00:02,000\nA <i>café</i>\nhere\n\n2\n00:00:03,000 --> 00:00:04,000\n{\\an8}Two\n',
  'i.json': '{\n  "a": "A café",\n  "b": { "c": ["One", 2, "Two"] }\n}\n',
  'k.xml':
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE doc SYSTEM "doc.dtd">\n<doc>\n<p>A café <b>the <i>big</i></b>\n tap of &firm; now</p><!-- c -->\n<note translate="yes"><![CDATA[One & two]]></note></doc>\n',
  'l.dita':
    '<task id="a" title="Top">\n<title>A café</title>\n<p>Press <uicontrol>OK</uicontrol> or <codeph>x</codeph> now<ul><li>One</li></ul></p><lines>Two\n  three</lines></task>\n',
  'm.xml':
    '<resources>\n<!-- Note -->\n<string name="a">A <b>café</b> isn\\\'t <xliff:g id="n">%d</xliff:g> here</string>\n<string name="b"><![CDATA[One]]></string>\n<plurals name="c">\n  <item quantity="one">tap</item>\n  <item quantity="other">taps</item>\n</plurals>\n</resources>\n',
  'n.resx':
    '<root>\n<data name="a" xml:space="preserve"><value>A café\nhere</value><comment>Note</comment></data>\n<data name="b"><value>Two</value></data></root>\n',
  'o.yml':
    '# Note\nen:\n  a: A café # after\n  b: \'One\'\n  c: |\n    Two\n    lines\n  d: >-\n    Three\n  e: [Four, "Five"]\n  f:\n    one: tap\n    other: taps\n',
  'p.properties': '# Note\na = A café\nb\\:c:One \\\n  line\nd Two\n',
  'q.strings': '/* Note */\n"a" = "A café";\nb = "One \\"line\\"\\n";\n',
  'r.vtt':
    'WEBVTT\n\nNOTE One\n\nfirst\n00:01.000 --> 00:02.000 line:0\nA <i>café</i>\nhere\n\n00:03.000 --> 00:04.000\n<v Ann>Two &amp; three\n',
  'j.txt': 'A café\n\n  Two\n',
};
