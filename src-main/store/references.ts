import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { type Failure, failureOf, UserError } from '../../src-shared/errors.ts';
import { type Example, type LanguagePair, MEMORY_EXTENSION, type Term } from '../../src-shared/memory.ts';
import {
  directionOfReference,
  LENT_IDS,
  lenderOf,
  lentId,
  MAX_REFERENCES,
  type Reference,
  type ReferenceChange,
  USUAL_PENALTY,
} from '../../src-shared/references.ts';
import { rankedTerms } from '../../src-shared/terms.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { directionLabel, termsFacing } from '../../src-shared/view.ts';
import type { Connection } from './connection.ts';
import { attempt } from './files.ts';
import { inodeAt, namesIn, type Place } from './place.ts';
import { type Facts, ReferenceFile } from './reference-file.ts';
import type { Settings } from './settings.ts';

/** All that a memory stores of a reference. `relative` leads there from the memory's folder, with `/` on every system. */
const attachment = z.object({
  id: z.int(),
  memory: z.string(),
  path: z.string(),
  relative: z.string(),
  penalty: z.int(),
});
type Attachment = z.output<typeof attachment>;

/** By rank. */
const ATTACHMENTS = { key: 'references', schema: z.array(attachment) };

/** A reference that can be read. */
export interface Lender extends Pick<Reference, 'id' | 'name' | 'penalty'> {
  file: ReferenceFile;
  facts: Facts;
  /** The direction in which to read it for each of the memory's. */
  directions: Record<Direction, Direction>;
}

/** The other memories that one reads from. Each call looks for them afresh, which takes microseconds while they stay as they are. */
export class References {
  private readonly files = new Map<string, ReferenceFile>();
  private readonly folder: string;
  private last?: Lender[];

  constructor(
    private readonly db: Connection,
    private readonly settings: Settings,
    private readonly memory: { place: Place; languages: LanguagePair },
  ) {
    this.folder = realpathSync(dirname(memory.place.path));
  }

  /** By rank. */
  all(): Reference[] {
    return this.attachments().map((attached, at) => {
      const { id, path, penalty } = attached;
      const found = this.find(attached);
      if ('error' in found) return { id, name: nameOf(path), path, rank: at + 1, penalty, fault: found };
      const { languages, examples, terms } = found.facts;
      const content = { languages, examples, terms };
      return { id, name: found.name, path: found.file.path, rank: at + 1, penalty, content };
    });
  }

  /** Those that can be read, by rank. */
  lenders(): Lender[] {
    this.last = this.attachments()
      .map((attached) => this.find(attached))
      .filter((found) => 'file' in found);
    return this.last;
  }

  /** Changes whenever anything that the references give may have. It is empty without any. */
  signature(): string {
    const states = this.lenders().map(({ id, name, penalty, facts }) => [id, name, penalty, facts.id, facts.stamp]);
    return states.length > 0 ? createHash('sha256').update(JSON.stringify(states)).digest('hex').slice(0, 12) : '';
  }

  /** The example that has a lent id, as its reference stores it. It is quick, since it does not look for the references. */
  example(lent: number): { lender: Lender; example: Example } | undefined {
    const { reference, id } = lenderOf(lent);
    const lender = (this.last ?? this.lenders()).find((each) => each.id === reference);
    let example: Example | undefined;
    // It may have gone since it was found.
    attempt(() => {
      example = lender?.file.read(({ examples }) => examples.get(id));
    });
    return lender && example && { lender, example };
  }

  /** The terms that bind in a direction: the memory's `own`, and those of its references that no higher one overrules. */
  termsBeside(own: Term[], direction: Direction): Term[] {
    const glossaries = this.lenders().filter(({ facts }) => facts.terms > 0);
    const lent = glossaries.map(({ id, name, file, directions }) =>
      termsFacing(
        directions[direction],
        file.read(({ terms }) => terms.all()),
      ).map((term) => ({ ...term, id: lentId(id, term.id), reference: name })),
    );
    return rankedTerms([termsFacing(direction, own), ...lent]);
  }

  /** A memory that is attached already keeps whatever is not given. One that has taken a missing one's path takes its place. */
  attach(given: string, change: ReferenceChange = {}): Reference {
    if (!existsSync(given))
      throw new UserError('no-memory', `There is no memory ${given}.`, { file: given, ending: ' Check its name.' });
    const path = realpathSync(given);
    const facts = this.requireFit(path);
    return this.db.write(() => {
      const attachments = this.attachments();
      const all = this.all();
      const earlier =
        attachments.find((_, at) => all[at].path === path) ??
        attachments.find(({ memory }, at) => all[at].fault && memory === facts.id);
      let id = earlier?.id ?? 1;
      while (!earlier && attachments.some((each) => each.id === id)) id++;
      if (id > MAX_REFERENCES) {
        const message = `A memory can have at most ${MAX_REFERENCES} references. Detach one first.`;
        throw new UserError('too-large', message, { limit: MAX_REFERENCES });
      }
      const attached = { id, memory: facts.id, ...this.waysTo(path), penalty: earlier?.penalty ?? USUAL_PENALTY };
      return this.store(attached, change);
    });
  }

  /** Notes where a reference has been moved, so that it need not be told from a plain copy, which has its id too. */
  follow(id: number, path: string): void {
    this.db.write(() => this.store({ ...this.require(id), ...this.waysTo(realpathSync(path)) }, {}));
  }

  change(id: number, change: ReferenceChange): Reference {
    return this.db.write(() => this.store(this.require(id), change));
  }

  detach(id: number): void {
    this.db.write(() => {
      this.require(id);
      const others = this.attachments().filter((each) => each.id !== id);
      this.settings.set(ATTACHMENTS, others.length > 0 ? others : undefined);
    });
    this.close();
  }

  /** The reference that has this path or else, if only one has, this name. It may be missing. */
  named(given: string): Reference {
    const all = this.all();
    const path = existsSync(given) ? realpathSync(given) : resolve(given);
    const namesakes = all.filter(({ name }) => name === nameOf(given));
    const found = all.find((each) => each.path === path) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (found) return found;
    const choice = all.length > 0 ? `Choose from: ${all.map((each) => each.path).join(', ')}.` : 'None is.';
    throw new UserError('not-found', `${given} is not attached to the memory. ${choice}`, { file: given });
  }

  close(): void {
    for (const file of this.files.values()) file.close();
  }

  private attachments(): Attachment[] {
    return this.settings.get(ATTACHMENTS) ?? [];
  }

  private waysTo(path: string): Pick<Attachment, 'path' | 'relative'> {
    return { path, relative: relative(this.folder, path).split(sep).join('/') };
  }

  private require(id: number): Attachment {
    const found = this.attachments().find((each) => each.id === id);
    if (!found) throw new UserError('not-found', `There is no reference ${id}. It may have been detached.`, { id });
    return found;
  }

  /** A rank beyond the last is the last. */
  private store(attached: Attachment, { rank, penalty = attached.penalty }: ReferenceChange): Reference {
    const attachments = this.attachments();
    const others = attachments.filter(({ id }) => id !== attached.id);
    const present = attachments.findIndex(({ id }) => id === attached.id) + 1;
    const at = Math.min((rank ?? (present || Infinity)) - 1, others.length);
    this.settings.set(ATTACHMENTS, others.toSpliced(at, 0, { ...attached, penalty }));
    return this.all()[at];
  }

  private requireFit(path: string): Facts {
    const { place, languages } = this.memory;
    if (inodeAt(path) === place.inode)
      throw new UserError('invalid', 'A memory cannot be its own reference. Name another.', { file: path });
    const file = this.fileAt(path);
    const facts = file.facts();
    if (!directionOfReference(languages, facts.languages)) {
      const [theirs, ours] = [facts.languages, languages].map((pair) => directionLabel('forward', pair));
      const message = `${path} is ${theirs}, but a reference must have the languages of ${ours}, either way round.`;
      throw new UserError('languages', message, { file: path });
    }
    const sql = `SELECT max(seq) FROM sqlite_sequence WHERE name IN ('examples', 'terms')`;
    if (file.read(({ connection }) => connection.number(sql)) < LENT_IDS) return facts;
    const message = `${path} has used up too many ids to be a reference. Export it, and import that into a new memory.`;
    throw new UserError('too-large', message, { file: path, limit: LENT_IDS });
  }

  /** A reference is known by its id. It is looked for where it was, and then under any name in the folders where it may be. */
  private find({ id, memory, penalty, path: was, relative: way }: Attachment): Lender | Failure {
    const places = [...new Set([resolve(this.folder, way), was])];
    let fault: Failure | undefined;
    for (const path of this.candidates(memory, places)) {
      const file = this.fileAt(path);
      try {
        const facts = file.facts();
        const direction = facts.id === memory && directionOfReference(this.memory.languages, facts.languages);
        const reverse = direction === 'forward' ? 'reverse' : 'forward';
        if (direction)
          return { id, name: nameOf(path), penalty, file, facts, directions: { forward: direction, reverse } };
        file.close();
        const message = `Another memory has taken the place of the reference ${path}. Attach it, if it is the one to use.`;
        if (places.includes(path)) fault ??= failureOf(new UserError('replaced', message, { file: path }));
      } catch (error) {
        if (places.includes(path) && existsSync(path)) fault ??= failureOf(error);
      }
    }
    const message = `The reference ${was} is missing. Put it back, attach it where it is now, or detach it.`;
    return fault ?? failureOf(new UserError('no-memory', message, { file: was }));
  }

  /** A plain copy of a file has its id too, so the memory itself and the copies that it has attached are left out. */
  private *candidates(id: string, places: string[]): Generator<string> {
    const isOther = (path: string): boolean => inodeAt(path) !== this.memory.place.inode;
    yield* places.filter(isOther);
    const copies = this.attachments().filter(({ memory }) => memory === id);
    const taken = copies.flatMap(({ path, relative: way }) => [path, resolve(this.folder, way)]);
    for (const folder of new Set([...places.map((path) => dirname(path)), this.folder])) {
      const paths = namesIn(folder).flatMap((name) => (name.endsWith(MEMORY_EXTENSION) ? join(folder, name) : []));
      for (const path of paths.sort()) if (!taken.includes(path) && isOther(path)) yield path;
    }
  }

  private fileAt(path: string): ReferenceFile {
    const file = this.files.get(path) ?? new ReferenceFile(path);
    this.files.set(path, file);
    return file;
  }
}

function nameOf(path: string): string {
  return basename(path, MEMORY_EXTENSION);
}
