import { lazy } from 'react';
import type { Section } from '../../components/section-tabs.tsx';

/** The tabs, in order. A section is a folder whose `section.tsx` exports it by default, and a line here. */
export const SECTIONS: Section[] = [
  { id: 'browse', title: 'Browse', View: lazy(() => import('./browse/section.tsx')) },
  { id: 'audit', title: 'Audit', View: lazy(() => import('./audit/section.tsx')) },
  { id: 'quarantine', title: 'Quarantine', View: lazy(() => import('./quarantine/section.tsx')) },
  { id: 'wording', title: 'Wording', View: lazy(() => import('./wording/section.tsx')) },
  { id: 'align', title: 'Align documents', View: lazy(() => import('./align/section.tsx')) },
  { id: 'mine', title: 'Find pairs', View: lazy(() => import('./mine/section.tsx')) },
  { id: 'collections', title: 'Collections', View: lazy(() => import('./collections/section.tsx')) },
  { id: 'references', title: 'References', View: lazy(() => import('./references/section.tsx')) },
  { id: 'imports', title: 'Imports', View: lazy(() => import('./imports/section.tsx')) },
  { id: 'changes', title: 'Changes', View: lazy(() => import('./changes/section.tsx')) },
  { id: 'bin', title: 'Bin', View: lazy(() => import('./bin/section.tsx')) },
  { id: 'make-up', title: 'Statistics', View: lazy(() => import('./make-up/section.tsx')) },
];
