/** CLDR's rule sets for one language: by name, the rules' descriptors and texts. */
export type RuleSets = Record<string, [string, string][]>;

interface Rule {
  base: number;
  divisor: number;
  text: string;
}

function rulesOf(set: [string, string][]): Rule[] {
  return set
    .filter(([descriptor]) => /^\d/.test(descriptor))
    .map(([descriptor, text]) => {
      const [base, radix = 10] = descriptor.split('/').map((part) => Number(part.replace(/\D/g, '')));
      let divisor = 1;
      while (divisor * radix <= base) divisor *= radix;
      return { base, divisor, text: text.replace(/^'|;$/g, '') };
    });
}

/** Gives a function that spells a small whole number by a rule set, as in UTS 35, "Rule-Based Number Formatting". */
export function speller(sets: RuleSets): (name: string, value: number) => string {
  const rules = new Map(Object.entries(sets).map(([name, set]) => [name, rulesOf(set)]));
  return function spell(name: string, value: number): string {
    const set = rules.get(name) ?? [];
    let at = set.findLastIndex(({ base }) => base <= value);
    if (at < 0) return String(value);
    if (set[at].text.includes('→') && value % set[at].divisor === 0 && set[at].base % set[at].divisor !== 0) at--;
    const { divisor, text } = set[at];
    const [quotient, rest] = [Math.floor(value / divisor), value % divisor];
    return text
      .replace(/\[([^\]|]*)\|?([^\]]*)\]/g, (_, some, none) => (rest === 0 ? none : some))
      .replace(/\$\(.*?\)\$/g, (forms) => (quotient === 1 && /one\{(.*?)\}/.exec(forms)?.[1]) || '#')
      .replace(/([←→=])(.*?)\1→?/g, (_, mark, other) => {
        const part = mark === '←' ? quotient : mark === '→' ? rest : value;
        return other === '' || other.startsWith('%') ? spell(other || name, part) : String(part);
      });
  };
}
