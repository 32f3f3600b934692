// The user's own checks. They run on RE2, which takes linear time, so that no pattern can hold up QA.

import { RE2JS } from 're2js';
import { UserError } from '../../../../src-shared/errors.ts';
import type { QaPattern } from '../../../../src-shared/qa.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { type Check, type Fault, quoted } from './check.ts';

interface Found extends Range {
  /** The whole match, and then its groups. */
  groups: string[];
}

/** In the target's pattern, `$1` stands for what the first group matched in the source. An escaped sign is passed over. */
const GROUP = /\\.|\$([1-9])/gs;

function compile({ isRegex, matchCase }: QaPattern, text: string, groups: string[] = []): RE2JS {
  const filled = (): string => text.replace(GROUP, (all, n) => (n ? `(?:${RE2JS.quote(groups[n] ?? '')})` : all));
  return RE2JS.compile(isRegex ? filled() : RE2JS.quote(text), matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
}

/** More matches than this in one text tell the user nothing new. */
const MOST_MATCHES = 50;

function find(pattern: RE2JS, text: string): Found[] {
  const matcher = pattern.matcher(text);
  const found: Found[] = [];
  while (found.length < MOST_MATCHES && matcher.find()) {
    const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? '');
    found.push({ start: matcher.start(), end: matcher.end(), groups });
  }
  return found;
}

/** Refuses a pattern that cannot be read, and names it. */
export function requireReadable(pattern: QaPattern): void {
  const refuse = (cause: string): never => {
    throw new UserError('invalid', `The pattern ${quoted(pattern.message)} cannot be read: ${cause}`, { cause });
  };
  let groups = 0;
  try {
    groups = compile(pattern, pattern.source).groupCount();
    compile(pattern, pattern.target);
  } catch (error) {
    // RE2 quotes the flag for ignoring case as if the user had typed it.
    refuse((error as Error).message.replace('error parsing regexp: ', '').replace('`(?i)', '`'));
  }
  const used = pattern.isRegex ? Array.from(pattern.target.matchAll(GROUP), ([, n]) => Number(n ?? 0)) : [];
  if (Math.max(...used) > groups) refuse(`its source has no group ${Math.max(...used)}.`);
}

export function patternCheck(patterns: QaPattern[]): Check {
  const compiled = patterns.map((pattern) => ({
    pattern,
    condition: pattern.source === '' ? undefined : compile(pattern, pattern.source),
    fixed: compile(pattern, pattern.target),
  }));
  const range = ({ start, end }: Range): Range => ({ start, end });
  return function* ({ source, target }): Generator<Fault> {
    for (const { pattern, condition, fixed } of compiled) {
      const { message, when } = pattern;
      for (const cause of condition ? find(condition, source.text) : [undefined]) {
        const hasGroups = cause && cause.groups.length > 1;
        const found = find(hasGroups ? compile(pattern, pattern.target, cause.groups) : fixed, target.text);
        if (found.length > 0 === (when === 'found'))
          yield { name: message, message, source: cause && [range(cause)], target: found.map(range) };
      }
    }
  };
}
