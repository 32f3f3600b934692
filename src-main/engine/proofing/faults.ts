// The faults by which engines are compared. They are QA's, and a finer one for words that were left untranslated.

import { shapeOf } from '../../../src-shared/casing.ts';
import type { TranslationFault, TranslationFaultKind } from '../../../src-shared/faults.ts';
import { EMPTY_TARGET, type QaCheck } from '../../../src-shared/qa.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Side } from '../corpus/side.ts';
import type { Termbase } from '../text/terms.ts';
import { rangeOf, type Token, tokenise } from '../text/tokens.ts';
import { quoted } from './qa/check.ts';
import { checkSegments } from './qa/checks.ts';
import { attested } from './qa/excuses.ts';

const KINDS: Partial<Record<QaCheck, TranslationFaultKind>> = {
  meaning: 'negation',
  numbers: 'numbers',
  terms: 'terms',
  placeholders: 'placeholders',
  syntax: 'placeholders',
  tags: 'placeholders',
};

/** A word is one of the target language too if the targets have it at least this often for each time in the sources. */
const LEAST_SHARED = 0.1;

/** `references` are right translations, whose words cannot count as untranslated. */
export function faultsOf(
  base: ExampleBase,
  termbase: Termbase,
  source: Segment,
  target: Segment,
  references: string[] = [],
): TranslationFault[] {
  const languages = { source: base.source.language, target: base.target.language };
  const [suspicions] = checkSegments([{ id: 0, source, target }], { languages, termbase, others: [] });
  const faults = suspicions.flatMap(({ check, key, excuse, message, source, target }): TranslationFault[] => {
    const kind = key === EMPTY_TARGET ? 'untranslated' : KINDS[check];
    return kind && !(excuse && attested(base, [excuse])[0]) ? [{ kind, message, source, target }] : [];
  });
  const left = untranslated(base, termbase, tokenise(source), tokenise(target), references);
  if (left.length === 0) return faults;
  const message = `Left untranslated: ${[...new Set(left.map(({ text }) => quoted(text)))].join(', ')}.`;
  return [...faults, { kind: 'untranslated', message, source: [], target: left.map(rangeOf) }];
}

function untranslated(
  base: ExampleBase,
  termbase: Termbase,
  source: Token[],
  target: Token[],
  references: string[],
): Token[] {
  if (base.source.language.split('-')[0] === base.target.language.split('-')[0]) return [];
  const given = new Set(source.map(({ key }) => key));
  const right = new Set(references.flatMap((text) => tokenise({ text, tags: [] }).map(({ key }) => key)));
  // Only a reference can tell a word with a capital from a name.
  const shapes = references.length > 0 ? ['lower', 'capitalised'] : ['lower'];
  const count = ({ vocabulary, suffixes }: Side, key: string): number => {
    const word = vocabulary.find(key);
    return word < 0 ? 0 : suffixes.find([word]).count;
  };
  return target.filter(({ kind, key, text }) => {
    const isCopied = kind === 'word' && key.length > 1 && given.has(key) && shapes.includes(shapeOf(text));
    if (!isCopied || right.has(key) || termbase.hasWord(key)) return false;
    return count(base.target, key) <= LEAST_SHARED * count(base.source, key);
  });
}
