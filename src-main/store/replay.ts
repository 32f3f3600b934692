// What an example would be if one change were undone, or redone. It starts as the first of those that brought its pair
// and still stand: an import, an addition or a rescue from the bin. The standing changes are then made to it again.
import type { StoredExample } from '../../src-shared/browsing.ts';
import type { Metadata } from '../../src-shared/memory.ts';
import type { StoredChange } from './changes.ts';
import type { Connection } from './connection.ts';
import { areEqual, type Field, patched, SIDES, type Version, versionsOf } from './history.ts';
import { mergeMetadata } from './metadata.ts';

/** Later than every revision that there is: the step that is being worked out. */
const NEXT = Number.MAX_SAFE_INTEGER;

/** A change, with each undoing and redoing of it in order. */
interface Course {
  id: number;
  revision: number;
  import: number | null;
  steps: { revision: number; undone: boolean }[];
}

/** One reason for an example to be in the memory. Without a change, as for a confirmation, it stands for good. */
interface Claim {
  change?: Course;
  revision: number;
  /** What the example would have started as. */
  start: Pick<StoredExample, 'collection' | 'import' | 'metadata'>;
  /** What it adds to an example that is there before it. */
  offer?: Metadata;
}

interface ClaimRow {
  example: number;
  import: number | null;
  revision: number | null;
  collection: number;
  metadata: string | null;
  gains: number | null;
}

const CLAIMS = `WITH wanted AS (SELECT value FROM json_each(?))
  SELECT example, import, NULL AS revision, collection, metadata, gains FROM merges WHERE example IN wanted
  UNION ALL SELECT example, NULL, revision, collection, metadata, NULL FROM additions WHERE example IN wanted`;

/** The revision of the step that had undone a change by then, if one had. */
function undoneIn(change: Course | undefined, moment = Infinity): number | undefined {
  const step = change?.steps.findLast(({ revision }) => revision < moment);
  return step?.undone ? step.revision : undefined;
}

function stands({ change }: { change?: Course }, moment?: number): boolean {
  return undoneIn(change, moment) === undefined;
}

/** The first claim that stands or, if none does, the one that stood longest. */
function leading(claims: Claim[], moment?: number): Claim {
  const fall = ({ change }: Claim): number => undoneIn(change, moment) ?? Infinity;
  return claims.reduce((best, claim) => (fall(claim) > fall(best) ? claim : best));
}

export class Replay {
  /** By what was asked for: a revision, or an import. They hold for one revision of the memory. */
  private readonly courses = new Map<string, Course | undefined>();
  private coursesAt = 0;

  constructor(
    private readonly db: Connection,
    private readonly toggled: StoredChange,
    /** The collection that an import's examples go to, given the one that it named. */
    private readonly homeOf: (collection: number) => number,
  ) {}

  /** What the examples become once the step is taken. */
  of(examples: StoredExample[]): StoredExample[] {
    if (this.coursesAt !== this.db.revision()) this.courses.clear();
    this.coursesAt = this.db.revision();
    const versions = versionsOf(this.db, examples);
    const rows = new Map<number, ClaimRow[]>(examples.map(({ id }) => [id, []]));
    for (const row of this.db.all<ClaimRow>(CLAIMS, JSON.stringify([...rows.keys()]))) rows.get(row.example)?.push(row);
    return examples.map((example, n) => this.replayed(example, versions[n], rows.get(example.id) ?? []));
  }

  private replayed(example: StoredExample, versions: Version[], rows: ClaimRow[]): StoredExample {
    const origin = versions[0]?.before ?? example;
    const edits = versions
      .map((version) => ({ ...version, change: this.courseAt(version.revision) }))
      .filter(({ change, revision }) => !change || (change.revision === revision && isEdit(change, rows)));
    const claims = this.claimsOn(origin, rows, edits);
    const first = leading(claims);

    let state: StoredExample = { ...origin, ...first.start };
    const overwritten: Version[] = [];
    const merges = claims.filter((claim) => claim !== first && claim.offer && stands(claim));
    for (const event of [...edits, ...merges].sort((a, b) => a.revision - b.revision)) {
      if ('start' in event)
        state = { ...state, metadata: mergeMetadata(state.metadata, event.offer) ?? state.metadata };
      else if (stands(event)) state = patched(besideOtherSide(state, event, overwritten), event);
      else if (SIDES.every((side) => event.fields.includes(side))) overwritten.push(event);
    }
    if (!stands(first)) state = { ...state, deletedAt: example.deletedAt ?? Date.now() };
    else if (state.deletedAt !== undefined) state = { ...state, deletedAt: example.deletedAt ?? state.deletedAt };

    const isToggled = ({ change }: { change?: Course }): boolean => change?.id === this.toggled.id;
    const fields = edits.filter(isToggled).flatMap((edit) => edit.fields);
    return withParts(example, state, fields, claims.some(isToggled));
  }

  /** In the order in which they came. */
  private claimsOn(origin: StoredExample, rows: ClaimRow[], edits: (Version & { change?: Course })[]): Claim[] {
    const { metadata } = origin;
    const made = rows.find((row) => row.revision !== null && row.metadata === null)?.revision;
    const collection = origin.import ? this.homeOf(origin.collection) : origin.collection;
    const maker = origin.import ? this.course('import', origin.import) : made ? this.courseAt(made) : undefined;
    const claims: Claim[] = [{ change: maker, revision: -1, start: { collection, import: origin.import, metadata } }];

    for (const row of rows) {
      const given: Metadata | undefined = row.metadata === null ? undefined : JSON.parse(row.metadata);
      if (row.import !== null) {
        const change = this.course('import', row.import);
        // An import that is still under way is no change yet.
        if (!change) continue;
        const start = { collection: this.homeOf(row.collection), import: row.import, metadata: given ?? metadata };
        claims.push({ change, revision: change.revision, start, offer: row.gains === null ? undefined : given });
      } else if (given && row.revision) {
        const start = { collection: row.collection, import: undefined, metadata: given };
        claims.push({ change: this.courseAt(row.revision), revision: row.revision, start });
      }
    }
    // To restore an example that nothing else keeps is to keep it, as it lay in the bin.
    for (const { change, revision, fields, after } of edits) {
      if (!fields.includes('deletedAt') || after.deletedAt !== undefined) continue;
      const last = leading(
        claims.filter((claim) => claim.revision < revision),
        revision,
      );
      if (!stands(last, revision)) claims.push({ change, revision, start: last.start });
    }
    return claims.sort((a, b) => a.revision - b.revision);
  }

  /** The change that a revision made, undid or redid. */
  private courseAt(revision: number): Course | undefined {
    return this.course('revision', revision);
  }

  private course(by: 'revision' | 'import', value: number): Course | undefined {
    const key = by + value;
    if (this.courses.has(key)) return this.courses.get(key);
    const sql = `SELECT id, revision, import FROM changes
      WHERE id = (SELECT coalesce(original, id) FROM changes WHERE ${by} = ? ORDER BY id)`;
    const course = this.db.get<Course>(sql, value);
    if (course) {
      course.steps = this.db.all('SELECT revision, undone FROM changes WHERE original = ? ORDER BY id', course.id);
      if (course.id === this.toggled.id) course.steps.push({ revision: NEXT, undone: !this.toggled.undone });
    }
    this.courses.set(key, course);
    return course;
  }
}

/** What an import merged is worked out anew from its claim. Format 1 kept only the outcome, which counts as an edit. */
function isEdit(change: Course, rows: ClaimRow[]): boolean {
  return change.import === null || rows.some((row) => row.import === change.import && row.metadata === null);
}

/**
 * A side that was written beside a side from an undone change of both, such as a swap, keeps that company. Otherwise
 * the two would not translate each other.
 */
function besideOtherSide(state: StoredExample, { fields, before }: Version, undone: Version[]): StoredExample {
  const other = SIDES.find((side) => !fields.includes(side));
  if (!other || !SIDES.some((side) => fields.includes(side))) return state;
  return undone.some(({ after }) => areEqual(after[other], before[other]))
    ? { ...state, [other]: before[other] }
    : state;
}

/** Takes from the replay only the parts that the change has to do with. Format 1 may have left others out of step. */
function withParts(example: StoredExample, replayed: StoredExample, fields: Field[], isClaim: boolean): StoredExample {
  const from = (isConcerned: boolean): StoredExample => (isConcerned ? replayed : example);
  const text = from(SIDES.some((side) => fields.includes(side)));
  return {
    id: example.id,
    source: text.source,
    target: text.target,
    import: from(isClaim).import,
    collection: from(isClaim || fields.includes('collection')).collection,
    deletedAt: from(isClaim || fields.includes('deletedAt')).deletedAt,
    metadata: from(isClaim || fields.some((field) => field !== 'collection' && field !== 'deletedAt')).metadata,
  };
}
