import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keepsOrder } from '../../../src-main/engine/text/placeables.ts';
import { kindOf, tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const tokens = (text) => tokenise(plainSegment(text));
const keys = (text) =>
  tokens(text)
    .map((token) => token.key)
    .join(' ');

describe('keys', () => {
  test.each([
    ['Close valve 2 slowly.', 'close valve ⟨number⟩ slowly .'],
    ["L’arbre qu'il n'a pas", "l' arbre qu' il n' a pas"],
    ["I haven't the user's files' names", "i haven 't the user 's files ' names"],
    ['le fichier «\u00a0%s\u00a0» et "%s"', 'le fichier “ ⟨placeholder⟩ ” et “ ⟨placeholder⟩ ”'],
    ["`a' „b“ »c«", '“ a ” “ b ” “ c ”'],
    ['_Open Sa_ve &File ~Edit E&xit...', 'open save file edit exit …'],
    ['pg_dump ARG_MAX x86 1.2.3 0xFF', '⟨code⟩ ⟨code⟩ ⟨code⟩ ⟨code⟩ ⟨code⟩'],
    ['1,000.50 or 1\u00a0000,50 or 3.5', '⟨number⟩ or ⟨number⟩ or ⟨number⟩'],
    ['use --dry-run or -v - a sub-item', 'use ⟨option⟩ or ⟨option⟩ - a sub ‐ item'],
    ['see https://example.org/a?b=1, or me@example.org.', 'see ⟨url⟩ , or ⟨url⟩ .'],
    ['<b>Bold</b> <file> &amp;<br/>', '⟨markup⟩ bold ⟨markup⟩ < file > ⟨markup⟩ ⟨markup⟩'],
    ['in C:\\new\\table.txt, {note: see it}', 'in ⟨url⟩ , { note : see it }'],
    ['R&D at AT&T && E&xit', 'r&d at at&t && exit'],
    ['👨‍👩‍👧👍🏽🇫🇷1️⃣', '👨‍👩‍👧 👍🏽 🇫🇷 1️⃣'],
    ['50% of 20%off', '⟨number⟩ % of ⟨number⟩ % off'],
    ['10 p. 100, 2,5 p.100 ou 3 p. cent.', '⟨number⟩ % , ⟨number⟩ % ou ⟨number⟩ % .'],
    ['voir p. 100', 'voir p . ⟨number⟩'],
    ['tome 2 p. 100', 'tome ⟨number⟩ p . ⟨number⟩'],
    ['JO L 268 p. 100', 'jo l ⟨number⟩ p . ⟨number⟩'],
    ['de 1 200 p. 100 à 1/2 p. 100', 'de ⟨number⟩ % à ⟨number⟩ / ⟨number⟩ %'],
    ['il paie 5 à 10 p. 100', 'il paie ⟨number⟩ à ⟨number⟩ %'],
    ['à le moins 50 p. 100, cette Chambre 60p. 100', 'à le moins ⟨number⟩ % , cette chambre ⟨number⟩ %'],
    ['les autres 20 p. 100', 'les autres ⟨number⟩ %'],
    ['en 1991 p. 100', 'en ⟨number⟩ p . ⟨number⟩'],
    ['2 p. 100-104', '⟨number⟩ p . ⟨number⟩ ‐ ⟨number⟩'],
    ['ሐኪሙ ልጁን አከመው ።', 'ሐኪሙ ልጁን አከመው ።'],
    ['无法打开文件%s。', '无法 打开 文件 ⟨placeholder⟩ 。'],
  ])('%s', (text, expected) => expect(keys(text)).toBe(expected));
});

test.each([
  ['%s', true],
  ['%-10.3lu', true],
  ['%.*s', true],
  ['%q#D', true],
  ['%2d', true],
  ['%02x', true],
  ['{}', true],
  ['%<%s%>', true],
  ['%Lf', true],
  ['%I64d', true],
  ['%<PRIu64>', true],
  ['%%', true],
  ['%%d', true],
  ['\\n', true],
  ['{:>{width}}', true],
  ['%1$*2$.*3$f', false],
  ['%(user.name)s', false],
  ['%#@files@', false],
  ['{row[0].name}', false],
  ['{0,-10:N2}', false],
  ['{when:%Y-%m-%d %H}', false],
  ['%1', false],
  ['%2$s', false],
  ['%(name)s', false],
  ['{0}', false],
  ['{{user}}', false],
  ['$(ARG1)', false],
  ['%PRODUCTNAME', false],
  ['%<auto%>', false],
])('%s is one placeholder, which keeps its order: %s', (text, ordered) => {
  expect(tokens(`a ${text} b`)[1]).toMatchObject({ kind: 'placeholder', text });
  expect(keepsOrder('placeholder', text)).toBe(ordered);
});

test('an empty tag ends a word, and is a token where it stands like one', () => {
  const empty = (id, at) => ({ kind: 'empty', id, at, code: '' });
  const found = tokenise({ text: 'Press  nowthen', tags: [empty(1, 6), empty(2, 10)] });
  expect(found.map((token) => token.key)).toEqual(['press', '⟨tag⟩', 'now', 'then']);
  expect(found[1].tag).toBe(0);
});

test('tokens give back the text, and their keys tell their kinds', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(..." \u00a0%s1'’-_&<>/{}$.,«»aÉ文⟨\u00ad"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const found = tokens(text);
      expect(found.map((token) => token.space + token.text).join('')).toBe(text.replace(/[\s\u200b]+$/, ''));
      for (const token of found) {
        expect(text.startsWith(token.text, token.start)).toBe(true);
        expect(token.key).not.toBe('');
        expect(kindOf(token.key)).toBe(token.kind);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  'Voir la note 4 p. 100.',
  'le fascicule 4 p. 100',
  'JO L268 p. 100',
  'de 2019-20 p. 100',
  'du 3.10.98 p. 100',
  'tomes 1 et 2 p. 100',
  'Cass. civ. 2 p. 100',
  'dans 12 p. 100 à 104',
  'de 5 p. 100 000 habitants',
])('there is no percent sign in: %s', (text) => expect(keys(text)).not.toContain('%'));
