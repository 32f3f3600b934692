import { Activity, type ComponentType, type ReactElement, Suspense, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import './section-tabs.css';

export interface Section {
  id: string;
  title: string;
  /** Fills the screen below the tabs, and scrolls by itself. */
  View: ComponentType;
}

interface Props {
  sections: Section[];
  current: string;
  onChange(id: string): void;
}

/** A screen in sections. Each is loaded on its first visit, and keeps its state while another is shown. */
export function SectionTabs({ sections, current, onChange }: Props): ReactElement {
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  return (
    <Tabs className="sections" selectedKey={current} onSelectionChange={(id) => onChange(String(id))}>
      <TabList className="section-tabs row" aria-label="Sections">
        {sections.map(({ id, title }) => (
          <Tab key={id} id={id} className="section-tab">
            {title}
          </Tab>
        ))}
      </TabList>
      {sections.map(({ id, View }) => (
        <TabPanel key={id} id={id} className="section-panel" shouldForceMount>
          <Activity mode={id === current ? 'visible' : 'hidden'}>
            <Suspense>{visited.includes(id) && <View />}</Suspense>
          </Activity>
        </TabPanel>
      ))}
    </Tabs>
  );
}
