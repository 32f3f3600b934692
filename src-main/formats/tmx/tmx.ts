import manifest from '#package' with { type: 'json' };
import type { CollectionSettings } from '../../../src-shared/memory.ts';
import { collectionFrom, settingsText } from '../collection-settings.ts';
import type { MemoryReader, MemoryWriter, Variant } from '../memory-format.ts';
import type { TagIds } from '../segment-builder.ts';
import { allowedText, CONTROL_WARNING } from '../xml/characters.ts';
import { childrenNamed, localName, textOf, type XmlElement } from '../xml/element.ts';
import { readRecords } from '../xml/read.ts';
import { escapeText, markup, startTag } from '../xml/write.ts';
import { readSeg, writeSeg } from './inline.ts';
import { COLLECTION_PROPERTY, readMetadata, writeMetadata } from './metadata.ts';

function collectionProperties(record: XmlElement): string[] {
  return childrenNamed(record, 'prop').flatMap((prop) =>
    prop.attributes.type === COLLECTION_PROPERTY ? textOf(prop) : [],
  );
}

function collectionProperty(text: string): string {
  return markup('prop', { type: COLLECTION_PROPERTY }, escapeText(text));
}

/** TMX 1.1 to 1.4b. */
export const tmxReader: MemoryReader = {
  name: 'TMX',
  extensions: ['tmx'],
  async *read(input, { warn, onCollection }) {
    const collections = new Map<string, CollectionSettings>();
    let original: string | undefined;
    for await (const record of readRecords(input, { name: 'TMX', roots: ['tmx'], records: ['header', 'tu'] }, warn)) {
      if (localName(record) === 'header') {
        original = record.attributes.srclang;
        for (const fields of collectionProperties(record).map((text) => new URLSearchParams(text))) {
          const listed = collectionFrom(fields.get('name') ?? '', fields.get('settings') ?? '');
          if (!listed) continue;
          collections.set(listed.name, listed);
          onCollection?.(listed);
        }
        continue;
      }
      const ids: TagIds = new Map();
      const variants: Variant[] = [];
      for (const tuv of childrenNamed(record, 'tuv')) {
        const language = tuv.attributes['xml:lang'] ?? tuv.attributes.lang ?? '';
        const bare = Object.keys(tuv.attributes).length === 1 && !tuv.children.some(isAnnotation);
        const metadata = bare ? undefined : readMetadata(tuv);
        for (const seg of childrenNamed(tuv, 'seg')) variants.push({ language, segment: readSeg(seg, ids), metadata });
      }
      const [name] = collectionProperties(record);
      const collection = collections.get(name) ?? collectionFrom(name);
      yield { place: `line ${record.line}`, variants, metadata: readMetadata(record), original, collection };
    }
  },
};

function isAnnotation(node: XmlElement | string): boolean {
  return typeof node !== 'string' && node.name !== 'seg';
}

/** TMX 1.4b. */
export const tmxWriter: MemoryWriter = {
  name: 'TMX, for other translation tools',
  extension: 'tmx',
  *write(examples, { languages, collections, warn }) {
    const header = {
      creationtool: manifest.productName,
      creationtoolversion: manifest.version,
      segtype: 'sentence',
      'o-tmf': manifest.productName,
      adminlang: 'en',
      srclang: languages.source,
      datatype: 'unknown',
    };
    const listed = [...collections.values()].map(
      (each) =>
        `\n  ${collectionProperty(`${new URLSearchParams({ name: each.name, settings: settingsText(each) })}`)}`,
    );
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n${markup('header', header, listed.join(''))}\n<body>\n`;
    for (const example of examples) {
      const { attributes, elements } = writeMetadata(example.metadata);
      const home = collections.get(example.collection);
      if (home) elements.push(collectionProperty(home.name));
      for (const side of ['source', 'target'] as const) {
        if (allowedText(example[side].text) !== example[side].text) warn(CONTROL_WARNING, `example ${example.id}`);
        elements.push(markup('tuv', { 'xml:lang': languages[side] }, `<seg>${writeSeg(example[side])}</seg>`));
      }
      yield `${startTag('tu', attributes)}\n  ${elements.join('\n  ')}\n</tu>\n`;
    }
    yield '</body>\n</tmx>\n';
  },
};
