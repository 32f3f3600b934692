import { buildBase, ExampleBase } from '../../src-main/engine/corpus/example-base.ts';
import { faultsOf } from '../../src-main/engine/proofing/faults.ts';
import { Termbase } from '../../src-main/engine/text/terms.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { Figure } from '../suite.ts';
import { casesOf } from '../trained.ts';

const SOURCE_NEGATION = /\b(?:not|no|never|cannot)\b(?! ?\d)/i;
const NEGATION = /(?<!\p{L})(?:ne |n['’]|(?:pas|jamais|aucune?|non|ni)(?!\p{L}) ?)/giu;

/** Strikes the negation out of references, and counts how many Evaluate then reports. `PART=dev` runs it on the dev set. */
export default async function* faults(): AsyncGenerator<Figure> {
  const languages = { source: 'en', target: 'fr' };
  const examples = casesOf('legal', 'train').map(({ source, reference }, at) => ({
    id: at + 1,
    collection: 1,
    source,
    target: plainSegment(reference),
  }));
  const base = new ExampleBase(buildBase(examples));
  [base.source.language, base.target.language] = [languages.source, languages.target];
  const termbase = new Termbase([], languages);
  const all = casesOf('legal', process.env.PART === 'dev' ? 'dev' : 'test');
  const negated = all.filter(({ source, reference }) => SOURCE_NEGATION.test(source.text) && reference.match(NEGATION));
  const struck = negated.map((each) => ({ ...each, reference: each.reference.replace(NEGATION, '') }));
  const rows = [
    ['with the negation struck out', struck, '85% or more', (share: number) => share >= 85],
    ['the same, intact', negated, '10% at most', (share: number) => share <= 10],
    ['all, intact', all, '10% at most', (share: number) => share <= 10],
  ] as const;
  for (const [name, cases, target, meets] of rows) {
    const counted = cases.filter(({ source, reference }) =>
      faultsOf(base, termbase, source, plainSegment(reference)).some(({ kind }) => kind === 'negation'),
    );
    const share = (100 * counted.length) / cases.length;
    const measured = `${counted.length} of ${cases.length} (${share.toFixed(1)}%)`;
    yield { name: `legal references, ${name}`, measured, target, met: meets(share) };
  }
}
