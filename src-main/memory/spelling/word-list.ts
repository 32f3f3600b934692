import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { wordKey } from '../../engine/text/tokens.ts';
import { PRIVATE, replaceFileSync } from '../../store/files.ts';

/** The user's own words in one language, whatever the region: a text file with one a line. */
export class WordList {
  private readonly path: string;

  constructor(folder: string, language: string) {
    this.path = join(folder, `words-${language.split('-')[0]}.txt`);
  }

  all(): string[] {
    const lines = existsSync(this.path) ? readFileSync(this.path, 'utf8').split('\n') : [];
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  /** As in Hunspell, a word in lower case may take capitals, and a name may not lose its own. */
  matcher(): (word: string) => boolean {
    const words = new Set(this.all().flatMap((word) => [word, word.toUpperCase()].map((w) => w.replaceAll('’', "'"))));
    return (word) => words.has(word.replaceAll('’', "'")) || words.has(wordKey(word));
  }

  set(word: string, isListed: boolean): void {
    const words = this.all().filter((other) => other !== word);
    if (isListed) words.push(word);
    mkdirSync(dirname(this.path), { recursive: true });
    replaceFileSync(this.path, words.map((each) => `${each}\n`).join(''), PRIVATE);
  }
}
