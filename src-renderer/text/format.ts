export { languageName } from '../../src-shared/language.ts';

/** By the number of decimals. Making one takes far longer than using it. */
const numberFormats: Intl.NumberFormat[] = [];
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  numberFormats[decimals] ??= new Intl.NumberFormat('en', { ...digits, signDisplay: 'negative' });
  return numberFormats[decimals].format(value).replace('-', '−');
}

/** "1 example", "2,000 examples". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];
const directions = new Map<string, 'ltr' | 'rtl'>();

/** Unlike `dir="auto"`, it is right for an Arabic sentence that starts with a Latin name, and for an empty one. */
export function writingDirection(language: string): 'ltr' | 'rtl' {
  const known = directions.get(language);
  if (known) return known;
  const direction = RIGHT_TO_LEFT.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
  directions.set(language, direction);
  return direction;
}

export function formatSize(bytes: number): string {
  const units = ['bytes', 'KB', 'MB', 'GB'];
  if (bytes === 1) return '1 byte';
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), units.length - 1);
  return `${formatNumber(bytes / 1024 ** power, power > 1 ? 1 : 0)} ${units[power]}`;
}

export function formatMoment(time: number): string {
  return MOMENT.format(time);
}

export function formatDate(time: number): string {
  return DATE.format(time);
}
