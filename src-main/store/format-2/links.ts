import type { Link, TextLink } from '../../../src-shared/suggestion.ts';
import type { Database } from '../driver.ts';
import { type TextRow, textFromRow } from '../example-rows.ts';
import { format1Tokeniser } from './format-1-tokens.ts';

/** Turns corrected links from token positions into offsets in the text, which no change of tokens can move. */
export function upgradeLinks(db: Database): void {
  const linked = db.prepare('SELECT * FROM corrected_links CROSS JOIN examples ON id = example');
  const update = db.prepare('UPDATE corrected_links SET links = ? WHERE example = ?');
  const tokensOf = format1Tokeniser();
  for (const row of linked.all() as (TextRow & { links: string })[]) {
    const { source, target } = textFromRow(row);
    const [sources, targets] = [tokensOf(source), tokensOf(target)];
    const links = (JSON.parse(row.links) as Link[])
      .filter(([from, to]) => from < sources.length && to < targets.length)
      .map(([from, to]): TextLink => [sources[from], targets[to]]);
    update.run(JSON.stringify(links), row.id);
  }
}
