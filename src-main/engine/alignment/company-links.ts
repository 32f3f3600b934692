import type { Link } from '../../../src-shared/suggestion.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Side } from '../corpus/side.ts';

/** A word that is in more of the new examples than this is one of grammar, or else its links are known by now. */
const COMMON = 200;
/** In tokens of both sides. Every word is held against every other, so a longer pair is left as it is. */
const LONGEST = 200;
/** Dice's coefficient above which two words translate each other, and that below which they do not. */
const [SURE, UNLIKELY] = [0.55, 0.3];

/**
 * Mends the links of an example that came after training, by the others that did. The aligner knows nothing of a new
 * client's words, but two words that keep turning up together, and with no other as often, translate each other.
 */
export function linksByCompany(base: ExampleBase, example: number, links: readonly Link[]): Link[] {
  if (base.source.lengthOf(example) + base.target.lengthOf(example) > LONGEST) return [...links];
  const examplesOf = (side: Side): Set<number>[] =>
    Array.from(side.sentence(example), (word, at) => {
      const found = side.suffixes.find([word]);
      const isOnly = side.sentence(example).every((other, place) => other !== word || place === at);
      if (side.kinds[word] !== 'word' || !isOnly || found.addedEnd - found.addedStart > COMMON) return new Set();
      const places = side.suffixes.sample({ ...found, frozenEnd: found.frozenStart }, COMMON);
      return new Set(places.map((place) => side.sentenceAt(place)).filter((other) => base.isLive(other)));
    });
  const [sources, targets] = [examplesOf(base.source), examplesOf(base.target)];
  const dice = sources.map((own) =>
    targets.map((other) => {
      let shared = 0;
      if (other.size > 1) for (const each of own) if (other.has(each)) shared++;
      // The example at hand would speak for any two of its words.
      return shared > 1 ? (2 * shared) / (own.size + other.size + 1) : 0;
    }),
  );
  const sure = dice.flatMap((row, from): Link[] => {
    const to = row.indexOf(Math.max(...row));
    const rivals = [...row, ...dice.map((each) => each[to])].filter((value) => value >= row[to]);
    return row[to] > SURE && rivals.length === 2 ? [[from, to]] : [];
  });
  const added = sure.filter(([from, to]) => !links.some(([i, j]) => i === from && j === to));
  const isStray = ([i, j]: Link): boolean =>
    dice[i][j] < UNLIKELY && added.some(([from, to]) => from === i || to === j);
  return [...links.filter((link) => !isStray(link)), ...added].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
