import { createContext, use } from 'react';

interface Navigation {
  /** The id of the example in the Alignment section. */
  example?: number;
  /** Goes to the Alignment section, with this example. */
  showAlignment(example: number): void;
}

export const NavigationContext = createContext<Navigation>({ showAlignment() {} });

export function useNavigation(): Navigation {
  return use(NavigationContext);
}
