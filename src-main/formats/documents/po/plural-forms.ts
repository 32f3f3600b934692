type Expression = (n: number) => number;

/** The operators of C that gettext allows, from the loosest to the tightest. */
const LEVELS: Record<string, (a: number, b: number) => number | boolean>[] = [
  { '||': (a, b) => !!(a || b) },
  { '&&': (a, b) => !!(a && b) },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

/** Undefined for what is not an expression. */
function parseExpression(text: string): Expression | undefined {
  const tokens = (text.match(/\d+|[<>=!]=|&&|\|\||\S/g) ?? []).reverse();
  let sound = true;
  const skip = (token: string): boolean => tokens.at(-1) === token && !!tokens.pop();
  const operand = (): Expression => {
    const token = tokens.pop() ?? '';
    if (token === 'n') return (n) => n;
    if (token !== '!' && token !== '(') {
      sound &&= /^\d/.test(token);
      return () => Number(token);
    }
    const inner = token === '(' ? conditional() : operand();
    if (token === '!') return (n) => Number(!inner(n));
    sound &&= skip(')');
    return inner;
  };
  const binary = (level: number): Expression => {
    if (level === LEVELS.length) return operand();
    let result = binary(level + 1);
    while ((tokens.at(-1) ?? '') in LEVELS[level]) {
      const [left, operator, right] = [result, LEVELS[level][tokens.pop() ?? ''], binary(level + 1)];
      result = (n) => Number(operator(left(n), right(n)));
    }
    return result;
  };
  const conditional = (): Expression => {
    const condition = binary(0);
    if (!skip('?')) return condition;
    const yes = conditional();
    sound &&= skip(':');
    const no = conditional();
    return (n) => (condition(n) ? yes(n) : no(n));
  };
  const expression = conditional();
  return sound && tokens.length === 0 ? expression : undefined;
}

/** For each form of a `Plural-Forms` header, the numbers up to 200 that take it. Undefined if it cannot be read. */
export function pluralNumbers(header: string): number[][] | undefined {
  const [, count, plural = ''] = /nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,600})(?:;|$)/.exec(header) ?? [];
  const formOf = parseExpression(plural);
  if (!formOf) return undefined;
  const forms = Array.from({ length: Number(count) }, (): number[] => []);
  for (let n = 0; n <= 200; n++) forms[formOf(n)]?.push(n);
  return forms;
}
