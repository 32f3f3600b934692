import { lazy } from 'react';
import type { Section } from '../../components/section-tabs.tsx';

/** The tabs, in order. A section is a folder whose `section.tsx` exports it by default, and a line here. */
export const SECTIONS: Section[] = [
  { id: 'training', title: 'Training', View: lazy(() => import('./training/section.tsx')) },
  { id: 'dictionary', title: 'Dictionary', View: lazy(() => import('./dictionary/section.tsx')) },
  { id: 'alignment', title: 'Alignment', View: lazy(() => import('./alignment/section.tsx')) },
  { id: 'categories', title: 'Categories', View: lazy(() => import('./categories/section.tsx')) },
];
