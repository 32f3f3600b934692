import type { Feature } from '../../../decoding/feature.ts';
import { checkOf } from '../../../decoding/source-check.ts';
import { withSense } from '../../../text/meaning/cues.ts';

/**
 * Counts the negations that lack the particle which the examples put before them, as "pas" may lack its "ne". The two
 * often lie in different options, and too far apart for a language model. The state is whether a particle has come.
 */
export const particles: Feature = {
  names: ['negation without its particle'],
  stateSize: 1,
  prepare(input) {
    const check = checkOf(input);
    // A negation that opens a phrase, as in "Not found", often has no verb for a particle to stand by.
    const hasVerb = withSense(check?.cues ?? [], 'negation').some(
      ({ start, end }) => end - start > 1 || input.tokens[start - 1]?.kind === 'word',
    );
    if (!check || !hasVerb) return {};
    const { negating } = check.meaning;
    /** By option id: true for each particle, and false for each negation that needs one. */
    const halves: boolean[][] = [];
    return {
      start(state, _, inHole) {
        state[0] = Number(inHole);
      },
      step({ id, words }, _, state, values) {
        halves[id] ??= withSense(check.cuesOf(words), 'particle', 'negation')
          .filter(({ sense, start }) => sense === 'particle' || negating.needsParticle(words[start].word))
          .map(({ sense }) => sense === 'particle');
        for (const isParticle of halves[id]) {
          if (!isParticle && state[0] === 0) values[0]++;
          state[0] = Number(isParticle);
        }
      },
    };
  },
};
