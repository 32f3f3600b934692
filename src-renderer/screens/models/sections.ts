import type { ComponentType } from 'react';

export interface Section {
  id: string;
  title: string;
  /** Fills the screen below the tabs, and scrolls by itself. */
  View: ComponentType;
}

/** The tabs, in order. A section is a folder whose `section.tsx` exports it by default, and a line here. */
export const SECTIONS: Section[] = [
  // { id: 'name', title: 'Name', View: lazy(() => import('./name/section.tsx')) },
];
