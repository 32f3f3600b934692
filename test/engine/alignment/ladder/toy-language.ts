import { seededRandom } from '../../../../src-main/engine/base/random.ts';

const NOUNS = { cat: 'chat', dog: 'chien', wolf: 'loup', horse: 'cheval', fish: 'poisson', bird: 'oiseau' };
const ADJECTIVES = { black: 'noir', red: 'rouge', green: 'vert', slow: 'lent' };
const VERBS = { sees: 'voit', eats: 'mange', likes: 'aime', hears: 'entend' };

/**
 * Made-up English and French, in which adjectives change sides, "never" becomes "ne … jamais" round the verb, and "euh"
 * comes from nowhere.
 */
export function toyPairs(count: number): { english: string[]; french: string[] } {
  const random = seededRandom(3);
  const pick = (words: Record<string, string>) =>
    Object.entries(words)[Math.floor(random() * Object.keys(words).length)];
  const thing = () => {
    const [the, noun, adjective] = [pick({ the: 'le', a: 'un' }), pick(NOUNS), pick(ADJECTIVES)];
    return random() < 0.5
      ? [`${the[0]} ${noun[0]}`, `${the[1]} ${noun[1]}`]
      : [`${the[0]} ${adjective[0]} ${noun[0]}`, `${the[1]} ${noun[1]} ${adjective[1]}`];
  };
  const action = () => {
    const [english, french] = pick(VERBS);
    return random() < 0.3 ? [`never ${english}`, `ne ${french} jamais`] : [english, french];
  };
  const pairs = Array.from({ length: count }, () =>
    [thing, action, thing].slice(0, 1 + Math.floor(random() * 3)).map((part) => part()),
  );
  const hesitation = () => (random() < 0.3 ? ' euh' : '');
  return {
    english: pairs.map((parts) => parts.map(([english]) => english).join(' ')),
    french: pairs.map((parts) => parts.map(([, french]) => french + hesitation()).join(' ')),
  };
}
