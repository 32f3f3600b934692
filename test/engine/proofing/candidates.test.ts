import { expect, test } from 'vitest';
import { findCandidates } from '../../../src-main/engine/proofing/terms/candidates.ts';
import { engineOf, MANUAL, pairsOf } from '../../support/engine.ts';

test('candidates are whole phrases without function words at their edges, from live examples', async () => {
  const phrases = pairsOf(`
    Clean the drain hose. | Nettoyez le tuyau de vidange.
    The drain hose is hot. | Le tuyau de vidange est chaud.
    Replace the drain hose. | Remplacez le tuyau de vidange.
  `);
  const engine = await engineOf([...phrases, ...MANUAL]);
  const found = () => findCandidates(engine.models, { source: 'en', target: 'fr' });
  expect(found()[0]).toEqual({ source: 'drain hose', target: 'tuyau de vidange', count: 3, consistency: 1 });
  expect(found().filter(({ source, target }) => /\b(the|is|le|la|est)\b|^hose/.test(`${source} ${target}`))).toEqual(
    [],
  );
  for (const id of [1, 2, 3]) engine.remove(id);
  expect(found().map(({ source }) => source)).not.toContain('drain hose');
});
