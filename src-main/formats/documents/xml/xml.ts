import { UserError } from '../../../../src-shared/errors.ts';
import { canonicalLanguage } from '../../../../src-shared/language.ts';
import type { DocumentFormat, DocumentOptions, OpenDocument } from '../document-format.ts';
import { outermost, slotDocument } from '../slots.ts';
import { withParsedStrings } from '../strings.ts';
import { type Edit, TextFile } from '../text-file.ts';
import { xliffFormats } from '../xliff/xliff.ts';
import { XML_DECLARATION } from '../xml-source.ts';
import { ANDROID_LAYOUT, androidVocabulary, isAndroidLayout, isAndroidValues } from './android.ts';
import { ditaVocabulary, isDita } from './dita.ts';
import { guessedVocabulary } from './guessing.ts';
import { ItsRules } from './its.ts';
import { XmlReader } from './reader.ts';
import { isResx, resxVocabulary } from './resx.ts';
import { attributeOf, localOf, readTree, type Tree } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The roots of files that hold several languages, which would be ruined if they were translated in place. */
const MULTILINGUAL = new Map([
  ['tmx', 'a translation memory'],
  ['martif', 'a termbase'],
  ['tbx', 'a termbase'],
]);

/** The extension tells some vocabularies, and the content any. */
function vocabularyOf(format: string, tree: Tree, text: string, its: ItsRules, options: DocumentOptions): Vocabulary {
  if (format === 'RESX' || isResx(tree)) return resxVocabulary(text);
  if (format === 'XML' && isAndroidValues(tree)) return androidVocabulary(tree, text, options.languages);
  if (isAndroidLayout(tree)) return ANDROID_LAYOUT;
  const guessed = guessedVocabulary(tree, its.translated.size > 0);
  return format === 'DITA' || isDita(tree) ? ditaVocabulary(guessed) : guessed;
}

/** Each `xml:lang` that names the document's language. DITA gets one if it has none, since its tools add words by it. */
function languageEdits({ root, elements }: Tree, { kind }: Vocabulary, text: string): Edit[] {
  const language = attributeOf(root, 'xml:lang')?.toLowerCase();
  const at = root.start + 1 + root.name.length;
  if (language === undefined)
    return kind === 'DITA' && root.name !== 'dita' ? [{ start: at, end: at, text: ` xml:lang="${text}"` }] : [];
  return elements
    .flatMap(({ attributes }) => attributes)
    .filter(({ name, value }) => name === 'xml:lang' && value.toLowerCase() === language)
    .map(({ start, end }) => ({ start, end, text }));
}

function openXml(format: string, bytes: Uint8Array, options: DocumentOptions): OpenDocument {
  const file = new TextFile(bytes, options, XML_DECLARATION);
  const tree = readTree(file, options.name);
  const { root } = tree;
  if (localOf(root) === 'xliff') return withParsedStrings(xliffFormats[0].open(bytes, options), options);
  const multilingual = MULTILINGUAL.get(localOf(root));
  if (multilingual) {
    const message = `${options.name} is ${multilingual}, and no document. End its name in .${root.name === 'tmx' ? 'tmx' : 'tbx'}, and import it.`;
    throw new UserError('format', message, { file: options.name });
  }
  const its = new ItsRules(tree);
  const vocabulary = vocabularyOf(format, tree, file.text, its, options);
  const { kind } = vocabulary;
  const choices = options.xmlRules?.find((rules) => rules.kind === kind)?.choices ?? [];
  const reader = new XmlReader(file.text, vocabulary, its, choices);
  const slots = reader.slots(root);
  // An element that is written anew as part of a paragraph keeps the language that it names.
  const further = (edits: Edit[]): Edit[] =>
    apartFrom(edits, languageEdits(tree, vocabulary, options.languages.target));
  const document: OpenDocument = {
    ...slotDocument(file, slots, { further }),
    languages: { source: canonicalLanguage(attributeOf(root, 'xml:lang') ?? '') },
    warnings: [...file.warnings, ...its.warnings],
  };
  if (kind === undefined) return withParsedStrings(document, options);
  return { ...document, xml: { rules: { kind, choices }, outline: () => reader.outline(root) } };
}

/** Those of `further` that lie within none of `edits`. */
function apartFrom(edits: Edit[], further: Edit[]): Edit[] {
  const wanted = new Set(further);
  return outermost([...edits, ...further]).filter((edit) => wanted.has(edit));
}

const named = (name: string, extensions: string[]): DocumentFormat => ({
  name,
  extensions,
  open: (bytes, options) => openXml(name, bytes, options),
});

export const xmlFormats = [named('XML', ['xml']), named('DITA', ['dita', 'ditamap']), named('RESX', ['resx', 'resw'])];
