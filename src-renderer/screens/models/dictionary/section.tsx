import { type ReactElement, useState } from 'react';
import { ListBoxItem } from 'react-aria-components';
import { LANGUAGE_SIDES, type LanguageSide } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { useCompletions } from '../../../api/models.ts';
import { Failure } from '../../../components/feedback.tsx';
import { Choices } from '../../../components/fields.tsx';
import { OnceTrained } from '../../../components/once-trained.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { formatNumber, languageName } from '../../../text/format.ts';
import { SearchList } from '../search-list.tsx';
import { Entry } from './entry.tsx';
import './dictionary.css';

const TYPING_PAUSE_MS = 80;

export default function DictionarySection(): ReactElement {
  return (
    <OnceTrained>
      <Dictionary />
    </OnceTrained>
  );
}

/** Shows the word that was picked, or else the first completion, or else whatever was typed: it may be a phrase. */
function Dictionary(): ReactElement {
  const { languages } = useMemory();
  const [side, setSide] = useState<LanguageSide>('source');
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<{ word: string; among: string }>();
  const { data: found, error } = useCompletions(side, useDebounced(text, TYPING_PAUSE_MS));
  const among = `${found?.side} ${found?.prefix}`;
  const word = picked?.among === among ? picked.word : (found?.words[0]?.word ?? found?.prefix);
  const sides = LANGUAGE_SIDES.map((value) => ({ value, label: languageName(languages[value]) }));
  return (
    <div className="section-split">
      <div className="section-side dictionary-search stack">
        <Choices<LanguageSide> label="Language" options={sides} value={side} onChange={setSide} />
        <SearchList
          label="Word or phrase"
          placeholder="Type its first letters"
          text={text}
          onType={setText}
          listLabel="Words"
          nothing={found && 'No single word starts like this.'}
          selected={word}
          onSelect={(chosen) => setPicked({ word: chosen, among })}
        >
          {found?.words.map(({ word: id, occurrences }) => (
            <ListBoxItem key={id} id={id} textValue={id} className="search-item row">
              <span className="grow">
                <bdi lang={languages[found.side]}>{id}</bdi>
              </span>
              <span className="caption">{formatNumber(occurrences)}</span>
            </ListBoxItem>
          ))}
        </SearchList>
      </div>
      <div className="section-main stack">
        <Failure error={error} />
        {found && word !== undefined && <Entry side={found.side} word={word} />}
      </div>
    </div>
  );
}
