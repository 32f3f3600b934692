import { type ReactElement, useState } from 'react';
import { SectionTabs } from '../../components/section-tabs.tsx';
import { NavigationContext } from './navigation.ts';
import { SECTIONS } from './sections.ts';
import './models.css';

export default function ModelsScreen(): ReactElement {
  const [current, setCurrent] = useState(SECTIONS[0].id);
  const [example, setExample] = useState<number>();
  function showAlignment(id: number): void {
    setExample(id);
    setCurrent('alignment');
  }
  return (
    <NavigationContext value={{ example, showAlignment }}>
      <SectionTabs sections={SECTIONS} current={current} onChange={setCurrent} />
    </NavigationContext>
  );
}
