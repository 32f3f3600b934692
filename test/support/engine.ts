import { readFileSync } from 'node:fs';
import { inlineRunner } from '../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../src-main/engine/corpus/indexing.ts';
import { Engine } from '../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../src-shared/segment.ts';

/** Pairs from lines of `source | target`, or of tab-separated values. */
export const pairsOf = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.split(/\t| \| /).map((side) => side.trim()));

export const workedExample = (name: string) =>
  pairsOf(readFileSync(new URL(`../fixtures/examples/${name}.tsv`, import.meta.url), 'utf8'));

export const exampleOf = (id: number, [source, target]: string[], collection = 1) => ({
  id,
  collection,
  source: plainSegment(source),
  target: plainSegment(target),
});

/** A trained engine whose examples have the ids 1, 2, 3 … */
export async function engineOf(pairs: string[][], options = {}) {
  const index = buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair)));
  return new Engine(index, await trainModels(index, options, inlineRunner()));
}

export const translate = (engine: Engine, text: string, name = 'best') =>
  engine.translate(plainSegment(text), name).target.text;

/** A small model-written memory with placeholders, numbers, quotes and French spacing. */
export const MANUAL = pairsOf(`
  Close the valve. | Fermez la vanne.
  Open the valve. | Ouvrez la vanne.
  Close the door. | Fermez la porte.
  Open the door slowly. | Ouvrez lentement la porte.
  Clean the filter. | Nettoyez le filtre.
  Clean the drum. | Nettoyez le tambour.
  Replace the filter. | Remplacez le filtre.
  Clean the appliance. | Nettoyez l’appareil.
  The appliance is hot. | L’appareil est chaud.
  The drum is empty. | Le tambour est vide.
  The tank is empty. | Le réservoir est vide.
  The door is open. | La porte est ouverte.
  Empty the tank. | Videz le réservoir.
  Warning: the drum is hot. | Attention\u00a0: le tambour est chaud.
  Note: the tank is hot. | Remarque\u00a0: le réservoir est chaud.
  Press "Start". | Appuyez sur «\u00a0Marche\u00a0».
  Press "Stop". | Appuyez sur «\u00a0Arrêt\u00a0».
  Add 1.5 litres. | Ajoutez 1,5 litres.
  Add 2,000 grams. | Ajoutez 2\u00a0000 grammes.
  Install version 2.4. | Installez la version 2.4.
  Wait 5 minutes. | Attendez 5 minutes.
  Copy %s to %s. | Copiez %s vers %s.
  Cannot open %s. | Impossible d’ouvrir %s.
  {0} filter of {1} | filtre {0} de {1}
  Open | Ouvrir
  Save | Enregistrer
`);
