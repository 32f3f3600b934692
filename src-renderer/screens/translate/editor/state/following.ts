import { sameSegment } from '../../../../../src-shared/segment.ts';
import {
  asidesWithout,
  changeBetween,
  isAt,
  type JobNews,
  type SegmentChange,
  sameTranslation,
  stretchOf,
} from '../../../../../src-shared/segment-change.ts';
import { isBlank, type JobSegment } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
import type { Session } from './session.ts';

/** Shows in a session what other windows, pre-translation and the server itself have made of the job. */
export class Follower {
  /** What pre-translation has filled, until it has ended and becomes one step to undo. */
  private readonly filled = new Map<number, [before: JobSegment, after: JobSegment]>();

  /** Rises whenever a document is seen to have taken another version. */
  updates = 0;

  /** The session shows all that was stored up to `version`. `undecided` counts the findings of the job's reviews. */
  constructor(
    private readonly session: Session,
    private version: number | undefined,
    public undecided?: number,
  ) {}

  /** For when the session has shown something that the server then refused. */
  startOver(): void {
    this.version = undefined;
    void this.session.outbox.follow();
  }

  /** The outbox calls it while it is empty, so the answer holds all that was done here before. */
  async catchUp(): Promise<void> {
    const { segments, backend } = this.session;
    const { ids, changes: askedAt } = segments;
    const { version: since } = this;
    let news = await backend.news(since);
    this.undecided = news.undecided;
    const isRecut = news.count !== ids.length || !news.changed.every((segment) => segments.holds(segment));
    if (isRecut && since !== undefined) news = await backend.news();
    // A split or a join that was undone meanwhile has yet to be sent.
    if (segments.ids !== ids || news.count === 0) return;
    const isAhead = (segment: JobSegment): boolean =>
      segments.holds(segment) && this.session.isTouched(segment.id, askedAt);
    const known = news.changed.filter((segment) => !isAhead(segment));
    // What was passed over is asked for again.
    if (known.length === news.changed.length) this.version = news.version;
    this.take(known, news, isRecut);
  }

  /** Ends once all that a pre-translation did is on show, and can be undone. */
  async takePretranslation(): Promise<void> {
    const { segments, outbox, history } = this.session;
    if (!(await outbox.follow())) return;
    const pairs = [...this.filled.values()].filter(
      ([, after]) => segments.holds(after) && sameTranslation(segments.get(after.id), after),
    );
    this.filled.clear();
    if (pairs.length === 0) return;
    history.record({
      before: pairs.map(([before]) => before),
      after: pairs.map(([, after]) => after),
      label: 'the pre-translation',
    });
  }

  private take(known: JobSegment[], news: JobNews, isRecut: boolean): void {
    const { session } = this;
    const { segments, active } = session;
    const pretranslated = new Set(news.pretranslated);
    let contested: JobSegment | undefined;
    for (const segment of known) {
      const old = segments.has(segment.id) ? segments.get(segment.id) : undefined;
      if (asidesWithout(segment.asides, old?.asides).length > 0) contested ??= segment;
      if (!old || !segments.holds(segment)) continue;
      const isCorrected = !sameSegment(old.source, segment.source);
      if (!isCorrected && !changeBetween(old, segment)) continue;
      // The field of the active segment is made anew if its source is another object.
      segments.put(isCorrected ? segment : { ...segment, source: old.source });
      const wasOpen = isBlank(old.target) || old.status === 'untranslated';
      if (wasOpen && pretranslated.has(segment.id)) {
        this.filled.set(segment.id, [
          { ...segment, target: old.target, status: old.status, origin: old.origin, match: old.match },
          segment,
        ]);
      }
    }
    if (isRecut) {
      // In another version of a document, no segment has the id that it had.
      const kept = new Set(news.changed.flatMap(({ id, document }) => (segments.has(id) ? document : [])));
      const updated = news.documents?.filter(({ id, version }) => version && !kept.has(id)) ?? [];
      for (const { id } of updated) session.history.forget(id);
      this.updates += updated.length;
      segments.reset(news.changed.map((segment) => (segments.holds(segment) ? segments.get(segment.id) : segment)));
      const upTo = news.changed.findLast(
        ({ document, unit, start }) => (document - active.document || unit - active.unit || start - active.start) <= 0,
      );
      session.activeId = (upTo ?? news.changed[0]).id;
      const own = updated.find(({ id }) => id === active.document);
      if (own) {
        const distance = ({ unit }: JobSegment): number => Math.abs(unit - active.unit);
        const alike = news.changed.filter((one) => one.document === own.id && sameSegment(one.source, active.source));
        session.activeId = alike.sort((a, b) => distance(a) - distance(b))[0]?.id ?? session.activeId;
        session.notify({ message: `${own.name} is at version ${own.version}.` });
      } else if (session.active.document === active.document && !isAt(session.active, stretchOf(active))) {
        session.notify({ message: 'The paragraph that you were in has been cut anew.' });
      }
    }
    if (contested) this.tellOf(contested);
  }

  private tellOf({ id }: JobSegment): void {
    const { session } = this;
    session.notify({
      message: `Segment ${session.segments.numberOf(id)} was changed in two windows at once. The other translation is kept beside it.`,
      action: { label: 'Show it', run: () => session.segments.has(id) && session.activate(id) },
    });
  }
}

/** Saves changes. Those to a document that the job no longer has would be refused for ever, so they go back to the user. */
export async function saveWhatRemains({ backend, notify, outbox }: Session, changes: SegmentChange[]): Promise<void> {
  try {
    await backend.save(changes);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    const documents = new Set((await backend.news()).changed.map(({ document }) => document));
    const isOrphan = ({ seen }: SegmentChange): boolean => seen !== undefined && !documents.has(seen.document);
    if (!changes.some(isOrphan)) throw error;
    await backend.save(changes.filter((change) => !isOrphan(change)));
    const typed = changes.filter((change) => isOrphan(change) && !change.kind);
    const text = typed
      .flatMap(({ target, note }) => [target?.text, note])
      .filter(Boolean)
      .join('\n');
    if (text) {
      notify({
        message: `The document was removed in another window, so this has no segment to go into: ${text}`,
        action: { label: 'Copy it', run: () => void navigator.clipboard.writeText(text) },
      });
    }
    void outbox.follow();
  }
}
