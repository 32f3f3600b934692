import { createSinglebyteDecoder } from '@exodus/bytes/single-byte.js';
import type { Fault } from '../../../../src-shared/audit.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import { replaced } from '../../../../src-shared/replacing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';

/** The bytes from 0x80 up, as a program shows them that takes UTF-8 for windows-1252, or for Latin-1. */
const HIGH_BYTES = Uint8Array.from({ length: 128 }, (_, at) => 128 + at);
const SHOWN = createSinglebyteDecoder('windows-1252')(HIGH_BYTES);
const TAIL = `[\u0080-\u00bf${SHOWN.slice(0, 32)}]`;
/** One character of UTF-8, misread. The last byte of "à" is a no-break space, which often became a plain one. */
const MISREAD = new RegExp(`[Â-ß]${TAIL}|[à-ï]${TAIL}{2}|[ð-ô]${TAIL}{3}|(?<=^|[\\sa-z'’])Ã (?= ?[^\\s\\p{Lu}])`, 'gu');
/** Beginnings of misread characters that sound text has no use for. */
const TELLTALE = /^(?:[ÂÃ]|â[€‚„†ˆ]|ï[»¿]|ðŸ)/;
/** What sound text can have after an accented letter, as in "Fuß“" or "café »". */
const INNOCENT = /^.[\u00a0\u00ad«»‹›“”‘’…–—®™©°²³·šžŠŽ]+$/;
/** Replacement marks, control characters, and halves of surrogate pairs. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought.
const LOST = /[\ufffd\x00-\x06\x0e-\x1a\x7f-\x84\x86-\x9f\p{Cs}]/u;
/** Text that was misread again and again is repaired this many times over. */
const MOST_LAYERS = 3;

function reread(misread: string): string {
  const bytes = Array.from(misread.replace(' ', '\u00a0'), (character) => {
    const code = character.charCodeAt(0);
    return code < 256 ? code : 128 + SHOWN.indexOf(character);
  });
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));
  return text.length > 1 && text.includes('\ufffd') ? misread : text;
}

function peeled({ text, tags }: Segment): Segment | undefined {
  const suspects = [...text.matchAll(MISREAD)].filter(([misread]) => reread(misread) !== misread);
  if (!suspects.some(([misread]) => TELLTALE.test(misread) || !INNOCENT.test(misread))) return undefined;
  const shrinkage = (at: number): number =>
    suspects.reduce((sum, { 0: misread, index }) => {
      return index < at ? sum + Math.min(misread.length - reread(misread).length, at - index) : sum;
    }, 0);
  return { text: text.replace(MISREAD, reread), tags: tags.map((tag) => ({ ...tag, at: tag.at - shrinkage(tag.at) })) };
}

/** Undoes the reading of UTF-8 as a Western code page. Sound text comes back as the same object. */
export function withoutMojibake(segment: Segment): Segment {
  let repaired = segment;
  for (let layer = 0; layer < MOST_LAYERS && /[Â-ô]/.test(repaired.text); layer++) {
    const next = peeled(repaired);
    if (!next) break;
    repaired = next;
  }
  return repaired;
}

/**
 * What an earlier repair left: a closing quotation mark whose last byte was lost, a no-break space whose own became a
 * plain one, and the signs of windows-1252 that were read as control characters.
 */
const RESIDUE = /â€[?\ufffd]?(?!\p{L})|(?<=[\p{Ll}\d«.])Â |[\x80\x84\x8c\x91-\x97\x9c]/gu;

/** A control character that the other side has too is part of the message. */
function mended(segment: Segment, other: Segment): Segment {
  const whole = withoutMojibake(segment);
  const substitutions = Array.from(whole.text.matchAll(RESIDUE), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
    becomes:
      { â: '”', Â: '\u00a0' }[found[0]] ?? (other.text.includes(found) ? found : SHOWN[found.charCodeAt(0) - 128]),
  })).filter(({ start, becomes }) => becomes !== whole.text[start]);
  return substitutions.length > 0 ? replaced(whole, substitutions) : whole;
}

export function garbling({ source, target }: Pair): Fault | undefined {
  const repair = { source: mended(source, target), target: mended(target, source) };
  const lost = [repair.source, repair.target].map(({ text }) => LOST.exec(text)?.[0]);
  if (repair.source !== source || repair.target !== target) {
    const reason = `The ${repair.target === target ? 'source' : 'target'} was read in another encoding than its own.`;
    return { kind: 'garbled', score: 0.99, reason, repair };
  }
  // A control character that both sides have is part of the message.
  const side = lost.findIndex((character, at) => character && (character === '\ufffd' || character !== lost[1 - at]));
  if (side < 0) return undefined;
  const code = lost[side]?.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const reason = `The ${side === 0 ? 'source' : 'target'} has a lost or unprintable character, U+${code}.`;
  return { kind: 'garbled', score: 0.95, reason };
}
