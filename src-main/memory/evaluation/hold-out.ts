import { UserError } from '../../../src-shared/errors.ts';
import type { ExampleText } from '../../../src-shared/memory.ts';
import { seededRandom } from '../../engine/base/random.ts';

type Pair = Pick<ExampleText, 'source' | 'target'>;

const DEFAULT_SHARE = 0.1;
const DEFAULT_MAX_SIZE = 1000;

/** A seeded sample of `count` examples, in their order, by selection sampling (Knuth's Algorithm S). */
export function holdOut(examples: Iterable<ExampleText>, count: number, size?: number, seed = 1): ExampleText[] {
  if (count < 2)
    throw new UserError('empty', 'The memory has too few examples to hold any out. Import some, or give test files.');
  const wanted = size ?? Math.min(DEFAULT_MAX_SIZE, Math.ceil(count * DEFAULT_SHARE));
  if (wanted >= count) {
    throw new UserError(
      'invalid',
      `Holding out ${wanted} of ${count} examples leaves none to learn from. Hold out fewer.`,
      { wanted, count },
    );
  }
  const random = seededRandom(seed);
  const sample: ExampleText[] = [];
  let left = count;
  for (const example of examples) if (random() * left-- < wanted - sample.length) sample.push(example);
  return sample;
}

/** Tells the held-out examples and their copies, however spaced, which would give the answers away. */
export function isAmong(heldOut: (Pair & { id?: number })[]): (example: ExampleText) => boolean {
  const ids = new Set(heldOut.map(({ id }) => id));
  const key = ({ source, target }: Pair): string => `${source.text}\0${target.text}`.replace(/\s/g, '');
  const keys = new Set(heldOut.map(key));
  return (example) => ids.has(example.id) || keys.has(key(example));
}
