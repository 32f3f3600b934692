import { expect, test } from 'vitest';
import { engineOf, MANUAL, pairsOf, translate } from '../../../support/engine.ts';

const manual = await engineOf(MANUAL);
manual.setLanguages({ source: 'en', target: 'fr' });

test.each([
  ['a no-break space before a colon', 'Note: the drum is empty.', 'Remarque\u00a0: le tambour est vide.'],
  ['no space before the colon of a pattern', 'HH:mm', 'HH:mm'],
  ['nor among the directives of a time', '%l:%M', '%l:%M'],
  ['the memory’s quotes', 'Press "Eco".', 'Appuyez sur «\u00a0Eco\u00a0».'],
  ['the memory’s apostrophe', 'Replace the appliance.', 'Remplacez l’appareil.'],
  [
    'a capital that only opened a sentence is dropped',
    'Warning: the door is open.',
    'Attention\u00a0: la porte est ouverte.',
  ],
  ['no capital where the input has none', 'replace the drum', 'remplacez le tambour'],
  ['capitals throughout', 'REPLACE THE DRUM.', 'REMPLACEZ LE TAMBOUR.'],
  ['a decimal comma', 'Add 2.75 litres.', 'Ajoutez 2,75 litres.'],
  ['both separators', 'Add 1,000.50 grams.', 'Ajoutez 1\u00a0000,50 grammes.'],
  ['a version keeps its point', 'Install version 3.1.', 'Installez la version 3.1.'],
  ['numbered placeholders follow their example', '{3} filter of {2}', 'filtre {3} de {2}'],
  ['an accelerator mark', '_Save', '_Enregistrer'],
  ['an accelerator mark on its own letter', 'Sav&e', '&Enregistrer'],
  ['outer spaces', '  Replace the drum.\n', '  Remplacez le tambour.\n'],
])('%s', (_, source, expected) => expect(translate(manual, source)).toBe(expected));

test('style follows the nearest examples, not the majority', async () => {
  const engine = await engineOf([
    ...MANUAL,
    ...pairsOf(`
      error: cannot read the archive "%s" | erreur: impossible de lire l'archive "%s"
      error: cannot write the archive "%s" | erreur: impossible d'écrire l'archive "%s"
    `),
  ]);
  expect(translate(engine, 'error: cannot read the appliance "%s"')).toBe(`erreur: impossible de lire l'appareil "%s"`);
});

test('a capital after an abbreviation’s full stop belongs to its word', async () => {
  const engine = await engineOf(
    pairsOf(`
    Thanks, Mr. Speaker. | Merci, monsieur le Président.
    Yes, Mr. Speaker. | Oui, monsieur le Président.
    The speaker is here. | Le président est ici.
    The speaker agrees. | Le président approuve.
    The speaker left. | Le président partit.
    No, thanks. | Non, merci.
    No. | Non.
  `),
  );
  expect(translate(engine, 'No, Mr. Speaker.')).toBe('Non, monsieur le Président.');
});

test('pre-tokenised text stays so', async () => {
  const engine = await engineOf(
    pairsOf(`
    the cat sleeps . | le chat dort .
    the dog eats , too . | le chien mange , aussi .
    the cat eats . | le chat mange .
  `),
  );
  expect(translate(engine, 'the dog sleeps , too .')).toBe('le chien dort , aussi .');
});

test('an opening word has the capital that it has in the examples, whatever others open with', async () => {
  const engine = await engineOf(
    pairsOf(`
    on the table , the cat sleeps . | sur la table , le chat dort .
    on the bed , the dog sleeps . | sur le lit , le chien dort .
    on the roof , the dog eats . | sur le toit , le chien mange .
    on the floor , the dog sleeps . | sur le sol , le chien dort .
    on this occasion , the cat eats . | À cette occasion , le chat mange .
    the dog goes to the bed . | le chien va à le lit .
  `),
  );
  expect(translate(engine, 'on this occasion , the dog sleeps .')).toBe('À cette occasion , le chien dort .');
});

test('a script without spaces gets none', async () => {
  const engine = await engineOf(
    pairsOf(`
    Open the file. | 打开文件。
    Close the file. | 关闭文件。
    Open the window. | 打开窗口。
  `),
  );
  expect(translate(engine, 'Close the window.')).toBe('关闭窗口。');
});

test('a heading in capitals lends them to no ordinary sentence, and an input in capitals has them on every word', async () => {
  const engine = await engineOf(
    pairsOf(`
    the marketing authorisation holder | le titulaire de l'AUTORISATION DE MISE SUR LE MARCHÉ
    the market | le marché
    the holder | le titulaire
    the market holder | le titulaire du marché
    the holder is here | le titulaire est ici
  `),
  );
  expect(translate(engine, 'the market is here')).toBe('le marché est ici');
  expect(translate(engine, 'THE MARKET HOLDER IS HERE')).toBe('LE TITULAIRE DU MARCHÉ EST ICI');
});

test('a word takes the capital that it has after the same two words', async () => {
  const engine = await engineOf(
    pairsOf(`
    the minister of health is here | le ministre de Santé est ici
    the cost of health is high | le coût de santé est élevé
    the price of health is high | le prix de santé est élevé
    the minister is high | le ministre est élevé
  `),
  );
  expect(translate(engine, 'the minister of health is high')).toBe('le ministre de Santé est élevé');
  expect(translate(engine, 'the cost of health is here')).toBe('le coût de santé est ici');
});

test.each(['8', '(12)', 'b)', 'iv)'])('a capital after the label %s stays out of mid-sentence', async (label) => {
  const engine = await engineOf(
    pairsOf(`
    ${label} patients with renal failure rest | ${label} Patients en insuffisance rénale reposent
    we treat the patients | nous traitons les patients
    we treat the children | nous traitons les enfants
    we see children with renal failure | nous voyons des enfants en insuffisance rénale
  `),
  );
  expect(translate(engine, 'we see patients with renal failure')).toBe(
    'nous voyons des patients en insuffisance rénale',
  );
  expect(translate(engine, `${label} patients with renal failure`)).toBe(`${label} Patients en insuffisance rénale`);
});

test('a German noun after a count keeps its capital elsewhere', async () => {
  const engine = await engineOf(
    pairsOf(`
    3 questions were deleted. | 3 Fragen wurden gelöscht.
    4 questions remain. | 4 Fragen bleiben.
    We ask the users. | Wir fragen die Benutzer.
    We delete the files. | Wir löschen die Dateien.
  `),
  );
  engine.setLanguages({ source: 'en', target: 'de' });
  expect(translate(engine, 'We delete the questions.')).toBe('Wir löschen die Fragen.');
});
