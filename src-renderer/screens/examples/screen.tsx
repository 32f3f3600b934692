import { type ReactElement, useState } from 'react';
import type { ExampleQuery } from '../../../src-shared/browsing.ts';
import { SectionTabs } from '../../components/section-tabs.tsx';
import { useHistoryKeys } from '../../hooks/use-history-keys.ts';
import { NavigationContext } from './navigation.ts';
import { SECTIONS } from './sections.ts';
import './examples.css';

export default function ExamplesScreen(): ReactElement {
  const [current, setCurrent] = useState(SECTIONS[0].id);
  const [query, setQuery] = useState<ExampleQuery>({});
  // An alignment under review is no part of the memory yet, and has an undo of its own.
  useHistoryKeys(current !== 'align');
  function browse(wanted: ExampleQuery): void {
    setQuery(wanted);
    setCurrent('browse');
  }
  return (
    <NavigationContext value={{ query, browse }}>
      <SectionTabs sections={SECTIONS} current={current} onChange={setCurrent} />
    </NavigationContext>
  );
}
