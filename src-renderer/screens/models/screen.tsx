import { Activity, type ReactElement, Suspense, useState } from 'react';
import { type Key, Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { NavigationContext } from './navigation.ts';
import { SECTIONS } from './sections.ts';
import './models.css';

/** A section is loaded on its first visit, and keeps its state while another is shown. */
export default function ModelsScreen(): ReactElement {
  const [current, setCurrent] = useState<Key>(SECTIONS[0].id);
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  const [example, setExample] = useState<number>();
  function showAlignment(id: number): void {
    setExample(id);
    setCurrent('alignment');
  }
  return (
    <NavigationContext value={{ example, showAlignment }}>
      <Tabs className="models" selectedKey={current} onSelectionChange={setCurrent}>
        <TabList className="models-tabs row" aria-label="Sections">
          {SECTIONS.map(({ id, title }) => (
            <Tab key={id} id={id} className="models-tab">
              {title}
            </Tab>
          ))}
        </TabList>
        {SECTIONS.map(({ id, View }) => (
          <TabPanel key={id} id={id} className="models-section" shouldForceMount>
            <Activity mode={id === current ? 'visible' : 'hidden'}>
              <Suspense>{visited.includes(id) && <View />}</Suspense>
            </Activity>
          </TabPanel>
        ))}
      </Tabs>
    </NavigationContext>
  );
}
