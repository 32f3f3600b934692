export type Shape = 'lower' | 'capitalised' | 'upper' | 'mixed';

/** A word's pattern of capitals. Scripts without case are `lower`, and a single capital is `capitalised`. */
export function shapeOf(text: string): Shape {
  const lower = text.toLowerCase();
  if (text === lower) return 'lower';
  if (/^\P{L}*\p{Lu}\P{Lu}*$/u.test(text)) return 'capitalised';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

export function capitalise(text: string): string {
  return text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/** Undoes the capital that a word may owe to opening a sentence. */
export function decapitalise(text: string): string {
  return shapeOf(text) === 'capitalised' ? text.toLowerCase() : text;
}
