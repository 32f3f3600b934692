import { type ComponentType, lazy } from 'react';
import TranslateScreen from './translate/screen.tsx';

export interface Screen {
  /** Its address is `#/id`. */
  id: string;
  title: string;
  View: ComponentType;
}

/** The navigation, in order. A screen is a folder whose `screen.tsx` exports it by default, and a line here. */
export const SCREENS: Screen[] = [
  // The app opens on it, and React would hold a lazy screen back for 300 ms.
  { id: 'translate', title: 'Translate', View: TranslateScreen },
  { id: 'compare', title: 'Compare', View: lazy(() => import('./compare/screen.tsx')) },
  { id: 'evaluate', title: 'Evaluate', View: lazy(() => import('./evaluate/screen.tsx')) },
  { id: 'examples', title: 'Examples', View: lazy(() => import('./examples/screen.tsx')) },
  { id: 'terms', title: 'Terms', View: lazy(() => import('./terms/screen.tsx')) },
  { id: 'models', title: 'Models', View: lazy(() => import('./models/screen.tsx')) },
];
