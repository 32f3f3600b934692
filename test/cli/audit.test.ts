import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { memoryFile, pair, withStore } from '../support/memories.ts';
import { samplePairs } from '../support/sample.ts';

const FAULTY = {
  misaligned: [
    'Clean the door seal with a damp cloth after each use.',
    'Le voyant rouge clignote pendant le programme de lavage.',
  ],
  garbled: ['The oven is switched off.', 'Le four est Ã©teint.'],
  untranslated: ['Do not leave the door of the oven open.', 'Do not leave the door of the oven open.'],
  'wrong-language': [
    'Ne laissez jamais les enfants jouer avec cet appareil.',
    'Never let the children play with this appliance.',
  ],
  numbers: ['Wait 30 minutes before opening the door.', 'Attendez 45 minutes avant d’ouvrir la porte.'],
  tags: ['The programme %s has ended.', 'Le programme est terminé.'],
};

const SOUND = [
  ['Maximum altitude: 18000 feet', 'Hauteur maximale : 18000 pieds'],
  ['The tank holds 1,500.5 ml of water.', 'Le réservoir contient 1 500,5 ml d’eau.'],
  ['The programme starts at 5:30 p.m.', 'Le programme démarre à 17 h 30.'],
];

test('exempla audit names each kind of fault, worst first, and spares sound examples', () => {
  const sample = samplePairs();
  const twice = ['Open the door of the oven.', 'Ouvrez la porte du four.'];
  const conflict = [
    ['Close the door of the oven.', 'Fermez la porte du four.'],
    ['Close the door of the oven.', 'Refermez la porte du four.'],
  ];
  const path = memoryFile([...sample, ...Object.values(FAULTY), ...SOUND, twice, ...conflict]);
  withStore(path, ({ examples, collections }) =>
    examples.add(pair(...twice), { collection: collections.create('Old').id }),
  );
  const audit = (...options) => exempla(['audit', path, ...options]).lines.map((line) => JSON.parse(line));
  const findings = audit();
  const kindsOf = ([source]) => findings.filter((each) => each.source === source).map(({ kind }) => kind);

  for (const [kind, sides] of Object.entries(FAULTY)) expect(kindsOf(sides)).toEqual([kind]);
  expect(kindsOf(twice)).toEqual(['duplicate', 'duplicate']);
  expect(kindsOf(conflict[0])).toEqual(['conflict', 'conflict']);
  expect(SOUND.flatMap(kindsOf).filter((kind) => ['numbers', 'wrong-language'].includes(kind))).toEqual([]);
  expect(findings.find(({ kind }) => kind === 'garbled').repair.target).toBe('Le four est éteint.');
  expect(findings.map(({ score }) => score)).toEqual(findings.map(({ score }) => score).sort((a, b) => b - a));
  expect(findings.filter(({ id, score }) => id <= sample.length && score > 0.5).length).toBeLessThan(
    sample.length / 100,
  );
  expect(audit('--kind', 'misaligned', '--top', '1')).toMatchObject([
    { id: sample.length + 1, target: FAULTY.misaligned[1] },
  ]);
});

test('an empty memory has no findings', () => {
  expect(exempla(['audit', memoryFile([])])).toMatchObject({ status: 0, stdout: '' });
});
