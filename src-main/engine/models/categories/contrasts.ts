import { PairNumbers } from '../../base/pair-numbers.ts';
import { mix } from '../../base/random.ts';
import { LONGEST_EXAMPLE } from './brackets.ts';
import { type Corpus, Parts } from './parts.ts';
import { type Rewriting, withSymbol } from './rewriting.ts';

/** The longest run that may become a member, in symbols. A category's label counts as one. */
const LONGEST_PART = 4;
const LEAST_SHARED = 3;

const [FIRST, LAST, FIRST_DIFFERS, LAST_DIFFERS] = [0x7f, 0x3f80, 0x4000, 0x8000];

/**
 * For each template (an example with one run taken out), whether the runs seen in its slot differ in both their first
 * and their last word. *red door* and *green door* do not: *door* belongs to the template, and not to the slot.
 */
class Contrasts {
  private readonly seen: Uint16Array;

  constructor(templates: number) {
    this.seen = new Uint16Array(templates);
  }

  note(template: number, first: number, last: number): void {
    const edges = (1 + ((mix(first) >>> 0) % 127)) | ((mix(last) << 7) & LAST);
    const seen = this.seen[template] || edges;
    const change = seen ^ edges;
    this.seen[template] = seen | (change & FIRST ? FIRST_DIFFERS : 0) | (change & LAST ? LAST_DIFFERS : 0);
  }

  has(template: number): boolean {
    return this.seen[template] >= (FIRST_DIFFERS | LAST_DIFFERS);
  }
}

/**
 * `hash` is that of the run, `rest` that of its example without it, and `shared` the number of symbols in that rest.
 */
type RunVisitor = (example: number, from: number, to: number, hash: number, rest: number, shared: number) => void;

/** Visits every short run of words and labels. */
export function forEachRun(corpus: Corpus, visit: RunVisitor): void {
  const { source } = corpus;
  const { symbols, widths, starts } = source;
  const [places, suffixes] = [0, 1].map(() => new Int32Array(LONGEST_EXAMPLE + 1));
  for (const example of corpus.examples) {
    let count = 0;
    for (let at = starts[example]; at < starts[example + 1] - 1; at += widths[at]) places[count++] = at;
    places[count] = starts[example + 1] - 1;
    suffixes[count] = 1;
    for (let item = count - 1; item >= 0; item--)
      suffixes[item] = withSymbol(suffixes[item + 1], symbols[places[item]]);
    for (let first = 0, prefix = 0; first < count; prefix = withSymbol(prefix, symbols[places[first++]])) {
      let hash = 0;
      for (let last = first; last < count && last < first + LONGEST_PART && source.isWord(places[last]); last++) {
        hash = withSymbol(hash, symbols[places[last]]);
        visit(example, places[first], places[last + 1], hash, prefix ^ suffixes[last + 1], count - (last + 1 - first));
      }
    }
  }
}

/**
 * Finds the parts in which two examples differ that are otherwise the same in both languages (Brown 2001). Each part
 * gets the number of its template, which is its example without it, or 0 if no other example has that template.
 */
export function contrastingParts(corpus: Corpus): { parts: Parts; templates: Int32Array } {
  const { source, target } = corpus;
  const { symbols } = source;

  // A first pass looks at the sources alone, so that most runs never have to be aligned and numbered.
  const words = corpus.examples.reduce((sum, example) => sum + source.lengthOf(example), 1);
  const mask = 2 ** Math.ceil(Math.log2(2 * LONGEST_PART * words)) - 1;
  const sieve = new Contrasts(mask + 1);
  forEachRun(corpus, (_, from, to, __, rest, shared) => {
    if (shared >= LEAST_SHARED) sieve.note(rest & mask, symbols[from], symbols[to - 1]);
  });
  const parts = new Parts(corpus);
  forEachRun(corpus, (example, from, to, _, rest, shared) => {
    if (shared >= LEAST_SHARED && sieve.has(rest & mask)) parts.offer(example, from, to);
  });

  const numbers = new PairNumbers();
  const contrasts = new Contrasts(parts.count + 1);
  const templates = Int32Array.from({ length: parts.count }, (_, part) => {
    const [example, from, to] = [parts.examples[part], parts.from(part), parts.to(part)];
    const template = numbers.add(
      restOf(source, example, from, to),
      restOf(target, example, parts.targetFrom(part), parts.targetTo(part)),
    );
    contrasts.note(template, symbols[from], symbols[to - 1]);
    return template;
  });
  return { parts, templates: templates.map((template) => (contrasts.has(template) ? template : 0)) };
}

function restOf(side: Rewriting, example: number, from: number, to: number): number {
  return withSymbol(mix(side.hashOf(side.starts[example], from)), side.hashOf(to, side.starts[example + 1]));
}
