import { z } from 'zod';
import { UserError } from '../../src-shared/errors.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { Input } from './bytes.ts';
import { collectionFrom, settingsText } from './collection-settings.ts';
import { isoDate } from './dates.ts';
import type { MemoryReader, MemoryWriter, Reading, Unit } from './memory-format.ts';
import { readLines } from './text.ts';
import { assumedLanguages, inTrueOrder } from './unlabelled.ts';

const text = z.string().optional();
const date = z.union([z.string(), z.number().transform(String)]).optional();

const entrySchema = z.object({
  source: z.string(),
  target: z.string(),
  sourceLanguage: text,
  targetLanguage: text,
  collection: text.catch(undefined),
  collectionSettings: text.catch(undefined),
  createdAt: date,
  createdBy: text,
  changedAt: date,
  changedBy: text,
  notes: z.union([z.array(z.string()), z.string().transform((note) => [note])]).optional(),
  properties: z.array(z.tuple([z.string(), z.string()])).optional(),
  contexts: z.array(z.object({ id: text, before: text, after: text })).optional(),
});

function parseEntry(line: string, place: string): z.output<typeof entrySchema> {
  try {
    // Programs that write tables as JSON give an empty cell as null.
    const fields = Object.entries(JSON.parse(line)).filter(([, value]) => value !== null);
    return entrySchema.parse(Object.fromEntries(fields));
  } catch (error) {
    const field = error instanceof z.ZodError && error.issues[0].path.join('.');
    const fault = field ? `"${field}" is missing or of the wrong type` : 'this is not a JSON object';
    throw new UserError(
      'malformed',
      `${place}: ${fault}. Each line needs an object with the texts "source" and "target".`,
      { place },
    );
  }
}

async function* lineUnits(input: Input, reading: Reading): AsyncGenerator<Unit> {
  let number = 0;
  for await (const line of readLines(input)) {
    const place = `line ${++number}`;
    if (!line.trim()) continue;
    const { source, target, sourceLanguage, targetLanguage, collection, collectionSettings, ...metadata } = parseEntry(
      line,
      `${input.name}, ${place}`,
    );
    const variants = [
      { language: sourceLanguage ?? assumedLanguages(input.name, reading).source, segment: plainSegment(source) },
      { language: targetLanguage ?? assumedLanguages(input.name, reading).target, segment: plainSegment(target) },
    ];
    const isNamed = sourceLanguage !== undefined || targetLanguage !== undefined;
    const original = isNamed ? variants[0].language : undefined;
    yield { place, variants, metadata, original, collection: collectionFrom(collection, collectionSettings) };
  }
}

export const jsonlReader: MemoryReader = {
  name: 'JSON Lines',
  extensions: ['jsonl'],
  read: (input, reading) => inTrueOrder(lineUnits(input, reading), reading),
};

export const jsonlWriter: MemoryWriter = {
  name: 'JSON lines',
  extension: 'jsonl',
  *write(examples, { languages, collections }) {
    for (const { id, source, target, collection, metadata } of examples) {
      const home = collections.get(collection);
      const entry = {
        id,
        source: source.text,
        target: target.text,
        sourceLanguage: languages.source,
        targetLanguage: languages.target,
        collection: home?.name,
        collectionSettings: (home && settingsText(home)) || undefined,
        ...metadata,
        createdAt: isoDate(metadata.createdAt),
        changedAt: isoDate(metadata.changedAt),
      };
      yield `${JSON.stringify(entry)}\n`;
    }
  },
};
