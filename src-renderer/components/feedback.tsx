import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Progress } from '../../src-shared/progress.ts';
import './feedback.css';

const NOTICE_ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleAlert };

export function Notice({ tone, children }: { tone: keyof typeof NOTICE_ICONS; children: ReactNode }): ReactElement {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

/** An engine's warnings, in one notice. */
export function Warnings({ warnings = [] }: { warnings?: string[] }): ReactNode {
  return warnings.length > 0 && <Notice tone="warning">{[...new Set(warnings)].join(' ')}</Notice>;
}

/** The message of a failed query or mutation, if there is one. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

/** Says what would be here, and how to get it. */
export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state stack">
      <span className="empty-state-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Waiting({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className="waiting row muted">
      <LoaderCircle />
      {children}
    </span>
  );
}

/** A stage's name over a bar, which only slides to and fro while the amount of work is unknown. */
export function ProgressMeter({ label, progress }: { label: string; progress?: Progress }): ReactElement {
  const share = progress?.total ? progress.done / progress.total : undefined;
  return (
    <ProgressBar
      className="progress"
      aria-label={label}
      value={share}
      maxValue={1}
      isIndeterminate={share === undefined}
    >
      <span className="progress-stage">
        {progress && !label.startsWith(progress.stage) ? `${label}: ${progress.stage.toLowerCase()}` : label}
      </span>
      <span className="progress-track">
        <span className="progress-fill" style={{ width: `${100 * (share ?? 0.25)}%` }} />
      </span>
    </ProgressBar>
  );
}
