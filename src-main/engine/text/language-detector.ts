/** Scores a text from 0 to 1 for each language that it could be in. */
export interface Detector {
  languages: ReadonlySet<string>;
  scores(text: string): Record<string, number>;
}

/** The detector's codes for languages that have another, or that it cannot tell from a neighbour. */
const DETECTED_AS: Record<string, string> = { nb: 'no', nn: 'no', fil: 'tl', id: 'ms', bs: 'hr' };

/** Loaded on demand, since its tables take a quarter of a second. */
export async function loadDetector(): Promise<Detector> {
  const { eld } = await import('eld/extrasmall');
  return { languages: new Set(Object.values(eld.info().Languages)), scores: (text) => eld.detect(text).getScores() };
}

/** The detector's code for a language. */
export function detectedAs(language: string): string {
  const { language: code, script } = new Intl.Locale(language);
  // The detector knows each language in its usual script alone.
  if (script && code !== 'zh' && script !== new Intl.Locale(code).maximize().script) return language;
  return DETECTED_AS[code] ?? code;
}
