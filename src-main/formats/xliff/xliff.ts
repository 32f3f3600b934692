import type { MemoryReader, Unit, WrittenMetadata } from '../memory-format.ts';
import type { TagIds } from '../segment-builder.ts';
import { assumedLanguages, otherLanguage } from '../unlabelled.ts';
import { childNamed, childrenNamed, inherited, localName, textOf, type XmlElement } from '../xml/element.ts';
import { readRecords } from '../xml/read.ts';
import { readInline } from './inline.ts';
import {
  byAttribute,
  declaredLanguages,
  isUnworked,
  originalData,
  segmentMarkers,
  tradosDefinitions,
  XLIFF,
} from './structure.ts';

/** A segment of either version, before its inline content is read. */
interface Entry {
  source?: XmlElement;
  target?: XmlElement;
  /** In the words of XLIFF, Trados or memoQ. */
  state?: string;
  /** Set where the file tells of no work on the segment, so that a copy of the source only holds the target's place. */
  unworked?: boolean;
  metadata: WrittenMetadata;
}

/** A target in one of these states is a placeholder, a machine's guess or a fault. */
const UNFINISHED =
  /^(new|needs-translation|Draft|Rejected\w*|NotStarted|PreTranslated|MachineTranslated|Assembled\w*)$/;

function tradosAuthors(definition: XmlElement | undefined): WrittenMetadata {
  const values = byAttribute(childrenNamed(definition, 'value'), 'key');
  const [createdBy, changedBy] = ['created_by', 'last_modified_by'].map((key) => textOf(values.get(key)) || undefined);
  return { createdBy, changedBy };
}

/** XLIFF 1.2. Where both sides mark their sentences, those are paired by `mid`. */
function transUnitEntries(unit: XmlElement): Entry[] {
  const { attributes } = unit;
  const target = childNamed(unit, 'target');
  const state = attributes['mq:status'] ?? target?.attributes.state;
  const metadata: WrittenMetadata = {
    changedAt: attributes['mq:lastchangedtimestamp'],
    changedBy: attributes['mq:lastchanginguser'],
    notes: childrenNamed(unit, 'note').map(textOf),
    contexts: attributes.resname ? [{ id: attributes.resname }] : [],
  };
  const sources = segmentMarkers(childNamed(unit, 'seg-source'));
  const targets = byAttribute(segmentMarkers(target), 'mid');
  if (sources.length === 0 || targets.size === 0)
    return [{ source: childNamed(unit, 'source'), target, state, metadata }];
  const definitions = tradosDefinitions(unit);
  return sources.map((source) => {
    const definition = definitions(source);
    return {
      source,
      target: targets.get(source.attributes.mid),
      state: definition?.attributes.conf ?? state,
      unworked: definition && isUnworked(definition),
      metadata: definition ? { ...metadata, ...tradosAuthors(definition) } : metadata,
    };
  });
}

/** XLIFF 2. */
function unitEntries(unit: XmlElement): Entry[] {
  const metadata: WrittenMetadata = {
    notes: childrenNamed(childNamed(unit, 'notes'), 'note').map(textOf),
    contexts: unit.attributes.name ? [{ id: unit.attributes.name }] : [],
  };
  return childrenNamed(unit, 'segment').map((segment) => ({
    source: childNamed(segment, 'source'),
    target: childNamed(segment, 'target'),
    unworked: segment.attributes.state === 'initial',
    metadata,
  }));
}

/** XLIFF 1.2 and 2.x, and the dialects of Trados and memoQ. */
export const xliffReader: MemoryReader = {
  name: 'XLIFF',
  extensions: ['xlf', 'xliff', 'sdlxliff', 'mqxliff', 'mxliff'],
  async *read(input, reading) {
    for await (const unit of readRecords(input, XLIFF, reading.warn)) {
      const data = originalData(unit);
      const declared = declaredLanguages(unit);
      const original = declared.source ?? assumedLanguages(input.name, reading).source;
      for (const entry of localName(unit) === 'unit' ? unitEntries(unit) : transUnitEntries(unit)) {
        const ids: TagIds = new Map();
        const [source, target] = [entry.source, entry.target].map((side) => readInline(side, ids, { data }));
        // Trados keeps a document's structure in units of tags alone.
        if (!source.text.trim() && !target.text.trim()) continue;
        const language =
          declared.target || entry.target?.attributes['xml:lang'] || otherLanguage(original, input.name, reading);
        let skip: Unit['skip'];
        const isCopy = entry.unworked && source.text === target.text;
        if (inherited(unit, 'translate') === 'no') skip = 'the unit is marked as not to be translated';
        else if (isCopy || (target.text.trim() && UNFINISHED.test(entry.state ?? '')))
          skip = 'the translation is a draft or was rejected';
        const variants = [
          { language: original, segment: source },
          { language, segment: target },
        ];
        yield { place: `line ${entry.source?.line ?? unit.line}`, variants, metadata: entry.metadata, original, skip };
      }
    }
  },
};
