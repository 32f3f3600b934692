const AMOUNT = /^\d*[.,]?\d*$/;

/** Five thousand to some, and five to others. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;

/** A sum of money, typed with a decimal point or comma. Nothing typed is 0, and what cannot be told is undefined. */
export function amountOf(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '');
  return AMOUNT.test(text) && !AMBIGUOUS.test(text) ? Number(`0${text.replace(',', '.')}`) : undefined;
}
