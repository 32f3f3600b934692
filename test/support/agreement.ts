import { seededRandom } from '../../src-main/engine/base/random.ts';

const listed = (text: string) => text.split(',').map((entry) => entry.trim().split(' '));

const NOUNS = listed(`door porte f, valve vanne f, pump pompe f, lamp lampe f, box boîte f, table table f,
  filter filtre m, drum tambour m, tank réservoir m, cable câble m, lid couvercle m, button bouton m`);
const ADJECTIVES = listed('green vert, hot chaud, cold froid, heavy lourd, black noir, small petit');
const ADVERBS = listed(`here ici, always toujours, often souvent, again encore, surely sûrement, however pourtant,
  sometimes parfois, also aussi, already déjà, outside dehors, thus ainsi, then alors`);

/** A network small enough to learn `agreementPairs` in a second or two. */
export const TINY_RECIPE = { width: 32, subwords: 400, shards: 1, passes: 6, rate: 0.02, dropout: 0 };

/** Made-up sentences in which an adjective agrees with a noun that no n-gram reaches, and not with the one beside it. */
export function agreementPairs(count: number, seed = 1): string[][] {
  const random = seededRandom(seed);
  const draw = (list: string[][]) => list[Math.floor(random() * list.length)];
  const withArticle = ([, noun, gender]: string[]) => `${gender === 'f' ? 'a' : 'e'} ${noun}`;
  return Array.from({ length: count }, () => {
    const [subject, other, adverb, adjective] = [NOUNS, NOUNS, ADVERBS, ADJECTIVES].map(draw);
    const ending = subject[2] === 'f' ? 'e' : '';
    return [
      `The ${subject[0]} under the ${other[0]} is ${adverb[0]} ${adjective[0]}.`,
      `L${withArticle(subject)} sous l${withArticle(other)} est ${adverb[1]} ${adjective[1]}${ending}.`,
    ];
  });
}
