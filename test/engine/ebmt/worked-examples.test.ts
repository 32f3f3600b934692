import { describe, expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, pairsOf, translate, workedExample } from '../../support/engine.ts';

/** The constructions of the worked examples in other words and languages. Model-written. */
const RETOLD = {
  frame: `
    I haven't washed the shirt that you gave me. | Je n'ai pas lavé le maillot que tu m'as donné.
    I haven't eaten the cake that you brought me. | Je n'ai pas mangé le gâteau que tu m'as apporté.
    You haven't seen the film. | Tu n'as pas vu le film.
    She hasn't seen the film. | Elle n'a pas vu le film.
    Why don't you keep the pen that I sold you? | Pourquoi tu ne gardes pas le stylo que je t'ai vendu?
    Where is the car that Anna sold us? | Où est la voiture que Anna nous a vendu?`,
  category: `
    The teacher praised the student. | Öğretmen öğrenciyi övdü.
    The teacher called the student. | Öğretmen öğrenciyi aradı.
    The teacher warned the student. | Öğretmen öğrenciyi uyardı.
    The teacher called the driver. | Öğretmen şoförü aradı.`,
  phrases: `
    The guest waited in the garden. | L'ospite aspettava nel giardino.
    The guest waited at school. | L'ospite aspettava a scuola.
    The guest waited quietly. | L'ospite aspettava tranquillamente.
    The boy played in the garden. | Il ragazzo giocava nel giardino.`,
  gap: `
    We switched the lamp off. | Apagamos la lámpara.
    We switched the radio off. | Apagamos la radio.
    They sell the lamp. | Venden la lámpara.
    They sell the big machine. | Venden la máquina grande.`,
  friction: `
    We buy the bread. | Compriamo il pane.
    We buy the wine. | Compriamo il vino.
    The bread costs little. | Il pane costa poco.
    The pasta costs little. | La pasta costa poco.
    The oil costs little. | L'olio costa poco.`,
  order: `
    We don't remember when he came. | Ne zaman geldiğini hatırlamıyoruz.
    You didn't ask when he came. | Ne zaman geldiğini sormadın.
    I won't tell. | Söylemeyeceğim.`,
};
const memory = (name) => (name in RETOLD ? pairsOf(RETOLD[name]) : workedExample(name));

describe.each(['ebmt', 'best'])('%s', (engine) => {
  test.each([
    ['book', "I haven't read the book that you lent me.", "Je n'ai pas lu le livre que tu m'as prêté."],
    ['doctor-es', 'The doctor treated the child.', 'El médico trató al niño.'],
    ['doctor-am', 'The doctor treated the child.', 'ሐኪሙ ልጁን አከመው ።'],
    ['phrases-es', 'The child slept at home.', 'El niño durmió en casa.'],
    ['gap-fr', 'They gave the old treaty up.', 'Ils ont abandonné le vieux traité.'],
    ['friction-fr', 'I see the table.', 'Je vois la table.'],
    ['friction-fr', 'I see the tree.', "Je vois l'arbre."],
    ['order-tr', "They can't explain where it went.", 'Nereye gittiğini açıklayamıyorlar.'],
    ['frame', "I haven't seen the film that you sold me.", "Je n'ai pas vu le film que tu m'as vendu."],
    ['category', 'The teacher praised the driver.', 'Öğretmen şoförü övdü.'],
    ['phrases', 'The boy played at school.', 'Il ragazzo giocava a scuola.'],
    ['gap', 'We switched the big machine off.', 'Apagamos la máquina grande.'],
    ['friction', 'We buy the pasta.', 'Compriamo la pasta.'],
    ['friction', 'We buy the oil.', "Compriamo l'olio."],
    ['order', "I won't tell when he came.", 'Ne zaman geldiğini söylemeyeceğim.'],
  ])('%s: %s', async (name, source, expected) => {
    expect(translate(await engineOf(memory(name)), source, engine)).toBe(expected);
  });

  test('a mended seam says what was changed, and for which word', async () => {
    const { spans } = (await engineOf(memory('friction-fr'))).translate(plainSegment('I see the table.'), engine);
    expect(spans.flatMap(({ mends = [] }) => mends)).toEqual([{ was: 'le', now: 'la', because: 'table' }]);
  });
});
