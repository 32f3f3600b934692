import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src-shared/errors.ts';
import { opened, translated, trickyTarget, trickyText } from '../../support/documents.ts';
import { notation } from '../../support/markup.ts';
import { SAMPLES } from './samples.ts';

const SAVED = {
  'a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text.replace(/UTF-8/g, 'UTF-16')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text.replace(/UTF-8/g, 'UTF-16')}`, 'utf16le').swap16(),
};

const changed = ({ units }) =>
  units.map(({ source }) => ({ target: { ...source, text: source.text.toUpperCase() }, status: 'confirmed' }));

describe.each(Object.entries(SAMPLES))('%s', (name, content) => {
  const document = opened(name, content);
  const isBilingual = document.units[0].status !== undefined;

  test('written with what it holds already, it is the same to the byte', () => {
    const same = document.units.map(({ source, target, status = 'confirmed', origin }) => ({
      target: isBilingual ? (target ?? { text: '', tags: [] }) : source,
      status,
      origin,
    }));
    expect(Buffer.from(document.write(same)).toString()).toBe(content);
    expect(translated(name, content, [])).toBe(content);
  });

  test('any translation comes back as text, with its tags', () => {
    fc.assert(
      fc.property(fc.array(trickyText, { minLength: 1, maxLength: 8 }), (texts) => {
        const targets = document.units.map(({ source }, i) =>
          trickyTarget(source, [`a${texts[i % texts.length]}`, ...texts.map((text) => `${text}z`)]),
        );
        const again = opened(name, document.write(targets.map((target) => ({ target, status: 'confirmed' }))));
        // Markup that is typed into a program's string is read as tags again, and stands in the file as it was typed.
        expect((again.literal ?? again).units.map((unit) => notation(isBilingual ? unit.target : unit.source))).toEqual(
          targets.map(notation),
        );
      }),
    );
  });

  test.each(Object.entries(SAVED))('saved with %s, it gives the same units and is written so again', (_, save) => {
    const saved = opened(name, save(content));
    expect(saved.units).toEqual(document.units);
    const clean = Buffer.from(document.write(changed(document))).toString();
    expect(Buffer.from(saved.write(changed(saved))).equals(save(clean))).toBe(true);
  });

  test('damaged, it is refused with a message, or else can be written and opened again', () => {
    const damage = fc.array(fc.tuple(fc.nat(content.length), fc.nat(30), trickyText), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(damage, (cuts) => {
        const text = cuts.reduce(
          (rest, [at, length, put]) => rest.slice(0, at) + put + rest.slice(at + length),
          content,
        );
        let damaged: ReturnType<typeof opened>;
        try {
          damaged = opened(name, text);
        } catch (error) {
          return error instanceof UserError;
        }
        opened(name, damaged.write(changed(damaged)));
      }),
      { numRuns: 200 },
    );
  });
});
