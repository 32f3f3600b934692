import type { ReactElement } from 'react';
import { canonicalLanguage } from '../../src-shared/language.ts';
import { languageName } from '../text/format.ts';
import { TextField } from './fields.tsx';

/** Only offered while typing: any language code will do. */
const COMMON_LANGUAGES = `am ar bg bn ca cs cy da de el en en-GB en-US es es-419 et eu fa fi fr fr-CA ga he hi hr hu id
  is it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sr sv sw ta th tr uk ur vi zh-Hans zh-Hant`
  .split(/\s+/)
  .map((value) => ({ value, label: languageName(value) }));

/** Takes a common language's name for its code. */
export function codeOf(typed: string): string {
  return COMMON_LANGUAGES.find(({ label }) => label.toLowerCase() === typed.trim().toLowerCase())?.value ?? typed;
}

export function LanguageField(props: { label: string; value: string; onChange(value: string): void }): ReactElement {
  const code = canonicalLanguage(codeOf(props.value));
  const hint = code ? `${languageName(code)} (${code})` : 'A code such as en, fr or pt-BR.';
  return <TextField {...props} hint={hint} suggestions={COMMON_LANGUAGES} required />;
}
