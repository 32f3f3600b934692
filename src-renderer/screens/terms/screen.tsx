import { type ReactElement, useState } from 'react';
import { type Section, SectionTabs } from '../../components/section-tabs.tsx';
import { useHistoryKeys } from '../../hooks/use-history-keys.ts';
import { useImportsAsTerms } from '../../import/import-provider.tsx';
import { Candidates } from './candidates.tsx';
import { Glossary } from './glossary.tsx';
import './terms.css';

const SECTIONS: Section[] = [
  { id: 'glossary', title: 'Glossary', View: Glossary },
  { id: 'candidates', title: 'Candidates', View: Candidates },
];

export default function TermsScreen(): ReactElement {
  const [current, setCurrent] = useState(SECTIONS[0].id);
  useImportsAsTerms();
  useHistoryKeys();
  return <SectionTabs sections={SECTIONS} current={current} onChange={setCurrent} />;
}
