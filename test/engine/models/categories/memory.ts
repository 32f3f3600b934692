import { detailsOf } from '../../../../src-main/engine/lookup/category-details.ts';
import { aligned } from '../../../support/aligned.ts';

const NOUNS = { car: 'voiture', house: 'maison', door: 'porte', table: 'table', chair: 'chaise' };
const COLOURS = { green: 'verte', blue: 'bleue', black: 'noire', white: 'blanche' };

const coloured = (verb, verbe, colour, noun) =>
  aligned(
    `we ${verb} the ${colour} ${noun} . | nous ${verbe} la ${NOUNS[noun]} ${COLOURS[colour]} . | 0-0 1-1 2-2 3-4 4-3 5-5`,
  );
const bare = (verb, verbe, noun) =>
  aligned(`we ${verb} the ${noun} . | nous ${verbe} la ${NOUNS[noun]} . | 0-0 1-1 2-2 3-3 4-4`);

/** A model-written memory with given links, in which no example has *white chair* or sells anything coloured. */
export const COLOURED = [
  ...['car', 'house', 'door'].flatMap((noun) =>
    ['green', 'blue', 'black'].map((colour) => coloured('paint', 'peignons', colour, noun)),
  ),
  coloured('paint', 'peignons', 'white', 'car'),
  ...Object.keys(NOUNS).map((noun) => bare('paint', 'peignons', noun)),
  bare('sell', 'vendons', 'car'),
  bare('sell', 'vendons', 'house'),
  aligned('it is white . | il est blanc . | 0-0 1-1 2-2 3-3'),
  aligned('snow is white too . | ici le sol est blanc aussi . | 0-2 1-3 2-4 3-5 4-6'),
];

/** Every category, as its members' sources. */
export const sourcesOf = (engine) =>
  engine.models.categories.catalogue.find('').map(({ id }) =>
    detailsOf(engine.models.categories, id)
      .members.map(({ source }) => source)
      .sort(),
  );

/** The details of the category that has a member with this source and, if it is given, this target. */
export const categoryWith = (engine, source: string, target?: string) =>
  engine.models.categories.catalogue
    .find('')
    .map(({ id }) => detailsOf(engine.models.categories, id))
    .find(({ members }) =>
      members.some((member) => member.source === source && (target ?? member.target) === member.target),
    );

/** The same, with other things in the place of *the green car*, and two examples that have only those. */
export const NESTED = [
  ...COLOURED,
  ...['paint peignons', 'sell vendons'].flatMap((pair) => {
    const [verb, verbe] = pair.split(' ');
    return [
      aligned(`we ${verb} nothing . | nous ${verbe} rien . | 0-0 1-1 2-2 3-3`),
      aligned(`we ${verb} everything else . | nous ${verbe} tout le reste . | 0-0 1-1 2-2 3-3 3-4 4-5`),
    ];
  }),
  aligned('they gave everything else up . | ils ont abandonné tout le reste . | 0-0 1-1 1-2 2-3 3-4 3-5 4-2 5-6'),
];
