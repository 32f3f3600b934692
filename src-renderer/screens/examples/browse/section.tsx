import type { ReactElement } from 'react';
import { useNavigation } from '../navigation.ts';
import { Browser } from './browser.tsx';

export default function BrowseSection(): ReactElement {
  const { query, browse } = useNavigation();
  return <Browser query={query} onQuery={browse} />;
}
