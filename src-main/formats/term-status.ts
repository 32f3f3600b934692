import { fold } from '../../src-shared/fold.ts';

/** A term is `undecided` if its status is "draft" or the like, and `unknown` if the status is not understood. */
export type WrittenStatus = 'approved' | 'forbidden' | 'undecided' | 'unknown';

/** The words of a text, without accents or capitals. */
export function plainWords(text: string): string[] {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(fold);
}

/** A pattern for any of the phrases. A `*` stands for the rest of a word. */
function anyOf(phrases: string): string {
  const patterns = phrases.split(',').map((phrase) => {
    return plainWords(phrase).join(' ') + (phrase.trim().endsWith('*') ? '\\p{L}*' : '');
  });
  return `(?:${patterns.join('|')})`;
}

// The words of TBX, of other tools' exports, and of glossaries kept by hand.
const FORBIDDING =
  anyOf(`forbid*, deprecat*, supersed*, obsolet*, reject*, prohibi*, banned, blacklist*, avoid*, outdated,
  disallowed, unapproved, discouraged, wrong, incorrect*, interdit*, proscri*, déconseill*, éviter, évité, rejet*, refus*,
  banni*, désuet*, fautif, verboten*, abgelehnt*, veraltet*, vermeiden, unzulässig*, gesperrt*, falsch, rechazad*, evitar,
  desaconsej*, proibid*, rejeitad*, vietat*, proibit*, sconsigliat*, evitare, rifiutat*, verboden, vermijden, afgekeurd,
  verouderd, förbjud*, forbudt, kielletty, zabronion*, zakazan*, niezalecan*, tiltott, interzis*, запрещ*, недопустим*,
  устаревш*, заборонен*, yasak*, محظور, ممنوع, 禁止*, 禁用*, 弃用, 已弃用, 不推荐*, 不要使用, 使用禁止, 使用不可, 非推奨, 금지*`);
const PERMITTING =
  anyOf(`approved, preferred, admitted, accepted, acceptable, allowed, permitted, recommended, standard,
  standardized, standardised, valid, validated, verified, confirmed, official, mandatory, required, legal, regulated, final,
  finalized, active, ok, use, used, approuvé*, préféré*, privilégi*, admis, admise, accepté*, autorisé*, recommandé*,
  validé, validée, normalisé*, officiel*, obligatoire, utiliser, employer, bevorzugt*, vorzugs*, erlaubt, freigegeben,
  zugelassen, zulässig, genehmigt, empfohlen, verwenden, benutzen, aprobad*, preferid*, preferente, admitid*, aceptad*,
  permitid*, recomendad*, validad*, usar, utilizar, aprovad*, aceit*, approvat*, preferit*, ammess*, consentit*,
  consigliat*, usare, utilizzare, goedgekeurd, voorkeur*, toegestaan, gebruiken, godkänd, godkendt, godkjent, hyväksytty,
  zatwierdzon*, preferowan*, dozwolon*, zalecan*, używać, schválen*, утвержд*, одобрен*, предпочт*, допустим*, разрешен*,
  рекоменд*, использовать, onaylı, onaylandı, معتمد, 批准, 已批准, 首选, 推荐, 允许, 承認, 承認済み, 推奨, 使用可, 승인, 승인됨, 권장`);
const UNDECIDED = anyOf(`draft, pending, proposed, provisional, candidate, unverified, tbd, to review, under review,
  in review, brouillon, proposé*, en attente, à valider, à vérifier, provisoire, entwurf, vorschlag, in prüfung, borrador,
  pendiente, propuest*, rascunho, pendente, bozza, черновик, 草稿, 待定`);
const NOT = '(?:do not|don t|dont|must not|not|never|ne pas|ne plus|ne jamais|non|pas|nicht|no|nao|niet|nie|не)';

const PROHIBITION = `(?:${FORBIDDING}|${NOT} (?:to )?(?:be |zu |a )?${PERMITTING})`;
const FILLER = '(?:term|terme|termino|termine|termo|benennung|this|it|ce|is|to|be|a|zu|da|usage|use|admn|sts|사용)';

const whole = (pattern: string): RegExp => new RegExp(`^(?:${FILLER} )*${pattern}(?: ${FILLER})*$`, 'u');
const [IS_FORBIDDEN, IS_APPROVED, IS_UNDECIDED] = [PROHIBITION, `${PERMITTING}(?: ${PERMITTING})?`, UNDECIDED].map(
  whole,
);
const HAS_PROHIBITION = new RegExp(`(?<=^| )(?<!(?:^| )${NOT} )${PROHIBITION}(?= |$)`, 'u');

const YES = new RegExp(
  `^${anyOf('true, yes, y, x, 1, vrai, oui, wahr, ja, sí, sim, verdadero, vero, tak, да, 是, はい')}$`,
);
const NO = new RegExp(
  `^(?:${anyOf('false, no, n, 0, faux, non, falsch, nein, não, falso, nee, nej, nie, нет, 否, いいえ')})?$`,
);

/** TBX writes "deprecatedTerm-admn-sts" and "notRecommended". */
function statusText(written: string): string {
  return plainWords(written.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).join(' ');
}

/** The status that a text is, and nothing but. So "approval pending" is not approved. */
export function exactStatus(written: string): WrittenStatus {
  if (written.length > 60) return 'unknown';
  const text = statusText(written);
  if (IS_FORBIDDEN.test(text)) return 'forbidden';
  if (IS_APPROVED.test(text) && !written.includes('?')) return 'approved';
  return IS_UNDECIDED.test(text) ? 'undecided' : 'unknown';
}

/** Reads a field that is known to hold a status, where "Deprecated since 2020" forbids too. */
export function termStatusOf(written: string): WrittenStatus {
  // Who decided, and when, changes nothing.
  const status = exactStatus(written.replace(/ (by|par|von|por) \S+( \S+)?$|[ (]+\d[\d./-]*\)?$/i, ''));
  if (status !== 'unknown') return status;
  // "Preferred (avoid portail)" forbids another term.
  const opening = exactStatus(firstClause(written));
  return opening !== 'approved' && HAS_PROHIBITION.test(statusText(written)) ? 'forbidden' : 'unknown';
}

/** Whether a cell shows that its column holds statuses. "Legal" and "standard" name subjects and styles too. */
export function isPlainStatus(cell: string): boolean {
  return (
    exactStatus(cell) !== 'unknown' &&
    !/^(legal|standard|official|officiel|final|active|use|used)$/.test(statusText(cell))
  );
}

/** A colon ends no clause, since "Avoid: portail" speaks of another term. */
function firstClause(text: string): string {
  return text.split(/[.,;!(\n]| [-–—] /, 1)[0];
}

/** Whether a note opens by forbidding its own term, as "Deprecated, use porte" does and "Do not use portail" does not. */
export function noteForbids(note: string): boolean {
  return exactStatus(firstClause(note.replace(/:\s*(?=use |utiliser |see |voir )/i, ','))) === 'forbidden';
}

/** The words of a heading, without any that forbid, such as "do not use". */
export function withoutProhibition(words: string[]): string[] {
  return words.join(' ').replace(HAS_PROHIBITION, '').split(' ').filter(Boolean);
}

/** Reads a yes or a no. An empty field is a no. */
export function answerOf(written: string): boolean | undefined {
  if (/^[✓✔☑✅✗✘❌]/u.test(written.trim())) return /^[✓✔☑✅]/u.test(written.trim()) || undefined;
  const text = plainWords(written).join(' ');
  return YES.test(text) || (NO.test(text) ? false : undefined);
}

/** The status of a term of which several things are said: the most cautious. */
export function strictest(statuses: WrittenStatus[]): WrittenStatus {
  return (['forbidden', 'unknown', 'undecided'] as const).find((status) => statuses.includes(status)) ?? 'approved';
}
