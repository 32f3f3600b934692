import type { Context } from 'hono';
import { UserError } from '../../../src-shared/errors.ts';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { AppMemory, Workspace } from '../../library.ts';
import { isSecret } from '../guards.ts';

export interface ToolEnv {
  Bindings: { workspace: Workspace; key: string };
}

/** LibreTranslate's own codes. */
const ALIASES = new Map([
  ['zt', 'zh-Hant'],
  ['pb', 'pt-BR'],
]);

export function requireKey(c: Context<ToolEnv>, given: unknown): void {
  if (typeof given === 'string' && isSecret(given, c.env.key)) return;
  const message = 'The API key is missing or wrong. Copy it from “Serve other tools” in Exempla’s memory menu.';
  throw new UserError('forbidden', message);
}

/** A memory has two languages, so the target alone tells what `auto` is. */
function directionOf(languages: LanguagePair, wanted: LanguagePair): Direction {
  const fitOf = (code: string, language: string): number => {
    const canonical = ALIASES.get(code) ?? canonicalLanguage(code);
    return canonical ? languageFit(canonical, language) : 0;
  };
  const [forward, reverse] = [languages, facing('reverse', languages)].map(
    ({ source, target }) =>
      (wanted.source === 'auto' ? 1 : fitOf(wanted.source, source)) * fitOf(wanted.target, target),
  );
  if (forward > 0 || reverse > 0) return forward >= reverse ? 'forward' : 'reverse';
  throw new UserError(
    'languages',
    `The open memory translates between ${languages.source} and ${languages.target}, not from ${wanted.source} to ${wanted.target}. Open another in Exempla.`,
    { source: languages.source, target: languages.target },
  );
}

/** Translates with the open memory, until the client hangs up. */
export function translatorFor(c: Context<ToolEnv>, wanted: LanguagePair): ReturnType<AppMemory['translator']> {
  const memory = c.env.workspace.lastOpened;
  return memory.translator(directionOf(memory.languages, wanted), c.req.raw.signal);
}
