import type { Range, Segment } from '../../../../src-shared/segment.ts';
import { columnNumber } from '../../table/xlsx.ts';
import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import { applyEdits } from '../text-file.ts';
import { childElements } from './elements.ts';
import { type Criterion, choicesOf, criteriaOf, criterionOf, meets } from './formula-texts.ts';
import type { OfficeDocument } from './office-document.ts';
import type { Part } from './package.ts';

/** The most characters of a text in a formula, and of a validation list that is typed in. */
const MAX_TEXT_LENGTH = 255;

const FORMULA = /^(?:f|formula[12]?|definedName|calculatedColumnFormula|totalsRowFormula)$/;

/** The attribute in which a conditional format or a filter keeps the text that it looks for. */
const RULE_TEXTS: Record<string, string | undefined> = { cfRule: 'text', filter: 'val', customFilter: 'val' };

/** The records of a sheet or a table that `SheetFormulas.add` reads, besides cells and rules of validation. */
export const RULES = Object.keys(RULE_TEXTS);

/** A cell or a range, as in `$A$1`, `B2:D9` or `A:C`. */
const REFERENCE = /(?<![\w.])\$?([A-Z]{1,3})(?:\$?\d+(?::\$?([A-Z]{1,3})\$?\d+)?|:\$?([A-Z]{1,3}))(?![\w(])/g;

export const COMPARED =
  'A cell is left untranslated, since its translation would change the result of a formula or a rule';

type Targets = (Segment | undefined)[];

/** The strings of cells that Excel takes for equal, since it ignores case. */
interface Value {
  key: string;
  strings: { text: string; unit?: number }[];
  columns: Set<number>;
}

/** A formula, a rule's text or a formula's last result. */
export interface Use {
  text: string;
  criteria: Criterion[];
  kind: 'formula' | 'list' | 'rule' | 'result';
  /** The spans of columns that it looks at, on whatever sheet. With none, it may look anywhere. */
  columns: number[][];
  /** Has it written anew when one of `units` is translated. */
  follow(document: OfficeDocument, units: number[], text: () => string): void;
}

const keyOf = (text: string): string => text.toLowerCase();

function spansOf(references: string): number[][] {
  return Array.from(references.matchAll(REFERENCE), ([, first, last, whole]) =>
    [first, last ?? whole ?? first].map(columnNumber),
  );
}

/** The columns that a formula in Excel's syntax looks at. A name or a table may reach any, which gives none. */
export function columnsOf(formula: string, ownCells: string = ''): Use['columns'] {
  const code = formula.replace(/"[^"]*"/g, '');
  const isOpen = /\[|[(,]\s*[\p{L}_]{4,}[\w.]*\s*[,)=<]/u.test(code.replace(/TRUE|FALSE/g, ''));
  return isOpen ? [] : spansOf(`${code} ${ownCells}`);
}

/**
 * Keeps the results of all that compares a cell with a text. A text that is some cell's whole text follows that cell's
 * translation, wherever it stands. If a result would change even so, the cells concerned are left untranslated.
 */
export class SheetFormulas {
  private readonly uses: Use[] = [];
  private readonly values = new Map<string, Value>();
  /** The names of sheets and ranges, which a cell can give to `INDIRECT`. */
  private readonly names = new Set<string>();
  private isIndirect = false;
  private finalText: (text: string) => string = String;

  /** Takes a cell, a rule, a defined name or a table's column. */
  add(part: Part, record: XmlElement): void {
    const [name, { sqref = record.parent?.attributes.sqref ?? '', type, t }] = [localName(record), record.attributes];
    const visit = (element: XmlElement): void => {
      const children = childElements(element);
      children.forEach(visit);
      if (children.length > 0 || !FORMULA.test(localName(element))) return;
      const text = textOf(element);
      if (!this.hasTexts(text)) return;
      const kind = type === 'list' && /^"[^&]*"$|^"(?:[^"]|"")*"$/.test(text) ? 'list' : 'formula';
      // A formula that other cells share may reach any column.
      const columns = element.attributes.t === 'shared' ? [] : columnsOf(text, sqref);
      this.addContent(part, element, {
        text,
        kind,
        columns,
        criteria: (kind === 'list' ? choicesOf : criteriaOf)(text),
      });
    };
    visit(record);
    const result = t === 'str' ? childNamed(record, 'v') : undefined;
    if (result) {
      const text = textOf(result);
      this.addContent(part, result, { text, kind: 'result', columns: [], criteria: [criterionOf(text, 0, false)] });
    }
    const attribute = RULE_TEXTS[name] ?? '';
    const text = record.attributes[attribute];
    if (!text) return;
    this.uses.push({
      text,
      kind: 'rule',
      columns: [],
      criteria: [criterionOf(text, 0, name === 'customFilter')],
      follow: (document, units, now) => document.addStartTag(part, record, units, () => ({ [attribute]: now() })),
    });
  }

  /** Notes a formula, and tells whether it has texts that make it a use. */
  hasTexts(formula: string): boolean {
    this.isIndirect ||= /\bINDIRECT\(/i.test(formula);
    return formula.includes('"');
  }

  addUse(use: Use): void {
    this.uses.push(use);
  }

  addName(name: string): void {
    this.names.add(keyOf(name));
  }

  /** Notes a string, the columns that show it, and its unit if it has one. */
  addString(text: string, columns: Iterable<number>, unit?: number): void {
    if (this.uses.length === 0 && !this.isIndirect) return;
    const key = keyOf(text);
    const value = this.values.get(key) ?? { key, strings: [], columns: new Set<number>() };
    this.values.set(key, value);
    value.strings.push({ text, unit });
    for (const column of columns) value.columns.add(column);
  }

  /** Makes each text follow the cells that it names. */
  follow(document: OfficeDocument): void {
    for (const use of this.uses) {
      // All of a value's strings are translated alike or not at all, so one unit speaks for them.
      const units = use.criteria.flatMap(({ text }) => this.stringFor(text)?.unit ?? []);
      if (units.length > 0) use.follow(document, units, () => this.rewritten(use));
    }
  }

  /** Withdraws from `targets` those that would change a result, and gives the texts of their cells. */
  settle({ units }: OfficeDocument, targets: Targets): string[] {
    // The unit lacks the spaces around the text, which the cell keeps.
    const final = ({ text, unit = -1 }: Value['strings'][number]): string => {
      const target = targets[unit];
      return target ? text.replace(units[unit].source.text, () => target.text) : text;
    };
    this.finalText = (text) => {
      const string = this.stringFor(text);
      return string && final(string) !== string.text ? final(string) : text;
    };
    const finalKeys = ({ strings }: Value): string[] => [...new Set(strings.map((string) => keyOf(final(string))))];
    const withdrawn: string[] = [];
    for (let count = -1; count < withdrawn.length; ) {
      count = withdrawn.length;
      for (const { strings } of this.endangered(finalKeys)) {
        if (strings.some(({ unit = -1 }) => targets[unit])) withdrawn.push(strings[0].text);
        for (const { unit } of strings) if (unit !== undefined) targets[unit] = undefined;
      }
    }
    return withdrawn;
  }

  /** The values whose translations, as they stand, change some result. */
  private *endangered(finalKeys: (value: Value) => string[]): Generator<Value> {
    const byFinal = new Map<string, Value[]>();
    for (const value of this.values.values()) {
      const isName = this.names.has(value.key) || this.names.has(value.key.replaceAll(' ', '_'));
      if (this.isIndirect && isName) yield value;
      for (const key of finalKeys(value)) if (!byFinal.get(key)?.push(value)) byFinal.set(key, [value]);
    }
    const seen = new Set<string>();
    for (const use of this.uses.filter(({ kind }) => kind !== 'result')) {
      const named = use.criteria.flatMap(({ text }) => this.values.get(keyOf(text)) ?? []);
      if (use.kind === 'list' && this.rewritten(use).length > MAX_TEXT_LENGTH + 2) yield* named;
      for (const { text, reach } of use.criteria) {
        const isPartial = reach !== 'whole' || /\*/.test(text);
        const check = `${use.kind} ${reach} ${isPartial && use.columns} ${keyOf(text)}`;
        if (seen.has(check) || !/\p{L}/u.test(text)) continue;
        seen.add(check);
        const [was, own] = [keyOf(text), this.values.get(keyOf(text))];
        if (own && (finalKeys(own).length > 1 || !isWritable(this.finalText(text), text, use))) yield own;
        const now = keyOf(this.finalText(text));
        const others = isPartial ? [...this.values.values()].filter((value) => isWithin(value, use)) : byFinal.get(now);
        for (const value of others ?? []) {
          const isSound = (): boolean =>
            finalKeys(value).every((key) =>
              isPartial ? meets(key, now, reach) === meets(value.key, was, reach) : (key === now) === (value === own),
            );
          if (!isSound()) yield value;
          if (own && !isSound()) yield own;
        }
      }
    }
  }

  private addContent(part: Part, element: XmlElement, use: Omit<Use, 'follow'>): void {
    const range = part.source.content(element);
    this.uses.push({ ...use, follow: contentFollower(part, range) });
  }

  /** The string that is spelled just so, or else the first that equals the text. */
  private stringFor(text: string): Value['strings'][number] | undefined {
    const strings = this.values.get(keyOf(text))?.strings ?? [];
    return strings.slice(0, 20).find((string) => string.text === text) ?? strings[0];
  }

  private rewritten({ text, criteria, kind }: Use): string {
    const spelled = (now: string): string => (kind === 'formula' || kind === 'list' ? now.replaceAll('"', '""') : now);
    return applyEdits(
      text,
      criteria.map((criterion) => ({ ...criterion, text: spelled(this.finalText(criterion.text)) })),
    );
  }
}

/** Made apart from the reading, since a closure there would keep the cell's XML tree alive. */
export function contentFollower(part: Part, range: Range): Use['follow'] {
  return (document, units, now) => document.addSpot(part, { ...range, units, render: () => escapeText(now()) });
}

/** Whether a translation can stand for a criterion without being read as a number, an operator, a wildcard or two choices. */
function isWritable(now: string, was: string, { kind }: Use): boolean {
  if (now === was) return true;
  if (kind === 'list' && now.includes(',')) return false;
  return now.length <= MAX_TEXT_LENGTH && /\p{L}/u.test(now) && !/^[<>=]|[*~]/.test(now);
}

function isWithin(value: Value, { columns }: Use): boolean {
  return columns.length === 0 || [...value.columns].some((at) => columns.some(([from, to]) => at >= from && at <= to));
}
