import { createContext, use } from 'react';
import type { ExampleQuery } from '../../../src-shared/browsing.ts';

interface Navigation {
  /** What the Browse section lists. */
  query: ExampleQuery;
  /** Goes to the Browse section, with this query. */
  browse(query: ExampleQuery): void;
}

export const NavigationContext = createContext<Navigation>({ query: {}, browse() {} });

export function useNavigation(): Navigation {
  return use(NavigationContext);
}
