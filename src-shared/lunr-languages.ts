import lunr from 'lunr';
import da from 'lunr-languages/lunr.da.js';
import de from 'lunr-languages/lunr.de.js';
import es from 'lunr-languages/lunr.es.js';
import fi from 'lunr-languages/lunr.fi.js';
import fr from 'lunr-languages/lunr.fr.js';
import hu from 'lunr-languages/lunr.hu.js';
import it from 'lunr-languages/lunr.it.js';
import nl from 'lunr-languages/lunr.nl.js';
import no from 'lunr-languages/lunr.no.js';
import pt from 'lunr-languages/lunr.pt.js';
import ro from 'lunr-languages/lunr.ro.js';
import ru from 'lunr-languages/lunr.ru.js';
import support from 'lunr-languages/lunr.stemmer.support.js';
import sv from 'lunr-languages/lunr.sv.js';
import tr from 'lunr-languages/lunr.tr.js';

type LunrTools = Record<'stemmer' | 'stopWordFilter', (token: lunr.Token) => unknown>;

/** The languages that have a Snowball stemmer, besides English. */
const PLUGINS: Record<string, (host: typeof lunr) => void> = { da, de, es, fi, fr, hu, it, nl, no, pt, ro, ru, sv, tr };

support(lunr);

/** A language's stemmer and stop words, where lunr has them. */
export function toolsFor(code: string): LunrTools | undefined {
  if (code === 'en') return lunr;
  if (!Object.hasOwn(PLUGINS, code)) return undefined;
  const installed = lunr as unknown as Record<string, LunrTools | undefined>;
  if (!installed[code]) PLUGINS[code](lunr);
  return installed[code];
}

/** The code by which lunr knows a language. */
export function codeOf(language: string): string {
  return language.split('-')[0].replace(/^n[bn]$/, 'no');
}
