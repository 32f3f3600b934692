import { type ReactElement, useState } from 'react';
import { SectionTabs } from '../../components/section-tabs.tsx';
import { SECTIONS } from './sections.ts';

export default function ExamplesScreen(): ReactElement {
  const [current, setCurrent] = useState(SECTIONS[0].id);
  return <SectionTabs sections={SECTIONS} current={current} onChange={setCurrent} />;
}
