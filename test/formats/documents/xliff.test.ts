import { describe, expect, test } from 'vitest';
import { opened, sourcesOf, translated, translation } from '../../support/documents.ts';
import { notation } from '../../support/markup.ts';
import { mqxliff, sdlxliff, xliff2, xliff12 } from './samples.ts';

const unit = (content: string, attributes = '') => `<trans-unit id="1"${attributes}>${content}</trans-unit>`;
const seg = (mid: number, content: string) => `<mrk mtype="seg" mid="${mid}">${content}</mrk>`;

describe('XLIFF 1.2', () => {
  test.each([
    ['', '<target>Eau</target>', 'confirmed'],
    ['', '<target>Water</target>', 'untranslated'],
    ['', '<target state="translated">Water</target>', 'confirmed'],
    ['', '<target state="needs-l10n">\n  Water\n</target>', 'untranslated'],
    ['', '<target state="new">Eau</target>', 'draft'],
    ['', '<target state="final"/>', 'untranslated'],
    ['', '<target state="signed-off">Eau</target>', 'reviewed'],
    ['', '<target><x id="1"/></target>', 'untranslated'],
    [' approved="no"', '<target>Eau</target>', 'draft'],
    ['', '<alt-trans><target>Eau</target></alt-trans>', 'untranslated'],
  ])('%s %s is %s', (attributes, target, status) => {
    expect(opened('a.xlf', xliff12(unit(`<source>Water</source>${target}`, attributes))).units[0].status).toBe(status);
  });

  test('notes, ids and locks are read, and locks are inherited from groups', () => {
    const units = `<group translate="no">${unit('<source>Acme</source><note>Brand</note>', ' resname="name"')}</group>${unit('<source><x id="1"/></source>')}`;
    const document = opened('a.xlf', xliff12(units));
    expect(document.units).toMatchObject([{ key: 'name', note: 'Brand', locked: true }]);
    expect(document.languages).toEqual({ source: 'en', target: 'fr' });
    expect(translated('a.xlf', xliff12(units), [['Acmé', { locked: false }]])).toContain(
      'resname="name" translate="yes"',
    );
  });

  test('a new target has its place, its tags in their new order, its state and its origin', () => {
    const source = `\n  <source xml:space='preserve'><g id='a'>Big</g> <ph id="b">&lt;br></ph><mrk mtype="protected">Acme</mrk></source>`;
    const file = xliff12(unit(`${source}\n  <note>n</note>`), { file: '' });
    expect(sourcesOf('a.xlf', file)).toEqual(['<1>Big</1> <2/><3/>']);
    const target = `<target xml:space="preserve" state="needs-review-translation" state-qualifier="mt-suggestion"><mrk mtype="protected">Acme</mrk><ph id="b">&lt;br></ph>&lt;script&gt; <g id='a'>gros</g></target>`;
    expect(translated('a.xlf', file, [['<3/><2/><script> <1>gros</1>', { status: 'draft', origin: 'machine' }]])).toBe(
      xliff12(unit(`${source}\n  ${target}\n  <note>n</note>`), { file: 'target-language="fr" ' }),
    );
  });

  test('a half-translated unit loses no sentence, and is not called translated', () => {
    const file = xliff12(unit(`<source>A. B.</source><seg-source>${seg(1, 'A.')} ${seg(2, 'B.')}</seg-source>`));
    const half = translated('a.xlf', file, ['Un.']);
    expect(half).toContain(`</seg-source><target state="needs-translation">${seg(1, 'Un.')} ${seg(2, 'B.')}</target>`);
    expect(opened('a.xlf', half).units.map(({ status }) => status)).toEqual(['draft', 'untranslated']);
  });

  test('a segmented unit that was translated as one is offered as one', () => {
    const file = xliff12(
      unit(`<source>A. B.</source><seg-source>${seg(1, 'A.')} ${seg(2, 'B.')}</seg-source><target>Tout.</target>`),
    );
    expect(opened('a.xlf', file).units).toMatchObject([{ source: { text: 'A. B.' }, target: { text: 'Tout.' } }]);
  });

  test('blank lines before the declaration and forbidden characters leave the offsets true', () => {
    const file = `\n\n${xliff12(unit('<source>non&#x1E;stop\x02</source><target></target>'))}`;
    expect(sourcesOf('a.xlf', file)).toEqual(['non\u2011stop']);
    expect(translated('a.xlf', file, ['x'])).toBe(file.replace('<target>', '<target state="translated">x'));
  });
});

test('XLIFF 2 gains its target language, states and a mark of machine origin', () => {
  const source = '<source>A<cp hex="0007"/> <pc id="1" dataRefStart="d">b</pc></source>';
  const data = '<notes><note>Short</note></notes><originalData><data id="d">[b]</data></originalData>';
  const file = xliff2(
    `<unit id="1" name="k">${data}<segment state="initial" subState="x:y">${source}</segment></unit>`,
  );
  expect(opened('a.xlf', file).units).toMatchObject([
    { key: 'k', note: 'Short', source: { tags: [{ code: '[b]' }, {}] } },
  ]);
  expect(translated('a.xlf', file, [['<1>c</1>\x07', { origin: 'machine' }]])).toBe(
    file
      .replace('srcLang="en"', '$& trgLang="fr"')
      .replace('"initial" subState="x:y"', '"translated" subState="exempla:mt"')
      .replace(source, '$&<target><pc id="1" dataRefStart="d">c</pc><cp hex="0007"/></target>'),
  );
});

describe('SDLXLIFF', () => {
  const trados = (definition: string, target = 'Eau', source = 'Water', head = '') =>
    sdlxliff(
      unit('<source>Hidden</source>', ' translate="no"') +
        unit(
          `<source>${source}</source><seg-source>${seg(1, source)}</seg-source><target>${seg(1, target)}</target><sdl:seg-defs>${definition}</sdl:seg-defs>`,
        ),
      head,
    );

  test.each([
    ['conf="RejectedSignOff" origin="tm" percent="87"', { status: 'draft', origin: 'match', match: 87 }],
    ['conf="Translated" origin="tm" percent="100" text-match="SourceAndTarget"', { status: 'confirmed', match: 101 }],
    ['locked="true" conf="ApprovedSignOff" origin="nmt"', { status: 'reviewed', origin: 'machine', locked: true }],
  ])('%s is read, and kept when only the lock changes', (attributes, expected) => {
    const document = opened('a.sdlxliff', trados(`<sdl:seg id="1" ${attributes}/>`));
    expect(document.units).toMatchObject([expected]);
    const [{ target, status, origin, locked }] = document.units;
    const toggled = locked ? attributes.replace('locked="true" ', '') : `${attributes} locked="true"`;
    expect(Buffer.from(document.write([{ target, status, origin, locked: !locked }])).toString()).toBe(
      trados(`<sdl:seg id="1" ${toggled}/>`),
    );
  });

  test.each([
    [
      { origin: 'match', match: 101 },
      'conf="Translated" origin="tm" origin-system="Exempla" percent="100" text-match="SourceAndTarget"',
    ],
    [{ origin: 'machine', status: 'draft' }, 'conf="Draft" origin="mt" origin-system="Exempla"'],
    [{ origin: 'propagated' }, 'conf="Translated" origin="auto-propagated" percent="100"'],
    [{ origin: 'typed', status: 'reviewed' }, 'conf="ApprovedTranslation" origin="interactive"'],
  ])('%j is written as Trados does', (marks, attributes) => {
    expect(translated('a.sdlxliff', trados('<sdl:seg id="1"/>', ''), [['Eau', marks]])).toBe(
      trados(`<sdl:seg id="1" ${attributes}/>`),
    );
  });

  test('a target that holds only the source’s tags is untranslated', () => {
    const sides = `<source/><seg-source>${seg(1, 'A<x id="4"/>B')}</seg-source><target>${seg(1, '<x id="4"/>')}</target>`;
    const file = xliff12(unit(`${sides}<sdl:seg-defs><sdl:seg id="1" origin="not-translated"/></sdl:seg-defs>`));
    expect(opened('a.sdlxliff', file).units.map(({ status, target }) => [status, target])).toEqual([
      ['untranslated', undefined],
    ]);
  });

  test.each([
    ['', 'untranslated'],
    ['origin="source"', 'untranslated'],
    ['conf="Draft" origin="source"', 'untranslated'],
    ['conf="Draft" origin="interactive"', 'draft'],
    ['conf="Translated" origin="source"', 'confirmed'],
  ])('a copy of the source with "%s" is %s', (attributes, status) => {
    const file = trados(`<sdl:seg id="1" ${attributes}/>`, 'Water');
    expect(opened('a.sdlxliff', file).units).toMatchObject([{ status }]);
    expect(translated('a.sdlxliff', file, ['Eau'])).toContain(`<target>${seg(1, 'Eau')}</target>`);
  });

  describe('locked text', () => {
    const x = (name: string) => `<x id="locked" xid="lockTU_${name}"/>`;
    const lock = (name: string, text: string) =>
      `<trans-unit id="lockTU_${name}" translate="no" sdl:locktype="Manual"><source>${text}</source></trans-unit>`;
    const fileWith = (segSource: string, target: string, locks: string) =>
      sdlxliff(
        locks +
          unit(
            `<source>Text</source><seg-source>${segSource}</seg-source>${target}<sdl:seg-defs><sdl:seg id="1"/></sdl:seg-defs>`,
          ),
      );
    const targetOf = (file: string) => /<target>.*<\/target>/.exec(file)[0];

    test.each(['', '<target/>'])('gets units of its own in a new target, between segments too: "%s"', (target) => {
      const file = fileWith(x('a') + seg(1, `Use ${x('b')}`), target, lock('a', '1.') + lock('b', 'Acme'));
      const written = translated('a.sdlxliff', file, ['<1/> sert']);
      const [a, b] = targetOf(written).match(/(?<=lockTU_)[\da-f-]{36}/g);
      expect(targetOf(written)).toBe(`<target>${x(a)}${seg(1, `${x(b)} sert`)}</target>`);
      expect(written.replaceAll('\n', '')).toContain(
        lock(a, '1.') + lock('a', '1.') + lock(b, 'Acme') + lock('b', 'Acme'),
      );
      const again = translated('a.sdlxliff', written, ['Prenez <1/>']);
      expect(again.match(/lockTU_[\w-]+/g)).toEqual(written.match(/lockTU_[\w-]+/g));
    });

    test('keeps the unit of a target that is built anew', () => {
      const file = fileWith(x('a') + seg(1, 'Go'), `<target>${x('t')}</target>`, lock('a', '1.') + lock('t', '1.'));
      const written = translated('a.sdlxliff', file, ['Va']);
      expect(targetOf(written)).toBe(`<target>${x('t')}${seg(1, 'Va')}</target>`);
      expect(written.match(/<trans-unit/g)).toHaveLength(3);
    });

    test('is told by its text where a target has it in another order', () => {
      const locks = lock('a', 'Ann') + lock('b', 'Bob') + lock('ta', 'Ann') + lock('tb', 'Bob');
      const target = `<target>${seg(1, `${x('tb')} manque à ${x('ta')}`)}</target>`;
      const file = fileWith(seg(1, `${x('a')} misses ${x('b')}`), target, locks);
      expect(notation(opened('a.sdlxliff', file).units[0].target)).toBe('<2/> manque à <1/>');
      expect(translated('a.sdlxliff', file, ['<1/> regrette <2/>'])).toContain(`${x('ta')} regrette ${x('tb')}`);
    });
  });

  test('an edited match keeps its rate and remembers its origin', () => {
    const old = 'origin="tm" origin-system="Acme" percent="90"';
    expect(translated('a.sdlxliff', trados(`<sdl:seg id="1" conf="Draft" ${old}/>`), ['Onde'])).toBe(
      trados(
        `<sdl:seg id="1" conf="Translated" origin="interactive" percent="90"><sdl:prev-origin ${old}/></sdl:seg>`,
        'Onde',
      ),
    );
  });

  test('comments, native codes and locked text survive a new target', () => {
    const head =
      '<cmt-def id="c"><Comments><Comment>Why?</Comment></Comments></cmt-def><tag id="5"><ph>&lt;br></ph></tag>';
    const comment = (content: string) => `<mrk mtype="x-sdl-comment" sdl:cid="c">${content}</mrk>`;
    const [mine, theirs] = ['<x id="locked1" xid="lockTU_a"/>', '<x id="locked2" xid="lockTU_b"/>'];
    const file = trados('<sdl:seg id="1"/>', `${comment('Eau')}${theirs}`, `Water<x id="5"/>${mine}`, head);
    const [{ source, target, note }] = opened('a.sdlxliff', file).units;
    expect([source.tags[0].code, notation(target), note]).toEqual(['<br>', 'Eau<2/>', 'Why?']);
    expect(translated('a.sdlxliff', file, ['<2/>Onde<1/>'])).toContain(seg(1, comment(`${theirs}Onde<x id="5"/>`)));
  });
});

describe('MQXLIFF', () => {
  const memoq = (attributes: string, target = '<target>Eau</target>') =>
    mqxliff(unit(`<source>Water</source>${target}`, ` ${attributes}`));

  test.each([
    [{ status: 'draft', origin: 'match', match: 95 }, 'mq:status="PreTranslated" mq:percent="95"'],
    [{ status: 'draft' }, 'mq:status="PartiallyEdited"'],
    [{ status: 'confirmed', locked: true }, 'mq:status="ManuallyConfirmed" translate="no" mq:locked="locked"'],
    [{ status: 'reviewed' }, 'mq:status="Reviewer1Confirmed"'],
  ])('%j is written as memoQ does, and read back', (marks, attributes) => {
    const bytes = opened('a.xlf', memoq('mq:status="NotStarted"', '<target/>')).write([translation(['Eau', marks])]);
    expect(Buffer.from(bytes).toString()).toBe(memoq(attributes));
    expect(opened('a.xlf', bytes).units).toMatchObject([marks]);
  });

  test.each([
    ['NotStarted', 'untranslated'],
    ['PartiallyEdited', 'draft'],
    ['ManuallyConfirmed', 'confirmed'],
  ])('a copy of the source that is %s is %s', (state, status) => {
    expect(opened('a.xlf', memoq(`mq:status="${state}"`, '<target>Water</target>')).units).toMatchObject([{ status }]);
  });

  test('tags are told by their code, not by their number', () => {
    const file = mqxliff(
      unit('<source>a<ph id="1">A</ph><ph id="2">B</ph></source><target>b<ph id="1">B</ph><ph id="2">A</ph></target>'),
    );
    expect(notation(opened('a.mqxliff', file).units[0].target)).toBe('b<2/><1/>');
  });
});
