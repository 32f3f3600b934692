import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  onSubmit(): void;
  children: ReactNode;
}

/** The panel beside a review, which starts the activity that fills it. */
export function SideForm({ label, onSubmit, children }: Props): ReactElement {
  return (
    <form
      className="section-side stack"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
