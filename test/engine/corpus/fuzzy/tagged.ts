const KINDS = { '[': 'open', ']': 'close', '|': 'empty' };

/** A segment in which `[` and `]` are a pair of tags, and `|` is an empty one. */
export function tagged(notation) {
  const tags = [...notation.matchAll(/[[\]|]/g)].map(({ 0: code, index }, before) => ({
    kind: KINDS[code],
    id: code === '|' ? 2 + before : 1,
    at: index - before,
    code,
  }));
  return { text: notation.replace(/[[\]|]/g, ''), tags };
}
