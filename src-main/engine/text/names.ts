// What a program reads in running text: the placeholders of frameworks, addresses and identifiers. Each pattern asks
// for a sign that prose lacks, so that "and/or", "e.g." and "Note:this" stay words. No repetition is unbounded.

import { UNSPACED } from '../../../src-shared/scripts.ts';

const END = String.raw`(?!(?!${UNSPACED})[\p{L}\p{N}_])`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}_])`;
/** Not in the middle of a word. Scripts without spaces have no such middle. */
const APART = `(?<!${LETTER})`;
const TICK = '`';
const KEY = String.raw`\w{1,60}(?:[.-]\w{1,60}){0,8}`;
const ARGUMENT = String.raw`[\p{L}\p{N}_]{1,60}`;

/** Nearly every token is tried against these patterns, so a quick `sign` must be seen ahead before any of them is. */
const anyOf = (sign: string, patterns: string[]): string => `(?=${sign})(?:${patterns.join('|')})`;

export const FRAMEWORK_PLACEHOLDER = anyOf('[{$@%#:`|[\\]]', [
  // i18next, Vue, Handlebars and Jinja: {{- name}}, {{count, number}}, {{{html}}}, {% if a %}, $t(key)
  String.raw`\{\{\{[^{}\n]{1,200}\}\}\}|\{\{[^{}\n]{1,200}\}\}|\{%[ -][^{}\n]{1,200}%\}`,
  String.raw`\$t\((?:[^()\n]|\([^()\n]{0,60}\)){1,200}\)`,
  // Vue's linked messages and literals: @:key, @.lower:(key), {'@'}
  String.raw`@(?:\.[a-zA-Z]{1,20})?:(?:${KEY}|\(${KEY}\)|\{'?${KEY}'?\})|\{'[^'\n]{1,40}'\}`,
  // ICU and Fluent: {count, number}, {day, date, ::yMd}, { $name }
  String.raw`\{\s{0,9}\$?${ARGUMENT}\s{0,9}(?:,\s{0,9}(?:number|date|time|spellout|ordinal|duration)\s{0,9}(?:,[^{}\n]{1,200})?)?\}`,
  // Ruby: %<count>d, #{name}
  String.raw`%<(?!PRI)\w{1,60}>(?:[-+0#]{0,3}\d{0,3}(?:\.\d{1,2})?[a-zA-Z])?|#\{[^{}\n]{1,100}\}`,
  // Sphinx: :py:func:`open`, ``literal``, `target`_, |release|
  String.raw`(?::[a-z][\w+-]{0,30}){1,3}:${TICK}[^${TICK}]{1,300}${TICK}|${TICK}{2}[^${TICK}\s](?:(?!'')[^${TICK}]){0,300}${TICK}{2}`,
  String.raw`${TICK}[^${TICK}\s][^${TICK}]{0,300}${TICK}__?${END}|(?<![^\s(])\|[a-zA-Z][\w-]{1,40}\|(?![\w|])`,
  // Laravel: :name, and the range before a plural form, as in |[2,*]
  String.raw`${APART}(?<![:)\]}%]|\[(?=:[A-Z]{2})):[a-zA-Z]\w{1,60}${END}|(?<=^|\| ?)[\[\]](?:\d{1,9}|\*|-Inf), ?(?:\d{1,9}|\*|Inf)[\[\]](?= ?\S)(?=[^]{0,500}\||(?<=\|.{1,25}))`,
]);

/** `:fire:`, `:+1:`. With a backtick after it, it is a role of Sphinx. */
export const EMOJI_CODE = String.raw`(?=:)${APART}:(?:[a-z][a-z\d_+-]{0,40}|[+-]1|100):(?![\p{L}\p{N}${TICK}])`;

const STEM = `${LETTER}(?:${LETTER}|-){0,60}`;
/** What makes a file's name of any stem. After a stem of three letters, any ending in lower case does. */
const EXTENSIONS =
  `bak bat cfg com conf cpp css csv dat dll doc docx exe gif gz htm html ini jpeg jpg js json jsx log md
  mod mp3 mp4 net org pdf php png pptx py rb sh sql svg tar toml ts tsx txt xls xlsx xml yaml yml zip`.split(/\s+/);
const EXTENSION = [...EXTENSIONS, ...EXTENSIONS.map((ending) => ending.toUpperCase())].join('|');
const DOTTED = String.raw`${STEM}(?:\.${STEM}){0,8}\.(?:${EXTENSION}|(?<=[a-zA-Z][\w-]{2}\.|\p{L}{3}\.|\.[a-z]{2}\.)(?:[a-z]\w{1,40}|[ch]))${END}`;
const STEP = String.raw`[.@]?${LETTER}(?:(?:${LETTER}|[.+-]){0,80}${LETTER})?|\.\.|\*(?:\.\w{1,10})?`;
const STEPS = String.raw`(?:\/(?:${STEP})){1,30}\/?`;
const FOLDERS = 'src|lib|usr|etc|bin|var|tmp|docs|dist|assets|config|node_modules';
/** A folder of Windows may have spaces in its name, if a backslash follows it. */
const WINDOWS_STEPS = String.raw`(?:(?:${STEP})(?: [\p{Lu}\d(][\w()]{0,30}){0,3}\\){0,30}(?:${STEP})?`;

/** Paths, the names of files, domains, and mentions. */
export const ADDRESS = anyOf(String.raw`[^\s./\\@]{0,80}(?:[./@]\S|\\)`, [
  String.raw`${APART}(?<![/)\]}%<>.*])(?:~|\$[A-Z_]{4,30}|\.\.?|(?=\/[a-zA-Z._](?:[\w.-]{2}|[\w.-]?\/)))${STEPS}`,
  String.raw`(?:[A-Z]:|%[A-Z_]{3,30}%|\\\\[\w.-]{1,60}|HK[A-Z_]{2,30}|${APART}\.\.?(?!\\[nrt]))\\${WINDOWS_STEPS}`,
  String.raw`(?=[^\s.]{0,200}\.\w)(?:\.?${STEM}\/){0,12}${DOTTED}(?:${STEPS}(?:[?#][\w=&%-]{1,200})?|\(\))?`,
  String.raw`(?<!\/)(?:${FOLDERS})${STEPS}|(?<![^\s("'“‘«])\*?\.[a-z][\w-]{1,40}(?:\.\w{1,20}){0,3}(?:${STEPS})?${END}`,
  String.raw`${APART}@[a-zA-Z_](?:[\w./-]{0,60}\w)?${END}`,
]);

/** `userName`, `open()`, `std::vector`, a hashtag, and code between backticks. */
export const IDENTIFIER = anyOf(String.raw`[#${TICK}]|\w{1,61}[(:.][\w):]|[a-z]{2,30}[A-Z]`, [
  String.raw`[a-zA-Z_]\w{0,60}(?:(?:::\w{1,60}){1,8}(?:\(\))?|(?:\.\w{1,60}){0,8}\(\))`,
  String.raw`[a-z]{2,30}(?:[A-Z][a-z]{2}|[A-Z]{2}|Id)\w{0,60}${END}`,
  String.raw`${APART}(?<![&#])#\p{L}${LETTER}(?:(?:${LETTER}|-){0,60}${LETTER})?`,
  String.raw`${APART}${TICK}[^\s${TICK}'%{][^${TICK}'%{\n]{0,200}${TICK}${END}`,
]);
