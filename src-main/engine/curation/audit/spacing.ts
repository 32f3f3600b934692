import type { Fault } from '../../../../src-shared/audit.ts';
import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import { replaced } from '../../../../src-shared/replacing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { straySpaces } from '../../text/stray-spaces.ts';
import type { Token } from '../../text/tokens.ts';
import type { Both } from '../wordbook.ts';

/** A blemish, which ranks below every fault that misleads. */
const SCORE = 0.05;

export function spacing({ source, target }: Pair, tokens: Both<Token[]>, languages: LanguagePair): Fault | undefined {
  const mended = (segment: Segment, own: Token[], other: Segment, language: string): Segment => {
    const strays = straySpaces(segment, own, other.text, language);
    return strays.length > 0 ? replaced(segment, strays) : segment;
  };
  const repair = {
    source: mended(source, tokens[0], target, languages.source),
    target: mended(target, tokens[1], source, languages.target),
  };
  if (repair.source === source && repair.target === target) return undefined;
  const reason = `The ${repair.target === target ? 'source' : 'target'} has a stray space.`;
  return { kind: 'spacing', score: SCORE, reason, repair };
}
