import type { Link } from '../src-shared/suggestion.ts';

/** A reference alignment. `possible` need not repeat the sure links. */
export interface GoldLinks {
  sure: Link[];
  possible: Link[];
}

/** Each in percent. */
export interface AlignmentScore {
  aer: number;
  precision: number;
  recall: number;
}

/** Reads a line such as `0-0 1?2`, in which `-` joins a sure link and `?` a possible one. */
export function parseGoldLinks(line: string): GoldLinks {
  const gold: GoldLinks = { sure: [], possible: [] };
  for (const text of line.match(/\S+/g) ?? []) {
    const parts = /^(\d+)([-?])(\d+)$/.exec(text);
    if (!parts) throw new Error(`"${text}" is not a link: write a sure one as 0-1 and a possible one as 0?1.`);
    gold[parts[2] === '-' ? 'sure' : 'possible'].push([Number(parts[1]), Number(parts[3])]);
  }
  return gold;
}

/** Alignment error rate (Och and Ney 2003) over a corpus: recall counts sure links, precision possible ones too. */
export function alignmentErrorRate(found: readonly (readonly Link[])[], gold: readonly GoldLinks[]): AlignmentScore {
  let proposed = 0;
  let required = 0;
  let sureHits = 0;
  let possibleHits = 0;
  for (const [pair, { sure, possible }] of gold.entries()) {
    const links = new Set(found[pair].map(String));
    const hits = (wanted: Link[]): number => new Set(wanted.map(String).filter((link) => links.has(link))).size;
    proposed += links.size;
    required += sure.length;
    sureHits += hits(sure);
    possibleHits += hits([...sure, ...possible]);
  }
  const percent = (part: number, whole: number): number => (whole === 0 ? 100 : (100 * part) / whole);
  return {
    aer: 100 - percent(sureHits + possibleHits, proposed + required),
    precision: percent(possibleHits, proposed),
    recall: percent(sureHits, required),
  };
}
