import { USUAL_LOWEST_RATE } from '../../src-shared/job-match.ts';
import type { EngineName } from '../../src-shared/suggestion.ts';
import type { Plan } from '../workbench/pretranslation.ts';
import { translateFile } from '../workbench/translate-file.ts';
import { directionOf, runOnMemory } from './engine.ts';
import { printLine } from './lines.ts';
import { printWarning } from './remarks.ts';

const EXACT = 100;

export interface DocumentOptions {
  output: string;
  min?: number;
  /** Only if the user named one. */
  engine?: EngineName;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

function planFor({ min, engine }: DocumentOptions): Plan {
  if (min !== undefined)
    return engine && engine !== 'tm' ? { min, engine, engineForMatches: true } : { min, confirm: EXACT };
  if (engine === 'tm') return { min: USUAL_LOWEST_RATE, confirm: EXACT };
  // Best gives an exact match as it is, but cannot tell which variant suits the context.
  return engine && engine !== 'best' ? { engine } : { min: EXACT, confirm: EXACT, engine: 'best' };
}

export async function translateDocument(memory: string, input: string, options: DocumentOptions): Promise<void> {
  const { output, encoding, threads } = options;
  const order = {
    input,
    output,
    encoding,
    direction: directionOf(options),
    plan: planFor(options),
    warn: printWarning,
  };
  const { matched, fuzzy, machine, left } = await runOnMemory(memory, threads, (runner) =>
    translateFile(order, runner),
  );
  const matches = `${matched - fuzzy} from exact matches, ${fuzzy} from fuzzy matches`;
  await printLine(`${output}: ${matches}, ${machine} by machine, ${left} left untranslated`);
}
