/** The words of TBX, of other tools' exports, and of glossaries kept by hand in a few languages. */
const FORBIDDEN =
  /forbid|deprecat|supersed|obsolete|reject|prohibi|banned|blacklist|avoid|\b(not|never|don.t) ?(to )?(be )?(recommend|approv|allow|use)|interdit|proscri|deconseill|eviter|verboten|abgelehnt|veraltet|vietato|proibid|verboden/;
const APPROVED =
  /^(approv|approuv|aprob|aprov|prefer|admitted|accept|allowed|recomm|standard|valid|final|ok$|bevorzugt|erlaubt|freigegeben|zugelassen)/;

/** Undefined for a status that says neither, such as "draft". */
export function termStatusOf(written: string): 'approved' | 'forbidden' | undefined {
  const text = written
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  if (FORBIDDEN.test(text)) return 'forbidden';
  return APPROVED.test(text) ? 'approved' : undefined;
}
