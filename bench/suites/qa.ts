import { buildBase, ExampleBase } from '../../src-main/engine/corpus/example-base.ts';
import { checkSegments } from '../../src-main/engine/proofing/qa/checks.ts';
import { attested, settle } from '../../src-main/engine/proofing/qa/excuses.ts';
import { Termbase } from '../../src-main/engine/text/terms.ts';
import { QA_CHECKS, type QaCheck, type QaWarning } from '../../src-shared/qa.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';

export const SETS = { software: 'fr', 'software-de': 'de', 'software-zh': 'zh', legal: 'fr' };

type Cases = ReturnType<typeof casesOf>;

/** Slips that are put into the references, to see how many are caught. */
const SLIPS: [QaCheck, string, (text: string) => string][] = [
  [
    'numbers',
    'a digit changed',
    (text) => text.replace(/(?<=^|\s)\d(?=\d*(?:\s|$))/, (d) => `${(Number(d) + 3) % 10}`),
  ],
  ['placeholders', 'a placeholder dropped', (text) => text.replace(/%[sd]/, '')],
  ['punctuation', 'the last mark dropped', (text) => text.replace(/(?<!\.)[.:?!。]$/, '')],
  ['doubled', 'a word doubled', (text) => text.replace(/ [a-zé]{2,}(?= )/, '$&$&')],
  ['untranslated', 'the source copied', () => ''],
];

/** Checks a set's translations as one job, with its training part as the memory. */
export function checkerFor(set: keyof typeof SETS): (cases: Cases) => Promise<QaWarning[][]> {
  const languages = { source: 'en', target: SETS[set] };
  const segmentsOf = (cases: Cases) =>
    cases.map(({ source, reference }, at) => ({ id: at + 1, collection: 1, source, target: plainSegment(reference) }));
  const base = new ExampleBase(buildBase(segmentsOf(casesOf(set, 'train', SETS[set]))));
  [base.source.language, base.target.language] = [languages.source, languages.target];
  const termbase = new Termbase([], languages);
  return (cases) => {
    const others = segmentsOf(cases);
    return settle(checkSegments(others, { languages, termbase, others }), (excuses) => attested(base, excuses));
  };
}

export default async function* qa(): AsyncGenerator<Figure> {
  for (const set of Object.keys(SETS) as (keyof typeof SETS)[]) {
    const check = checkerFor(set);
    const cases = casesOf(set, 'test', SETS[set]);
    const { result, cpu } = await timed(() => check(cases));
    const count = (found: QaWarning[][], name?: QaCheck): number =>
      found.filter((warnings) => warnings.some((warning) => !name || warning.check === name)).length;
    const kinds = QA_CHECKS.flatMap((name) => (count(result, name) > 0 ? `${name} ${count(result, name)}` : []));
    yield {
      name: `${set}: references with a warning`,
      measured: `${count(result)} of ${cases.length} (${kinds.join(', ')}), in ${cpu.toFixed(2)} s`,
    };
    for (const [name, slip, spoil] of SLIPS) {
      const spoilt = cases.flatMap(({ source, reference }) => {
        const text = spoil(reference) || source.text;
        return text === reference ? [] : { source, reference: text };
      });
      yield { name: `${set}: caught, ${slip}`, measured: `${count(await check(spoilt), name)} of ${spoilt.length}` };
    }
  }
}
