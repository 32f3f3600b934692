import { seededRandom } from '../../src-main/engine/base/random.ts';
import { measure } from '../command.ts';
import { dataLines, dataPath } from '../data.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import { type BareLink, describeScores, parseLink, strictScores } from '../sentence-links.ts';
import type { Figure } from '../suite.ts';

const TARGET = 0.8;
/** The chance, on each side, that a line is dropped, and that it is joined to the next. */
const DAMAGE = 0.04;

/** Two documents made from line-aligned text, with their true links. */
function damaged(sides: string[][]): { documents: string[][]; gold: BareLink[] } {
  const random = seededRandom(1);
  const documents: string[][] = [[], []];
  const gold: BareLink[] = [];
  for (let at = 0; at < sides[0].length; ) {
    const chance = random() / (2 * DAMAGE);
    const hit = chance < 2 ? Math.floor(2 * chance) % 2 : -1;
    const isJoined = chance >= 1 && chance < 2;
    const [source, target] = sides.map((all, side) => {
      const lines = all.slice(at, at + (isJoined ? 2 : 1));
      const kept = side !== hit ? lines : isJoined ? [lines.join(' ')] : [];
      return kept.map((line) => documents[side].push(line) - 1);
    });
    gold.push({ source, target });
    at += isJoined ? 2 : 1;
  }
  return { documents, gold };
}

function scored(files: string[], languages: string[], gold: BareLink[]): { f1: number; measured: string } {
  const run = measure('pair', ...files, '--from', languages[0], '--to', languages[1], '--lines');
  const scores = strictScores(run.lines.map(parseLink), gold);
  return { f1: scores.f1, measured: `${describeScores(scores)}; ${run.text}` };
}

/** Sentence alignment with no memory. */
export default async function* pairingSuite(): AsyncIterable<Figure> {
  const files = ['de', 'fr'].map((side) => dataPath(`documents/dev.${side}`));
  const { f1, measured } = scored(files, ['de', 'fr'], dataLines('documents/dev.gold').map(parseLink));
  const peer = "NLTK's Gale-Church 0.49";
  yield { name: '`documents` dev, strict', measured, target: `F1 ${TARGET}`, met: f1 >= TARGET, peer };

  const scratch = new Scratch();
  const sets: [string, string, string[][]][] = [
    ['europarl', 'fr', firstPairs('europarl', 40)],
    ['europarl', 'fr', firstPairs('europarl', 5000)],
    ['amharic', 'am', ['en', 'am'].map((side) => dataLines(`amharic/test.${side}`))],
    ['software-zh', 'zh', ['en', 'zh'].map((side) => dataLines(`software-zh/test.${side}`))],
  ];
  try {
    for (const [set, language, sides] of sets) {
      const { documents, gold } = damaged(sides);
      const files = documents.map((lines, side) => scratch.file(`${side}.txt`, lines));
      const name = `\`${set}\`, ${sides[0].length.toLocaleString('en')} lines, 8% dropped and 8% joined, strict`;
      yield { name, measured: scored(files, ['en', language], gold).measured };
    }
  } finally {
    scratch.remove();
  }
}
