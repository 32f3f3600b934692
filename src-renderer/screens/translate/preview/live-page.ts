import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { isBlank } from '../../../../src-shared/translation-job.ts';
import type { Session } from '../editor/state/session.ts';
import { type Place, placesIn } from './places.ts';

/** A document in the frame, which shows each segment's target, or its source while it has none. */
export class LivePage {
  private readonly places: Place[];
  private readonly ids = new WeakMap<EventTarget, number>();
  /** What each place shows. */
  private readonly shown: (Segment | undefined)[] = [];
  private active?: { id: number; elements: HTMLElement[] };

  /** It fills the page in before it puts it into `paper`, so that the page is laid out once. */
  constructor(
    private readonly paper: Document,
    page: Element,
    private readonly session: Session,
    private readonly languages: LanguagePair,
  ) {
    const { segments } = session;
    this.places = placesIn(paper, page, (id) => (segments.has(id) ? segments.get(id).source.tags : []));
    for (const { id, element } of this.places) this.ids.set(element, id);
    this.fill();
    paper.documentElement.replaceWith(page);
    this.follow();
  }

  update(): void {
    this.fill();
    this.follow();
  }

  /** The segment that an event happened in. */
  segmentAt(event: Event): number | undefined {
    const ids = event.composedPath().map((target) => this.ids.get(target));
    return ids.find((id) => id !== undefined && this.session.segments.has(id));
  }

  private fill(): void {
    const { segments } = this.session;
    for (const [at, { id, element, show }] of this.places.entries()) {
      if (!segments.has(id)) continue;
      const { source, target } = segments.get(id);
      const text = isBlank(target) ? source : target;
      if (text === this.shown[at]) continue;
      this.shown[at] = text;
      show(text);
      element.lang = this.languages[isBlank(target) ? 'source' : 'target'];
      element.toggleAttribute('data-untranslated', isBlank(target));
    }
  }

  /** The user may scroll away, until another segment becomes the active one. */
  private follow(): void {
    const { activeId } = this.session;
    if (activeId === this.active?.id) return;
    for (const element of this.active?.elements ?? []) element.removeAttribute('aria-current');
    const elements = this.places.flatMap(({ id, element }) => (id === activeId ? element : []));
    for (const element of elements) element.setAttribute('aria-current', 'true');
    this.active = { id: activeId, elements };
    const height = this.paper.defaultView?.innerHeight ?? 0;
    const isInSight = (element: Element): boolean => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= height;
    };
    if (!elements.some(isInSight)) elements[0]?.scrollIntoView({ block: 'center', behavior: 'instant' });
  }
}
