import fc from 'fast-check';

/** What readers trip over: syntax, numbers out of range, names that every object has, and bytes that are no text. */
const JUNK = [
  ...String.raw`< > & " ' \ , ; [ ] { } / # = % -1 0 1e99 4294967296 NaN __proto__ constructor toString &#0; &#xD800; <!-- ]]>`.split(
    ' ',
  ),
  ...['', ' ', '\t', '\n', '\r', '\0', '\xff', '\xef\xbb\xbf'],
];

/** The units that damage works on, from coarse to fine: lines, tags, words and signs, bytes. */
const GRAINS = [/(?<=\n)/, /(?=<)|(?<=>)/, /\b|(?<=\W)/, /(?:)/];

const blow = fc.record({
  grain: fc.constantFrom(...GRAINS),
  kind: fc.constantFrom('drop', 'copy', 'swap', 'junk', 'junk', 'end'),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
  junk: fc.constantFrom(...JUNK),
});

function struck(text: string, { grain, kind, at, other, junk }): string {
  const parts = text.split(grain);
  const [i, j] = [at, other].map((index) => index % parts.length);
  if (kind === 'swap') [parts[i], parts[j]] = [parts[j], parts[i]];
  else if (kind === 'end') parts.length = i || 0;
  else parts[i] = { drop: '', copy: parts[j] + parts[i], junk }[kind];
  return parts.join('');
}

/** The file with one or two of its lines, tags, words or bytes lost, copied, swapped or replaced, or with its end lost. */
export function damaged(content: string | Uint8Array): fc.Arbitrary<Buffer> {
  const text = Buffer.from(content).toString('latin1');
  return fc
    .array(blow, { minLength: 1, maxLength: 2 })
    .map((blows) => Buffer.from(blows.reduce(struck, text), 'latin1'));
}
