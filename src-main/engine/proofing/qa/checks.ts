import type { LanguagePair } from '../../../../src-shared/memory.ts';
import {
  type CheckedSegment,
  EMPTY_TARGET,
  MAX_WARNING_KEY_LENGTH,
  QA_CHECKS,
  type QaPattern,
} from '../../../../src-shared/qa.ts';
import type { Termbase } from '../../text/terms.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Checks, Subject } from './check.ts';
import { consistencyWith } from './consistency.ts';
import { checkDoubled } from './doubled.ts';
import type { Suspicion } from './excuses.ts';
import { checkLength } from './length.ts';
import { checkMeaning } from './meaning.ts';
import { checkNumbers } from './numbers.ts';
import { patternCheck } from './patterns.ts';
import { checkPlaceholders } from './placeholders.ts';
import { checkPunctuation } from './punctuation.ts';
import { checkSpaces } from './spaces.ts';
import { checkSyntax } from './syntax.ts';
import { checkTags } from './tags.ts';
import { checkTerms } from './terms.ts';
import { checkUntranslated } from './untranslated.ts';

const CHECKS: Checks = {
  tags: checkTags,
  syntax: checkSyntax,
  placeholders: checkPlaceholders,
  numbers: checkNumbers,
  meaning: checkMeaning,
  length: checkLength,
  terms: checkTerms,
  untranslated: checkUntranslated,
  punctuation: checkPunctuation,
  spaces: checkSpaces,
  doubled: checkDoubled,
};

export interface QaSetting {
  languages: LanguagePair;
  termbase: Termbase;
  /** What the segments must be consistent with. */
  others: CheckedSegment[];
  patterns?: QaPattern[];
}

export function checkSegments(segments: CheckedSegment[], setting: QaSetting): Suspicion[][] {
  const { languages, termbase, others, patterns = [] } = setting;
  const checks: Checks = { ...CHECKS, patterns: patternCheck(patterns) };
  const checkConsistency = consistencyWith(others);
  return segments.map((segment) => {
    if (!segment.target.text.trim() && segment.source.text.trim()) {
      const message = 'There is no translation.';
      return [{ check: 'untranslated', key: EMPTY_TARGET, message, source: [], target: [] }];
    }
    const [source, target] = [segment.source, segment.target].map((side) => ({ ...side, tokens: tokenise(side) }));
    const subject: Subject = {
      source,
      target,
      languages,
      termbase,
      key: segment.key,
      limits: segment.limits,
      dateOrder: segment.dateOrder,
    };
    const found = new Map<string, Suspicion>();
    for (const check of QA_CHECKS) {
      for (const { name, source = [], target = [], fix, ...fault } of checks[check]?.(subject) ??
        checkConsistency(segment)) {
        const key = `${check}: ${name}`.slice(0, MAX_WARNING_KEY_LENGTH);
        const same: Suspicion = found.get(key) ?? { check, key, ...fault, source: [], target: [] };
        found.set(key, same);
        same.source.push(...source);
        same.target.push(...target);
        if (!fix) continue;
        same.fixes ??= [];
        same.fixes.push(fix);
      }
    }
    return [...found.values()];
  });
}
