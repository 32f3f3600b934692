import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../resources/sample/', import.meta.url);

/** The pairs of the sample memory that have no tags or entities, in their files' order. */
export function samplePairs(files = readdirSync(FOLDER).filter((name) => name.endsWith('.tmx'))): string[][] {
  return files.flatMap((name) =>
    [...readFileSync(new URL(name, FOLDER), 'utf8').matchAll(/<tu[ >].*?<\/tu>/gs)]
      .map(([unit]) => Array.from(unit.matchAll(/<seg>(.*?)<\/seg>/gs), ([, text]) => text))
      .filter((sides) => !sides.some((text) => /[<&\n]/.test(text))),
  );
}

/** Whole sentences of one manual, which a sentence break leaves as they are. */
export const sampleSentences = (name: string) =>
  samplePairs([`${name}.tmx`]).filter((sides) => sides.every((text) => /^[^.!?:]{25,}\.$/.test(text)));
