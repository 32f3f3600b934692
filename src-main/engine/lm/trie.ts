/**
 * The layout of an n-gram model: one array of three-number cells, read as integers or as floats.
 *
 * A node is a context that some word continues. It is a header cell followed at once by its entries, one cell for each
 * such word, so that trying a context and backing off from it usually touch one cache line. A few entries form a list,
 * and more form an open-addressing table. The root's entries are indexed by word id, with the unknown word last.
 * Nodes and entries are known by their offsets, and nodes lie in order of context length.
 */
export const CELL = 3;

/** The node of the empty context. */
export const ROOT = 0;

/** Header: how many entry cells follow. */
export const SLOTS = 0;
/** Header: the log weight of backing off. */
export const BACKOFF = 1;
/** Header: the node of this context without its first word. */
export const SUFFIX = 2;

/** Entry: the word, or `VACANT`. */
export const WORD = 0;
/** Entry: the word's interpolated log probability in this context. */
export const LOG_PROBABILITY = 1;
/** Entry: the node of the n-gram's longest suffix that has one. */
export const NEXT = 2;

export const VACANT = -1;

const LONGEST_LIST = 8;

/** How many entry cells a node other than the root needs for so many words. A table is at most 3/4 full. */
export function slotsFor(words: number): number {
  return words <= LONGEST_LIST ? words : 1 << (32 - Math.clz32(Math.ceil(words / 0.75) - 1));
}

/** The offset just past a node's last entry. */
export function nodeEnd(cells: Int32Array, node: number): number {
  return node + CELL * (cells[node + SLOTS] + 1);
}

export function rootEntry(word: number): number {
  return ROOT + CELL * (word + 1);
}

function homeSlot(word: number, slots: number): number {
  return Math.imul(word, 0x9e3779b1) >>> (Math.clz32(slots) + 1);
}

/** The word's entry in a node other than the root, or `VACANT`. */
export function findEntry(cells: Int32Array, node: number, word: number): number {
  const slots = cells[node + SLOTS];
  const first = node + CELL;
  if (slots <= LONGEST_LIST) {
    for (let entry = first, end = first + CELL * slots; entry < end; entry += CELL) {
      if (cells[entry + WORD] === word) return entry;
    }
    return VACANT;
  }
  for (let slot = homeSlot(word, slots); ; slot = (slot + 1) & (slots - 1)) {
    const held = cells[first + CELL * slot + WORD];
    if (held === word) return first + CELL * slot;
    if (held === VACANT) return VACANT;
  }
}

/** Gives a new word a vacant entry in a node other than the root, and returns that entry. */
export function claimEntry(cells: Int32Array, node: number, word: number): number {
  const slots = cells[node + SLOTS];
  const first = node + CELL;
  let slot = slots <= LONGEST_LIST ? 0 : homeSlot(word, slots);
  while (cells[first + CELL * slot + WORD] !== VACANT) slot = slot + 1 === slots ? 0 : slot + 1;
  cells[first + CELL * slot + WORD] = word;
  return first + CELL * slot;
}

/** The same cells, for the fields that hold logarithms. */
export function asFloats(cells: Int32Array): Float32Array {
  return new Float32Array(cells.buffer, cells.byteOffset, cells.length);
}
