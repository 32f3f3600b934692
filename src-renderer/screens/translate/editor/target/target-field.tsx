import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { MAX_SEGMENT_LENGTH } from '../../../../../src-shared/segment.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import { formatNumber, writingDirection } from '../../../../text/format.ts';
import { useEditor } from '../context.ts';
import { redo, undo } from '../state/undoing.ts';
import { TargetView } from './target-view.ts';

/** The active segment's target. While it is shown it is the session's `field`. */
export function TargetField({ segment: { id, source, locked } }: { segment: JobSegment }): ReactElement {
  const { session, languages } = useEditor();
  const holder = useRef<HTMLDivElement>(null);
  const language = languages.target;

  useLayoutEffect(() => {
    const field = new TargetView(holder.current as HTMLElement, {
      source,
      target: session.segments.get(id).target,
      isLocked: locked,
      attributes: {
        class: 'segment',
        role: 'textbox',
        tabindex: '0',
        'aria-label': `Target of segment ${session.segments.numberOf(id)}`,
        'aria-describedby': `source-${id}`,
        'aria-multiline': 'true',
        'aria-readonly': `${locked}`,
        lang: language,
        dir: writingDirection(language),
        spellcheck: 'false',
      },
      onChange(changed, isTyped, provenance) {
        const segment = session.edited(id, changed, provenance);
        if (!isTyped) return session.change([segment]);
        session.type(segment, performance.now());
        // All that follows from a keystroke waits until it is painted.
        requestAnimationFrame(() => setTimeout(() => session.emit()));
      },
      onFocus() {
        session.wantsFocus = true;
      },
      onHistory: (way) => (way === 'historyUndo' ? undo : redo)(session),
      onLeave: (step) => session.step(step),
      onTooLong: () =>
        session.notify({ message: `A segment can have at most ${formatNumber(MAX_SEGMENT_LENGTH)} characters.` }),
    });
    session.field = field;
    if (session.wantsFocus && !document.querySelector('[role="dialog"]')) field.focus();
    session.emit();
    const unsubscribe = session.subscribe(
      () => session.segments.has(id) && field.show(session.segments.get(id).target),
    );
    return () => {
      unsubscribe();
      if (session.field === field) session.field = undefined;
      field.destroy();
    };
  }, [session, id, source, locked, language]);

  return <div ref={holder} className="target-field" />;
}
