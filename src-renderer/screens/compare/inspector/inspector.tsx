import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { EngineName } from '../../../../src-shared/suggestion.ts';
import { useMatches, useSuggestions } from '../../../api/suggestions.ts';
import { useCiting, useHeldWhileEditing } from '../../../components/provenance/citing.ts';
import { ExampleRow } from '../../../components/provenance/example-row.tsx';
import { Legend } from '../../../components/provenance/legend.tsx';
import { findPiece } from '../../../components/provenance/piece-place.ts';
import { Why } from '../../../components/provenance/why.tsx';
import { ENGINES } from '../../../text/engines.ts';
import { type Place, type Tab as TabName, useAttention } from '../attention.ts';
import type { Line } from '../lines.ts';
import { Alternatives } from './alternatives.tsx';
import { FeatureShares } from './feature-shares.tsx';
import '../../../components/inspector.css';
import './inspector.css';

export const INSPECTOR_ID = 'inspector';

const HINT = (
  <p className="inspector-hint muted">
    Point at a piece of a translation, or reach it with <kbd>Tab</kbd> and <kbd>←</kbd> <kbd>→</kbd>, to see where it
    came from. A click keeps it here.
  </p>
);

const DIFFERS = (
  <li title="Words on which a column and the last one disagree.">
    <mark className="differs">Differs</mark>
  </li>
);

/** Explains the translation or the piece that the user is looking at. */
export function Inspector({ lines, engines }: { lines: Line[]; engines: EngineName[] }): ReactElement {
  const { shown } = useAttention();
  const line = lines.find(({ number }) => number === shown?.line);
  return (
    <section id={INSPECTOR_ID} className="inspector" aria-label="Explanation" tabIndex={-1}>
      {!shown || !line || !engines.includes(shown.engine) ? (
        <Plain title="Why this translation">{HINT}</Plain>
      ) : shown.engine === 'tm' ? (
        <Matches key={line.number} line={line} />
      ) : (
        <SuggestionTabs key={`${line.number} ${shown.engine}`} line={line} place={shown} />
      )}
    </section>
  );
}

function Plain({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <div className="inspector-head row">
        <h2 className="grow">{title}</h2>
        <Legend>{DIFFERS}</Legend>
      </div>
      <div className="inspector-body">{children}</div>
    </>
  );
}

function Matches({ line }: { line: Line }): ReactElement {
  const data = useHeldWhileEditing(useMatches(line.text, useCiting().view).data);
  return (
    <Plain title={`Matches for line ${line.number}`}>
      <ol aria-label="Matches">
        {data?.matches.map((match) => (
          <ExampleRow key={match.id} example={match} match={{ score: match.score, input: data.source }} />
        ))}
      </ol>
    </Plain>
  );
}

function SuggestionTabs({ line, place }: { line: Line; place: Place }): ReactElement {
  const { tab, showTab } = useAttention();
  const suggestion = useHeldWhileEditing(useSuggestions(line.text, [place.engine], 0, useCiting().view)[0].data);
  const title = `${ENGINES[place.engine].label}, line ${line.number}`;
  if (!suggestion) return <Plain title={title}>{HINT}</Plain>;
  const span = suggestion.spans[findPiece(suggestion.spans, place.piece)];
  return (
    <Tabs className="inspector-tabs" selectedKey={tab} onSelectionChange={(key) => showTab(key as TabName)}>
      <div className="inspector-head row">
        <h2>{title}</h2>
        <TabList className="grow" aria-label="Explanation">
          <Tab id="why">Why</Tab>
          <Tab id="alternatives">Alternatives</Tab>
          <Tab id="score">Score</Tab>
        </TabList>
        <Legend>{DIFFERS}</Legend>
      </div>
      <TabPanel id="why" className="inspector-body">
        {span ? <Why source={suggestion.source} span={span} /> : HINT}
      </TabPanel>
      <TabPanel id="alternatives" className="inspector-body">
        <Alternatives line={line} engine={place.engine} />
      </TabPanel>
      <TabPanel id="score" className="inspector-body">
        <FeatureShares translation={suggestion} />
      </TabPanel>
    </Tabs>
  );
}
