import ordinals from 'cldr-core/supplemental/ordinals.json' with { type: 'json' };
import plurals from 'cldr-core/supplemental/plurals.json' with { type: 'json' };

export type PluralType = 'plural' | 'selectordinal';

export const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

const RULES: Record<PluralType, Record<string, Record<string, string> | undefined>> = {
  plural: plurals.supplemental['plurals-type-cardinal'],
  selectordinal: ordinals.supplemental['plurals-type-ordinal'],
};

/** The whole numbers up to this one show every form that counting needs. */
const LARGEST = 1000;

/** Whether a number meets a condition of CLDR, such as `v = 0 and i % 10 = 2..4`. `fraction` is its decimals as written. */
function holds(condition: string, whole: number, fraction: string): boolean {
  const [f, t] = [fraction, fraction.replace(/0+$/, '')].map(Number);
  const operands: Record<string, number> = { n: whole + f / 10 ** fraction.length, i: whole, v: fraction.length, f, t };
  const relates = (relation: string): boolean => {
    const [, operand, modulus, not, ranges] = /(\w)(?: % (\d+))? (!?)= (\S+)/.exec(relation) ?? [];
    if (!operand) return true;
    const value = (operands[operand] ?? 0) % Number(modulus ?? Infinity);
    const bounds = ranges.split(',').map((range) => range.split('..').map(Number));
    return bounds.some(([low, high = low]) => Number.isInteger(value) && low <= value && value <= high) !== !!not;
  };
  return condition.split(' or ').some((all) => all.split(' and ').every(relates));
}

/** How a language counts, by CLDR. */
export class Plurals {
  private static readonly known = new Map<object, Plurals>();
  readonly categories: string[];
  /** Those that a message must have. Some languages have a form for millions alone, which `other` serves well enough. */
  readonly needed: string[];
  private readonly numbers = new Map<string, number[]>();

  private constructor(private readonly rules: Record<string, string>) {
    this.categories = CATEGORIES.filter((category) => this.ruleOf(category) !== undefined);
    for (const category of this.categories) this.numbers.set(category, []);
    for (let number = 0; number <= LARGEST; number++) this.numbersOf(this.categoryOf(number)).push(number);
    this.needed = this.categories.filter(
      (category) => this.numbersOf(category).length > 0 || !this.ruleOf(category)?.includes('@integer'),
    );
  }

  /** Undefined for a language of which CLDR does not know it. */
  static of(language: string | undefined, type: PluralType): Plurals | undefined {
    const [base, ...subtags] = language?.split('-') ?? [];
    const rules = RULES[type][`${base}-${subtags.at(-1)}`] ?? RULES[type][base];
    if (rules && !Plurals.known.has(rules)) Plurals.known.set(rules, new Plurals(rules));
    return rules && Plurals.known.get(rules);
  }

  categoryOf(whole: number, fraction = ''): string {
    return (
      this.categories.find((category) => holds(this.ruleOf(category)?.split('@')[0] ?? '', whole, fraction)) ?? 'other'
    );
  }

  /** The small whole numbers that take a form. A form for fractions has none. */
  numbersOf(category: string): number[] {
    return this.numbers.get(category) ?? [];
  }

  private ruleOf(category: string): string | undefined {
    return this.rules[`pluralRule-count-${category}`];
  }
}
