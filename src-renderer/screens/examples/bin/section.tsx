import { type ReactElement, useState } from 'react';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import { Browser } from '../browse/browser.tsx';

export default function BinSection(): ReactElement {
  const [query, setQuery] = useState<ExampleQuery>({ inBin: true });
  return <Browser query={query} onQuery={setQuery} />;
}
