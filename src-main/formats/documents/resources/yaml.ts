import {
  Composer,
  type CST,
  type Document,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type Pair,
  Parser,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { canonicalLanguage, languageFit } from '../../../../src-shared/language.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { CATEGORIES, Plurals } from '../../../engine/text/plurals.ts';
import type { DocumentFormat, DocumentOptions, DocumentUnit } from '../document-format.ts';
import { isAddress, isIdentifier } from '../json-identifiers.ts';
import { hasWords, type Slot, slotDocument } from '../slots.ts';
import { type Edit, TextFile } from '../text-file.ts';
import { type PluralEntry, pluralSlots, withOwnLines } from './plural-sets.ts';
import { flowScalar, readScalar } from './yaml-scalars.ts';

const MAX_DEPTH = 200;

/** Unquoted, these are no strings to Ruby: a symbol, a date, or a truth value of YAML 1.1. */
const TYPED = /^(?::\w+|\d{4}-\d\d-\d\d(?:[T ][\d:.+Z -]+)?|yes|no|on|off)$/;

/** The parser is fed by hand, to stop it at the limit before anything recurses. */
function* tokensOf(file: TextFile): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(file.text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar.
    if (parser.stack.length > MAX_DEPTH + 2)
      throw file.fault(parser.offset, `values are nested more than ${MAX_DEPTH} deep. Flatten the file.`);
  }
  yield* parser.end();
}

/** Aliases are never expanded. Real files repeat keys, and checking for that takes quadratic time. */
function documentsOf(file: TextFile): Document.Parsed[] {
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokensOf(file), true, file.text.length)];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error)
    throw file.fault(error.pos[0], `the YAML is broken (${error.message}). Mend it, or export the file again.`);
  return documents;
}

const nameOf = ({ key }: Pair): string => (isScalar(key) ? (key.source ?? `${key.value}`) : '?');

function isText(node: unknown): node is Scalar<string> {
  if (!isScalar(node) || typeof node.value !== 'string') return false;
  if (node.tag) return node.tag === '!' || node.tag === 'tag:yaml.org,2002:str';
  return node.type !== 'PLAIN' || !TYPED.test(node.value);
}

/** The one key under which Rails has all else. A key such as `id` or `no` is a language only if something bears it out. */
function languageRoot(contents: unknown, { name, languages }: DocumentOptions): [Scalar, string, YAMLMap] | undefined {
  const [pair, second] = isMap(contents) ? contents.items : [];
  if (!pair || second || !isScalar(pair.key) || !isMap(pair.value)) return undefined;
  const language = canonicalLanguage(nameOf(pair));
  if (!language) return undefined;
  const isNamed = name.split(/[./\\]/).at(-2) === nameOf(pair) && Plurals.of(language, 'plural');
  const fits = [languages.source, languages.target, 'en'].some((one) => languageFit(one, language) > 0);
  return isNamed || fits ? [pair.key, language, pair.value] : undefined;
}

interface Place {
  path: string;
  /** The nearest key, and the keys beside it. */
  name: string;
  siblings: ReadonlySet<string>;
  comments: (string | null | undefined)[];
  inFlow: boolean;
}

const TOP: Place = { path: '', name: '', siblings: new Set(), comments: [], inFlow: false };

class YamlReader {
  readonly slots: Slot[] = [];

  constructor(
    private readonly text: string,
    private readonly options: DocumentOptions,
  ) {}

  read(node: unknown, place: Place): void {
    const below = (step: string | number): string => (place.path ? `${place.path}.${step}` : `${step}`);
    if (isText(node)) {
      if (!hasWords(node.value) || isAddress(node.value)) return;
      const slot = this.slotOf(node, place);
      if (isIdentifier(node.value, place.name, place.siblings)) slot.unit.locked = true;
      this.slots.push(slot);
    } else if (isSeq(node)) {
      const inFlow = place.inFlow || !!node.flow;
      for (const [at, item] of node.items.entries())
        this.read(item, { ...place, path: below(at), inFlow, comments: at === 0 ? [node.commentBefore] : [] });
    } else if (isMap(node)) {
      const [inFlow, siblings] = [place.inFlow || !!node.flow, new Set(node.items.map(nameOf))];
      const commentsAt = (at: number): Place['comments'] => {
        const { key } = node.items[at];
        return [at === 0 ? node.commentBefore : '', isScalar(key) ? key.commentBefore : ''];
      };
      if (this.isPlural(node, siblings)) {
        const entries = node.items.map((_, at) =>
          this.entryOf(node, at, { ...place, inFlow, comments: [...place.comments, ...commentsAt(at)] }),
        );
        this.slots.push(...pluralSlots(entries, this.options.languages));
        return;
      }
      for (const [at, pair] of node.items.entries()) {
        const name = nameOf(pair);
        this.read(pair.value, { path: below(name), name, siblings, comments: commentsAt(at), inFlow });
      }
    }
  }

  private slotOf(scalar: Scalar<string>, { path, comments, inFlow }: Place): Slot {
    const { start, end, text, render } = readScalar(this.text, scalar, inFlow);
    const unit: DocumentUnit = { source: plainSegment(text), whole: true };
    const lines = [...comments, scalar.commentBefore, scalar.comment].flatMap((comment) => comment?.split('\n') ?? []);
    const note = lines.filter(hasWords).map((line) => line.trim());
    if (path) unit.key = path;
    if (note.length > 0) unit.note = note.join('\n');
    return { unit, start, end, render: (target) => render(target.text) };
  }

  /** A form with an anchor could not be dropped, so such a plural is translated as it stands. */
  private isPlural({ items }: YAMLMap, names: ReadonlySet<string>): boolean {
    const least = Math.min(2, Plurals.of(this.options.languages.source, 'plural')?.needed.length ?? 2);
    return (
      names.has('other') &&
      names.size === items.length &&
      names.size >= least &&
      items.every((pair) => CATEGORIES.includes(nameOf(pair)) && isText(pair.value) && !pair.value.anchor) &&
      items.some(({ value }) => isText(value) && hasWords(value.value))
    );
  }

  private entryOf(map: YAMLMap, at: number, place: Place): PluralEntry {
    const { text } = this;
    const pairs = map.items as Pair<Scalar, Scalar<string>>[];
    const startOf = (index: number): number => pairs[index].key.range?.[0] ?? 0;
    const scalar = pairs[at].value as Scalar<string>;
    const [slot, start] = [this.slotOf(scalar, place), startOf(at)];
    let whole = { start, end: slot.end };
    let gap = ', ';
    if (map.flow) {
      const comma = /\s*,[ \t]*/y;
      comma.lastIndex = slot.end;
      whole.end += comma.exec(text)?.[0].length ?? 0;
    } else {
      gap = `\n${' '.repeat(start - text.lastIndexOf('\n', start) - 1)}`;
      whole = withOwnLines(text, { start, end: (text.indexOf('\n', slot.end) + 1 || text.length + 1) - 1 });
    }
    const { tail } = readScalar(text, scalar, place.inFlow);
    return {
      category: nameOf(pairs[at]),
      showsCount: /[%{]/.test(scalar.value),
      slot,
      whole,
      start,
      end: slot.end,
      gap,
      copy: (category, target) => `${category}: ${flowScalar(target.text + tail, scalar.type, place.inFlow)}`,
    };
  }
}

/** Each string value is one segment, and its path is its id. */
export const yamlFormat: DocumentFormat = {
  name: 'YAML',
  extensions: ['yml', 'yaml'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const reader = new YamlReader(file.text, options);
    const renamings: Edit[] = [];
    let source: string | undefined;
    for (const { contents } of documentsOf(file)) {
      const [key, language, strings] = languageRoot(contents, options) ?? [];
      reader.read(strings ?? contents, TOP);
      if (!key?.range) continue;
      const target = options.languages.target.replaceAll('-', key.source?.includes('_') ? '_' : '-');
      renamings.push({ start: key.range[0], end: key.range[1], text: flowScalar(target, key.type, false) });
      source ??= language;
    }
    return { ...slotDocument(file, reader.slots, { further: () => renamings }), languages: { source } };
  },
};
