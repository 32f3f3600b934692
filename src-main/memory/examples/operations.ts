import type { StoredExample } from '../../../src-shared/browsing.ts';
import type { MetadataEdit, Operation, TextEdit } from '../../../src-shared/bulk-change.ts';
import type { Metadata, Pair } from '../../../src-shared/memory.ts';
import { Replacer } from '../../engine/lookup/examples/replacement.ts';
import type { ChangePlan } from '../../store/bulk-changes.ts';
import { requireWritable } from '../../store/collections.ts';
import type { Memory } from '../../store/memory.ts';
import { mergeMetadata } from '../../store/metadata.ts';
import { withinTimeLimit } from './time-limit.ts';

/** What a change is called, and what it does to each example. */
export type Treatment = Pick<ChangePlan, 'title' | 'transform'>;

type Rewrite = (example: StoredExample) => StoredExample;

/** Only restoring touches what is in the bin. */
export function outsideBin(rewrite: Rewrite): Treatment['transform'] {
  return (examples) => examples.map((example) => (example.deletedAt === undefined ? rewrite(example) : example));
}

function withText(example: StoredExample, sides: Partial<Pair> | undefined, author?: string): StoredExample {
  const { source = example.source, target = example.target } = sides ?? {};
  if (!sides || JSON.stringify([source, target]) === JSON.stringify([example.source, example.target])) return example;
  return { ...example, source, target, metadata: { ...example.metadata, changedAt: Date.now(), changedBy: author } };
}

function editedMetadata(old: Metadata, { clearNotes, addNote, property, ...edit }: MetadataEdit): Metadata {
  const metadata = { ...old };
  for (const field of ['createdBy', 'createdAt', 'changedBy', 'changedAt'] as const) {
    if (edit[field] !== undefined) Object.assign(metadata, { [field]: edit[field] ?? undefined });
  }
  if (clearNotes) metadata.notes = [];
  if (addNote && !metadata.notes?.includes(addNote)) metadata.notes = [...(metadata.notes ?? []), addNote];
  if (property) {
    const [name, value] = property;
    metadata.properties = (old.properties ?? []).filter(([other]) => other !== name);
    if (value !== null) metadata.properties.push([name, value]);
  }
  return metadata;
}

export function treatmentFor(operation: Operation, memory: Memory, author?: string): Treatment {
  switch (operation.kind) {
    case 'delete': {
      const deletedAt = Date.now();
      return { title: 'Delete', transform: outsideBin((example) => ({ ...example, deletedAt })) };
    }
    case 'restore':
      return {
        title: 'Restore from the bin',
        transform: (examples) => examples.map((example) => ({ ...example, deletedAt: undefined })),
      };
    case 'move': {
      const home = memory.collections.get(operation.collection);
      requireWritable(home);
      return { title: `Move to “${home.name}”`, transform: outsideBin((each) => ({ ...each, collection: home.id })) };
    }
    case 'swap':
      return {
        title: 'Swap source and target',
        transform: outsideBin((each) => withText(each, { source: each.target, target: each.source }, author)),
      };
    case 'metadata':
      return {
        title: 'Edit details',
        transform: outsideBin((example) => ({ ...example, metadata: editedMetadata(example.metadata, operation) })),
      };
    case 'replace': {
      const replacer = new Replacer(operation);
      const replace = outsideBin((example) => withText(example, replacer.apply(example)?.after, author));
      return {
        title: `Replace “${operation.find}” with “${operation.replace}”`,
        transform: (examples) => withinTimeLimit(() => replace(examples)),
      };
    }
  }
}

/** Examples that go to the bin in favour of another. If they are copies of it, it is their heir. */
export interface RivalSet {
  rivals: number[];
  heir?: number;
}

/** An heir that can be written to takes the notes, properties and contexts of its copies. */
export function treatmentForRivals(sets: RivalSet[], memory: Memory): Omit<ChangePlan, 'title'> {
  const deletedAt = Date.now();
  const locked = new Set(memory.collections.all().flatMap(({ id, readOnly }) => (readOnly ? id : [])));
  const copiesOf = new Map(sets.flatMap(({ heir, rivals }) => (heir === undefined ? [] : [[heir, rivals]])));
  function treated(example: StoredExample): StoredExample {
    const copies = copiesOf.get(example.id);
    if (!copies) return { ...example, deletedAt };
    let { metadata } = example;
    for (const copy of locked.has(example.collection) ? [] : memory.examples.stored(copies)) {
      const { notes, properties, contexts } = copy.metadata;
      // That a copy was aligned by machine says nothing of its heir, and would cost its matches a point.
      const own = properties?.filter(([name]) => name !== 'x-origin');
      metadata = mergeMetadata(metadata, { notes, properties: own, contexts }) ?? metadata;
    }
    return metadata === example.metadata ? example : { ...example, metadata };
  }
  const ids = Int32Array.from(new Set([...copiesOf.keys(), ...sets.flatMap(({ rivals }) => rivals)])).sort();
  return { ids, transform: outsideBin(treated), countsBinned: true };
}

export function treatmentForEdits(edits: TextEdit[], author?: string): Treatment {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  return { title: 'Edit', transform: outsideBin((example) => withText(example, byId.get(example.id), author)) };
}
