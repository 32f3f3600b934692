import type { Remark } from '../../src-shared/import.ts';

/** Such as `2 × the target is empty (a.tmx, line 7; a.tmx, line 19)`. */
export function describeRemark({ reason, count, places }: Remark): string {
  return `${count} × ${reason} (${places.join('; ')}${count > places.length && places.length > 2 ? '; …' : ''})`;
}

export function printWarnings(warnings: Remark[]): void {
  for (const warning of warnings) printWarning(describeRemark(warning));
}

export function printWarning(message: string): void {
  console.error(`exempla: warning: ${message.replace(/\s+/g, ' ')}`);
}
