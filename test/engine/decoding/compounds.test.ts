import { expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, pairsOf } from '../../support/engine.ts';

async function suggest(lines, source, target, text) {
  const engine = await engineOf(pairsOf(lines));
  engine.setLanguages({ source, target });
  return engine.translate(plainSegment(text), 'best');
}

test('a new compound is translated by its parts, and a warning says so', async () => {
  const memory = `Öffnen Sie das Ventil. | Open the valve.
    Prüfen Sie das Ventil. | Check the valve.
    Prüfen Sie die Sicherheit. | Check the safety.
    Öffnen Sie das Fenster. | Open the window.
    Prüfen Sie das Fenster. | Check the window.
    Sicherheit | Safety`;
  const { target, warnings, spans } = await suggest(memory, 'de', 'en', 'Öffnen Sie das Sicherheitsventil.');
  expect(target.text.toLowerCase()).toBe('open the safety valve.');
  expect(warnings).toContain('No example has “Sicherheitsventil”. It was read as “sicherheit” and “ventil”.');
  expect(spans.find(({ text }) => /safety/i.test(text))?.source).toEqual([{ start: 15, end: 26 }]);
});

test('English is cut only where the examples have the parts side by side', async () => {
  const memory = `Check the file system. | Vérifiez le système de fichiers.
    Open the file. | Ouvrez le fichier.
    Check the system. | Vérifiez le système.
    Open the book. | Ouvrez le livre.
    Check the mark. | Vérifiez la marque.`;
  expect((await suggest(memory, 'en', 'fr', 'Open the filesystem.')).target.text).toBe(
    'Ouvrez le système de fichiers.',
  );
  expect((await suggest(memory, 'en', 'fr', 'Open the bookmark.')).target.text).toContain('bookmark');
});

test.each([
  ['de', 'stein berg garten', 'Frau Steinberg', 'STEINGARTEN'],
  ['sv', 'sten berg dörr', 'fru Stenberg', 'Stendörr'],
])('a name in %s stays whole, though its parts are words', async (language, words, name, compound) => {
  const memory = words
    .split(' ')
    .map((word, at) => `${word} | ${['stone', 'mountain', 'thing'][at]}`)
    .join('\n');
  expect((await suggest(memory, language, 'en', name)).target.text).toContain(name.split(' ')[1]);
  expect((await suggest(memory, language, 'en', compound)).target.text).toMatch(/^stone thing$/i);
});
