// The user's choices of what is text in a client's XML: trying them on files, and keeping them.

import { xmlRules } from '../../src-shared/api/xml-rule-schemas.ts';
import { UserError } from '../../src-shared/errors.ts';
import { isOfKind } from '../../src-shared/formats.ts';
import { TRADOS_PACKAGES } from '../../src-shared/packages.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import {
  MAX_PREVIEWED_SEGMENTS,
  TRIED_RULES_FILE,
  type XmlItem,
  type XmlPreview,
  type XmlRules,
} from '../../src-shared/xml-rules.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import type { Uploads } from '../background/upload.ts';
import { work } from '../background/work.ts';
import { XML_RULES } from '../memory/documents/reading.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';
import { receive } from './documents.ts';
import { allDocuments, deliveryOf, readDelivery } from './intake.ts';

export function allXmlRules(memory: Memory): XmlRules[] {
  return memory.settings.get(XML_RULES) ?? [];
}

/** Replaces the rules of one kind. Without choices, the kind has the defaults again. */
export function setXmlRules(memory: Memory, rules: XmlRules): void {
  memory.write(() => {
    const others = allXmlRules(memory).filter(({ kind }) => kind !== rules.kind);
    memory.settings.set(XML_RULES, rules.choices.length > 0 ? [...others, rules] : others);
  });
}

function rulesIn({ bytes }: DocumentFile): XmlRules {
  try {
    return xmlRules.parse(JSON.parse(Buffer.from(bytes).toString()));
  } catch (cause) {
    const message = `${TRIED_RULES_FILE} must be JSON with a kind and choices, each of which has a name.`;
    throw new UserError('invalid', message, { file: TRIED_RULES_FILE, cause });
  }
}

/** Tells what the uploaded files of one kind hold, under the rules that come with them or else the kept ones. */
export async function previewXml(
  open: OpenMemory,
  uploads: Uploads,
  { direction, encoding, kind }: { direction: Direction; encoding?: string; kind?: string },
): Promise<XmlPreview> {
  const received = await receive(uploads, encoding);
  const tried = received.filter(({ name }) => name === TRIED_RULES_FILE).map(rulesIn);
  const files = received
    .filter(({ name }) => name !== TRIED_RULES_FILE)
    .map((file) => (tried.length > 0 ? { ...file, xmlRules: tried } : file));
  const order = {
    work: PREVIEWING_XML,
    title: 'Reading XML',
    input: { files, direction, kind: kind ?? tried[0]?.kind },
  };
  return open.activities.complete(order, 'Reading the XML was cancelled.');
}

/** The background half of `previewXml`. */
function describeXml(
  { files, direction, kind }: { files: DocumentFile[]; direction: Direction; kind?: string },
  runner: MemoryRunner,
): Promise<XmlPreview> {
  return runner.withMemory((memory) => {
    const delivery = deliveryOf(files.filter(({ name }) => !isOfKind(name, [TRADOS_PACKAGES])));
    const all = allDocuments(readDelivery(memory, delivery, { direction })).flatMap(
      ({ document: { xml }, segments }) => (xml ? { xml, segments } : []),
    );
    const rules = all.find(({ xml }) => xml.rules.kind === (kind ?? xml.rules.kind))?.xml.rules;
    if (!rules) throw new UserError('format', 'None of the files is XML of a kind in which the text can be chosen.');
    const documents = all.filter(({ xml }) => xml.rules.kind === rules.kind);
    const outline = new Map<string, XmlItem>();
    for (const item of documents.flatMap(({ xml }) => xml.outline())) {
      const known = outline.get(item.name) ?? { ...item, count: 0 };
      outline.set(item.name, { ...known, count: known.count + item.count, sample: known.sample ?? item.sample });
    }
    const segments = documents.flatMap((document) => document.segments);
    return {
      rules,
      outline: [...outline.values()],
      segments: segments.length,
      words: segments.reduce((sum, { words }) => sum + words, 0),
      shown: segments.slice(0, MAX_PREVIEWED_SEGMENTS).map(({ source, place, locked }) => ({ source, place, locked })),
    };
  });
}

export const PREVIEWING_XML = work('xml-preview', describeXml);
