import { lazy } from 'react';
import type { Section } from '../../components/section-tabs.tsx';

/** The tabs, in order. A section is a folder whose `section.tsx` exports it by default, and a line here. */
export const SECTIONS: Section[] = [
  { id: 'collections', title: 'Collections', View: lazy(() => import('./collections/section.tsx')) },
];
