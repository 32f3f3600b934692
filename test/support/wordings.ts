const VERBS = {
  Clean: 'Nettoyez',
  Check: 'Vérifiez',
  Remove: 'Retirez',
  Replace: 'Remplacez',
  Rinse: 'Rincez',
  Dry: 'Séchez',
  Turn: 'Tournez',
  Lift: 'Soulevez',
  Tighten: 'Serrez',
  Open: 'Ouvrez',
};
const NOUNS = { tank: 'le réservoir', pump: 'la pompe', hose: 'le tuyau', lid: 'le couvercle', door: 'la porte' };

/** Model-written pairs, in which "filter" is "filtre" six times and "tamis" four times. */
export function rivalPairs(): string[][] {
  return Object.entries(VERBS).flatMap(([verb, french], at) =>
    Object.entries({ ...NOUNS, filter: at < 6 ? 'le filtre' : 'le tamis' }).map(([noun, words]) => [
      `${verb} the ${noun}.`,
      `${french} ${words}.`,
    ]),
  );
}
