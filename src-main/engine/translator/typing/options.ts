import type { Segment } from '../../../../src-shared/segment.ts';
import { Input } from '../../decoding/input.ts';
import { Neighbourhood } from '../../decoding/neighbourhood/neighbourhood.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import type { Weights } from '../../decoding/scoring.ts';
import { poolOf } from '../../methods/phrase-based/decoder.ts';
import type { Models } from '../../models/models.ts';
import type { Termbase } from '../../text/terms.ts';
import { tokenise } from '../../text/tokens.ts';
import { SYSTEMS } from '../systems.ts';

/** Help with typing needs a segment's options all at once, and a longer one's would come too late. In tokens. */
export const LONGEST_HELPED = 200;

/** The options of `best` for a whole segment, unless it is empty or too long. */
export function optionsFor(
  models: Models,
  source: Segment,
  tuned: Weights | undefined,
  terms: Termbase,
): OptionPool | undefined {
  const tokens = tokenise(source);
  if (tokens.length === 0 || tokens.length > LONGEST_HELPED) return undefined;
  const input = new Input(models, source, tokens);
  input.neighbourhood = new Neighbourhood(input);
  const hits = terms.find(tokens);
  return poolOf(SYSTEMS.best, input, { ...SYSTEMS.best.defaultWeights, ...tuned }, hits);
}
