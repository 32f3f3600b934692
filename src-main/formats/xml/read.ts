import { SaxesParser } from 'saxes';
import { UserError } from '../../../src-shared/errors.ts';
import type { Input } from '../bytes.ts';
import type { Warn } from '../memory-format.ts';
import { countLineBreaks, MAX_RECORD_LENGTH, readText } from '../text.ts';
import { allowedMarkup, CONTROL_WARNING } from './characters.ts';
import { localName, MAX_XML_DEPTH, type XmlElement } from './element.ts';

/** The longest run with no tag outside a record, in characters. A Trados file embeds its whole original in one. */
const MAX_RUN_LENGTH = 250_000_000;

/** A code point that Unicode reserves for a program's own use. */
const FILLER = '\uFDD0';

export interface XmlKind {
  /** What messages call the format. */
  name: string;
  /** Absent if any will do. */
  roots?: string[];
  /** The elements to deliver. */
  records: string[];
  /** The most characters of a record, where the size of the whole text has been limited already. */
  maxLength?: number;
}

/** Builds the tree of each record as text arrives, and keeps nothing else but the open elements. */
class RecordParser {
  private readonly sax = new SaxesParser();
  private readonly finished: XmlElement[] = [];
  private current?: XmlElement;
  private record?: XmlElement;
  private depth = 0;
  private rooted = false;
  private ending = false;
  /** Where the open record, or else the latest tag, began. */
  private mark = 0;
  private written = 0;
  /** Blank lines before the declaration, which the parser would refuse. */
  private linesSkipped = 0;
  private skipped = 0;

  constructor(
    private readonly file: string,
    private readonly kind: XmlKind,
    private readonly warn: Warn,
    private readonly filler?: string,
  ) {
    const addText = (text: string): void => {
      if (this.record) this.current?.children.push(filler ? text.replaceAll(filler, '') : text);
    };
    this.sax.on('opentag', ({ name, attributes }) => this.open(name, attributes));
    this.sax.on('closetag', () => this.close());
    this.sax.on('text', addText);
    this.sax.on('cdata', addText);
    this.sax.on('error', ({ message }) => this.refuse(message.replace(/^\d+:\d+: |\.$/g, '')));
  }

  /** Gives the records that `chunk` completes. */
  write(chunk: string): XmlElement[] {
    const text = this.written > 0 ? chunk : chunk.trimStart();
    this.linesSkipped += countLineBreaks(chunk.slice(0, chunk.length - text.length));
    this.skipped += chunk.length - text.length;
    let [line, counted] = [this.line, 0];
    const mended = (offset: number): void => {
      line += countLineBreaks(text.slice(counted, offset));
      counted = offset;
      this.warn(CONTROL_WARNING, `line ${line}`);
    };
    const allowed = allowedMarkup(text, mended, this.filler);
    this.sax.write(allowed);
    this.written += allowed.length;
    const limit = this.record ? (this.kind.maxLength ?? MAX_RECORD_LENGTH) : MAX_RUN_LENGTH;
    if (this.written - this.mark > limit) {
      const size = `${limit.toLocaleString('en')} characters`;
      throw new UserError(
        'too-large',
        `${this.file}, line ${this.current?.line ?? 1}: an entry is over ${size}. Remove it.`,
        { file: this.file, line: this.current?.line ?? 1 },
      );
    }
    return this.finished.splice(0);
  }

  end(): void {
    this.ending = true;
    this.sax.close();
  }

  private get line(): number {
    return this.sax.line + this.linesSkipped;
  }

  private open(name: string, attributes: Record<string, string>): void {
    const [parent, opened] = [this.current, this.sax.position + this.skipped];
    const element: XmlElement = { name, attributes, children: [], parent, line: this.line, opened, closed: 0 };
    if (!this.rooted && this.kind.roots?.includes(localName(element)) === false) {
      throw new UserError(
        'format',
        `${this.file} is not ${this.kind.name}: it opens with <${name}>. Check what the file holds.`,
        { file: this.file },
      );
    }
    if (++this.depth > MAX_XML_DEPTH) this.refuse(`elements are nested more than ${MAX_XML_DEPTH} deep`);
    this.rooted = true;
    if (this.record) this.current?.children.push(element);
    else {
      this.mark = this.sax.position;
      if (this.kind.records.includes(localName(element))) this.record = element;
    }
    this.current = element;
  }

  private close(): void {
    if (this.current) this.current.closed = this.sax.position + this.skipped;
    if (this.record && this.current === this.record) {
      this.finished.push(this.record);
      this.record = undefined;
    }
    this.current = this.current?.parent;
    this.depth--;
  }

  private refuse(fault: string): never {
    const { file, line, current } = this;
    if (!this.rooted) {
      const found = this.written === 0 && this.ending ? 'it is empty' : `it does not open as XML does (${fault})`;
      throw new UserError('format', `${file} is not ${this.kind.name}: ${found}. Check what the file holds.`, { file });
    }
    if (this.ending && current) {
      const inside = `inside the <${current.name}> of line ${current.line}`;
      throw new UserError(
        'malformed',
        `${file} ends early, at line ${line}, ${inside}. Get a whole copy, or mend a stray & there.`,
        { file, line },
      );
    }
    if (fault.includes('entity')) {
      const remedy = 'Write & as &amp;, and other characters as themselves.';
      throw new UserError(
        'malformed',
        `${file}, line ${current?.line ?? line}: an & opens no entity of standard XML. ${remedy}`,
        { file, line: current?.line ?? line },
      );
    }
    throw new UserError(
      'malformed',
      `${file}, line ${line}: the XML is broken (${fault}). Mend it, or export the file again.`,
      { file, line },
    );
  }
}

/** The records of a whole XML text. Their offsets, and those of their ancestors, are true to it. */
export function parseRecords(text: string, file: string, kind: XmlKind, warn: Warn): XmlElement[] {
  return [...eachRecord(text, file, kind, warn, text.length)];
}

/** The same, parsed about `step` characters at a time, so that a large text's records are never all held. */
export function* eachRecord(
  text: string,
  file: string,
  kind: XmlKind,
  warn: Warn,
  step: number = 65_536,
): Generator<XmlElement> {
  const parser = new RecordParser(file, kind, warn, FILLER);
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf('<', start + step) + 1 || text.length;
    yield* parser.write(text.slice(start, end));
  }
  parser.end();
}

/** Streams the records of an XML file. A DTD is never read, and no entity that one declares is expanded. */
export async function* readRecords(input: Input, kind: XmlKind, warn: Warn): AsyncGenerator<XmlElement> {
  const parser = new RecordParser(input.name, kind, warn);
  let held = '';
  for await (const chunk of readText(input, 'xml')) {
    const text = held + chunk;
    // A character reference must not be cut in two before it is checked.
    held = /&#?\w*$/.exec(text.slice(-16))?.[0] ?? '';
    yield* parser.write(text.slice(0, text.length - held.length));
  }
  yield* parser.write(held);
  parser.end();
}
