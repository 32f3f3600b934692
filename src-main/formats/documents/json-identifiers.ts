// Which values of JSON, XML and resource files a program reads, so that translating them would break it.

/** The last word of a key whose value names something to a program: `type`, `iconName`, `parent_id`. */
const PROGRAM_WORDS = new Set(
  `id uid uuid guid key slug code type kind variant icon class classname style theme layout align position size color
  colour mode format role status state action event method component template field href src url uri path route
  target rel locale lang currency timezone version ref provider handler command operator`.split(/\s+/),
);

/** Values that are no words in any place. */
const SHAPES = [
  /^(?:[-+~^]|[<>]=?|v)?\d+(?:\.\d+)+$/,
  /^[a-z][a-z\d]*(?:_+[a-z\d]+)+$/i,
  /^[a-z]{2,}(?:[A-Z][a-z\d]+)+$/,
  /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i,
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^[\w/-]{2,}(?:\.[a-z][\w-]+)+$/,
  /^(?:[a-z]\w+\.){2,}[A-Z]\w+$/,
  /^(?:\.{0,2}|[~@#])\/[\w./:?=&#%-]+$/,
  /^(?:application|audio|font|image|text|video)\/[a-z\d]+[.+-][\w.+-]+$/,
  /^(?:mailto|tel|urn):\S+$/,
];

const MAX_LENGTH = 200;

const wordsOf = (key: string): string[] =>
  key
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

export const isAddress = (value: string): boolean => /^https?:\/\/\S+$/.test(value);

/** Whether a value is a file name, a class, a colour or the like, whatever its key. */
export const looksLikeCode = (value: string): boolean =>
  value.length <= MAX_LENGTH && SHAPES.some((shape) => shape.test(value));

/** `key` is the nearest name above the value, and `siblings` are the names of the strings beside it. */
export function isIdentifier(value: string, key: string, siblings: ReadonlySet<string>): boolean {
  if (value.length > MAX_LENGTH) return false;
  if (looksLikeCode(value)) return true;
  const words = wordsOf(key);
  // In a catalog of messages, `"type": "type"` and `"id": "ID"` are labels.
  if (words.join('') === wordsOf(value).join('')) return false;
  if (/^(?:class|className|classes|cssClass)$/.test(key) && /^[a-z\d :_]*-[a-z\d :_-]*$/.test(value)) return true;
  if (!/^(?:[a-z][\w:./+-]*(?<![:.])|[A-Z][A-Z\d-]{2,})$/.test(value)) return false;
  const isLabelled = ['label', 'title', 'text', 'displayName'].some((name) => siblings.has(name));
  if (key === 'value' || key === 'name') return isLabelled;
  const last = (words.length > 1 && words.at(-1) === 'name' ? words.at(-2) : words.at(-1)) ?? '';
  return PROGRAM_WORDS.has(last) || PROGRAM_WORDS.has(last.replace(/s$/, ''));
}
