import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { hasWords, type Slot } from '../slots.ts';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w"'#[-])[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** A field that readers see, with its value: on its line, or on indented ones that follow. */
const FIELD =
  /^(title|subtitle|description|summary|excerpt|sidebar_label|linkTitle)[ \t]*[:=][ \t]*(\S.*(?:\n[ \t]+\S.*)*)/dgm;

/** The text of a YAML or TOML scalar, and its length without any comment. */
function readScalar(raw: string): [text: string, length: number] | undefined {
  const folded = (text: string): string => text.trim().split(/\s+/).join(' ');
  if (/^[>|][+-]?\n/.test(raw)) return [folded(raw.slice(raw.indexOf('\n'))), raw.length];
  const [quoted] = /^(?:"(?!"")(?:[^"\\]|\\["\\/nt]|\\u[\da-fA-F]{4})*"|'(?!'')(?:[^']|'')*')/.exec(raw) ?? [];
  if (quoted?.[0] === '"') return [JSON.parse(folded(quoted).replace(/[^ -\uFFFF]/g, '')), quoted.length];
  if (quoted) return [folded(quoted.slice(1, -1).replaceAll("''", "'")), quoted.length];
  const plain = raw.split(/\s#/, 1)[0].trimEnd();
  return /^["'[{&*!>|#]/.test(plain) ? undefined : [folded(plain), plain.length];
}

/** Where a file's YAML or TOML front matter ends, and the fields in it to translate. */
export function readFrontMatter(file: string): { end: number; slots: Slot[] } {
  const [matter = ''] = FRONT_MATTER.exec(file.slice(0, 100_000)) ?? [];
  if (!/^[\w"'-]+[ \t]*[:=]/m.test(matter)) return { end: 0, slots: [] };
  // Both languages read JSON's strings.
  const render = ({ text }: Segment): string => JSON.stringify(text);
  const slots = [...matter.matchAll(FIELD)].flatMap(({ 1: key, 2: raw, indices }): Slot[] => {
    const [text = '', length = 0] = readScalar(raw) ?? [];
    const start = indices?.[2]?.[0] ?? 0;
    const unit = { source: plainSegment(text), place: `Front matter: ${key}` };
    return hasWords(text) ? [{ unit, start, end: start + length, render }] : [];
  });
  return { end: matter.length, slots };
}
