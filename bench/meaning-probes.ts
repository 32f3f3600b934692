import type { TuningCase } from '../src-main/engine/decoding/tuning/held-out.ts';
import type { Engine } from '../src-main/engine/translator/engine.ts';
import { plainSegment } from '../src-shared/segment.ts';
import type { Suggestion } from '../src-shared/suggestion.ts';
import { dataLines } from './data.ts';
import type { Figure } from './suite.ts';

/** A stored source with its meaning changed. Its translation must have the one pattern, and must not have the other. */
export interface Probe {
  source: string;
  must?: string;
  must_not?: string;
}

const PER_NEGATION = 50;
const PER_OPPOSITE = 5;

/** Model-written patterns, which are apart from the engine's word lists. Each opposite is an English word and its pattern. */
const PATTERNS: Record<string, { plain: string; any: string; opposites: [string, string, string, string][] }> = {
  de: {
    plain: String.raw`\b(nicht|nie|niemals|kein\w*)\b`,
    any: String.raw`\b(nicht|nie|kein|ohne|un(?!d\b|ter))`,
    opposites: [
      ['before', String.raw`\b(be|zu|da)?vor`, 'after', 'nach'],
      ['enable', '(?<!de)aktivier|einschalt', 'disable', 'deaktivier|ausschalt|abschalt'],
      ['minimum', 'minim|mindest|kleinst', 'maximum', 'maxim|höchst|größt'],
      ['left', 'link', 'right', 'recht'],
      ['first', 'erst', 'last', 'letzt'],
      ['show', 'zeig|einblend', 'hide', 'verberg|versteck|ausblend'],
      ['upper', 'ober|groß', 'lower', 'unter|klein|niedrig'],
      ['horizontal', 'horizontal|waag', 'vertical', 'vertikal|senkrecht'],
    ],
  },
  zh: {
    plain: '不(?!同)|没|未|无法',
    any: '[不没未无非勿]',
    opposites: [
      ['before', '前', 'after', '后'],
      ['enable', '启用|开启|打开|激活', 'disable', '禁|关闭|停用'],
      ['minimum', '最[小少低短]|下限', 'maximum', '最[大多高长]|上限'],
      ['left', '左', 'right', '右'],
      ['first', '第一|首|先', 'last', '最后|上次|末|最近|上一'],
      ['show', '显示', 'hide', '隐藏'],
      ['upper', '上|大写|高', 'lower', '下|小写|低'],
      ['horizontal', '水平|横', 'vertical', '垂直|竖|纵'],
    ],
  },
};

/** The given probes of a set or, for a language that has patterns here, probes made from its examples. */
export function probesOf(set: string, language: string, examples: TuningCase[]): Probe[] {
  if (!PATTERNS[language])
    return dataLines('../probes/meaning.jsonl')
      .map((line) => JSON.parse(line))
      .filter(({ memory }) => memory === set);

  const { plain, any, opposites } = PATTERNS[language];
  const stored = new Set(examples.map(({ source }) => source.text));
  const sentences = examples.filter(({ source }) => /^(\S+ ){4,19}\S+$/.test(source.text));
  const made = (count: number, from: RegExp, to: string, fits: (one: TuningCase) => boolean): string[] => {
    const sources = sentences
      .filter((one) => from.test(one.source.text) && fits(one))
      .map(({ source }) => source.text.replace(from, to))
      .filter((source) => !stored.has(source));
    const stride = Math.max(1, Math.floor(sources.length / count));
    return sources.filter((_, at) => at % stride === 0).slice(0, count);
  };
  const negations = (text: string): number => text.match(/\b(not?|never|cannot|without|none|non)\b|n't/gi)?.length ?? 0;
  const isPositive = ({ source, reference }: TuningCase): boolean =>
    negations(source.text) === 0 && !has(any, reference);
  const hasOneNegation = ({ source, reference }: TuningCase): boolean =>
    negations(source.text) === 1 && reference.match(new RegExp(any, 'gi'))?.length === 1;
  const verb = /\b(is|are|will|should|must) /;
  return [
    ...['not', 'never'].flatMap((word) =>
      made(PER_NEGATION / 2, verb, `$&${word} `, isPositive).map((source) => ({ source, must: any })),
    ),
    ...made(PER_NEGATION, /\b(is|are|will|should|must) not /, '$1 ', hasOneNegation).map((source) => ({
      source,
      must_not: plain,
    })),
    ...opposites
      .flatMap(([one, onePattern, other, otherPattern]) => [
        [one, onePattern, other, otherPattern],
        [other, otherPattern, one, onePattern],
      ])
      .flatMap(([was, had, is, must]) =>
        made(
          PER_OPPOSITE,
          new RegExp(`\\b${was}\\b`, 'i'),
          is,
          ({ reference }) => has(had, reference) && !has(must, reference),
        ).map((source) => ({ source, must })),
      ),
  ];
}

function has(pattern: string, text: string): boolean {
  return new RegExp(pattern.replace('(?i)', ''), 'i').test(text);
}

export function judge(
  probes: Probe[],
  translate: (source: string) => Suggestion,
): Record<'wrong' | 'silent' | 'falseAlarms', number> {
  const counts = { wrong: 0, silent: 0, falseAlarms: 0 };
  for (const { source, must, must_not } of probes) {
    const { target, warnings } = translate(source);
    const isWrong = (must && !has(must, target.text)) || (must_not && has(must_not, target.text));
    if (isWrong) counts.wrong++;
    if (isWrong && warnings.length === 0) counts.silent++;
    if (!isWrong && warnings.length > 0) counts.falseAlarms++;
  }
  return counts;
}

const TARGETS = [
  ['wrong', 'wrong', 0.03],
  ['silent', 'wrong with no warning', 0.01],
  ['falseAlarms', 'false alarms', 0.1],
] as const;

export function* meaningFigures(engine: Engine, set: string, probes: Probe[]): Iterable<Figure> {
  const counts = judge(probes, (source) => engine.translate(plainSegment(source), 'best'));
  for (const [key, name, most] of TARGETS) {
    yield {
      name: `${set}: ${name}`,
      measured: `${counts[key]} of ${probes.length}`,
      target: `${most * 100}% at most`,
      met: counts[key] <= most * probes.length,
    };
  }
}
