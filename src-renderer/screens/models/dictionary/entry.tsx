import { SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { DictionaryEntry, Finding, LanguageSide } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { useEntry } from '../../../api/models.ts';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { countOf, languageName } from '../../../text/format.ts';
import { Bars } from './bars.tsx';
import { FindingExamples } from './finding-examples.tsx';

type TableName = 'translations' | 'fertilities' | 'renderings';

const TABLES: { name: TableName; title: string; hint: string }[] = [
  { name: 'translations', title: 'Translations', hint: 'word by word, t(f | e)' },
  { name: 'fertilities', title: 'Fertility', hint: 'how many words it yields, n(φ | e)' },
  { name: 'renderings', title: 'Renderings', hint: 'all of its words together' },
];

export function Entry({ side, word }: { side: LanguageSide; word: string }): ReactNode {
  const { languages } = useMemory();
  const { data: entry, error } = useEntry(side, word);
  if (error || !entry) return <Failure error={error} />;
  if (entry.occurrences > 0) return <Tables key={`${entry.side} ${entry.word}`} entry={entry} />;
  return (
    <EmptyState icon={SearchX} title="No example has this">
      <p>
        “<bdi>{entry.word}</bdi>” is not on the {languageName(languages[entry.side])} side of the collections in use.
        Try fewer letters, or the other language.
      </p>
    </EmptyState>
  );
}

function Tables({ entry }: { entry: DictionaryEntry }): ReactElement {
  const { languages } = useMemory();
  const [picked, setPicked] = useState<{ table: TableName; label?: string }>();
  const table = picked?.table ?? 'translations';
  const finding = entry[table].find(({ label }) => label === picked?.label) ?? entry[table][0];
  const otherLanguage = languages[entry.side === 'source' ? 'target' : 'source'];
  const named = (name: TableName, { label }: Finding): ReactNode => {
    if (name === 'fertilities') return countOf(Number(label), 'word');
    return label ? <bdi lang={otherLanguage}>{label}</bdi> : <em>no word</em>;
  };
  return (
    <>
      <div className="entry-head row">
        <h2>
          <bdi lang={languages[entry.side]}>{entry.word}</bdi>
        </h2>
        <span className="muted">
          {entry.sampled && 'a sample of '}
          {countOf(entry.occurrences, 'occurrence')}
        </span>
      </div>
      <div className="entry-tables">
        {TABLES.map(({ name, ...heading }) => (
          <Bars
            key={name}
            {...heading}
            findings={name === 'fertilities' ? entry[name].toSorted((a, b) => +a.label - +b.label) : entry[name]}
            nameOf={(row) => named(name, row)}
            selected={name === table ? finding : undefined}
            onSelect={(row) => setPicked({ table: name, label: row?.label })}
          />
        ))}
      </div>
      <FindingExamples finding={finding}>
        Examples of <bdi lang={languages[entry.side]}>{entry.word}</bdi> → {named(table, finding)}
      </FindingExamples>
    </>
  );
}
