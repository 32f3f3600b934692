import { type ReactNode, useEffect, useRef, useState } from 'react';
import { MAX_QUERY_LENGTH } from '../../../../src-shared/api/protocol.ts';
import { LANGUAGE_SIDES, type LanguageSide } from '../../../../src-shared/models.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { Chips } from '../../../components/chips.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { languageName } from '../../../text/format.ts';
import { Drawer } from '../aids/drawer.tsx';
import { selectedWords } from '../aids/selection.ts';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { Hits } from './hits.tsx';
import './concordance.css';

const TYPING_PAUSE_MS = 150;

interface Props {
  job: TranslationJob;
  /** Puts text at the target's caret, and the focus there. */
  onInsert(text: string): void;
  /** Gives the focus back to the target. */
  onLeave(): void;
}

/** Shows nothing until the command `concordance`, which searches for the selection. */
export function Concordance({ job, onInsert, onLeave }: Props): ReactNode {
  const languages = facing(job.settings.direction, useMemory().languages);
  const [search, setSearch] = useState<{ text: string; side: LanguageSide }>({ text: '', side: 'source' });
  const settled = useDebounced(search, TYPING_PAUSE_MS);
  /** How often it has been called up since it was closed. */
  const [calls, setCalls] = useState(0);
  const drawer = useRef<HTMLElement>(null);
  useHandlers({
    concordance() {
      setSearch(selectedWords(languages) ?? search);
      setCalls(calls + 1);
    },
  });
  useEffect(() => {
    const field = calls > 0 ? drawer.current?.querySelector('input') : undefined;
    field?.focus();
    field?.select();
  }, [calls]);
  if (calls === 0) return null;

  function close(): void {
    setCalls(0);
    onLeave();
  }
  const tools = (
    <>
      <input
        className="input concordance-field"
        aria-label="Words to look up"
        placeholder={'words, begin*, "these very forms"'}
        lang={languages[search.side]}
        dir="auto"
        spellCheck={false}
        maxLength={MAX_QUERY_LENGTH}
        value={search.text}
        onChange={({ target }) => setSearch({ ...search, text: target.value })}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || !['ArrowDown', 'Enter'].includes(event.key)) return;
          event.preventDefault();
          drawer.current?.querySelector<HTMLElement>('.aid-rows')?.focus();
        }}
      />
      <Chips
        label="Language to search"
        options={LANGUAGE_SIDES.map((id) => ({ id, text: languageName(languages[id]) }))}
        chosen={search.side}
        onChoose={(side) => side && setSearch({ ...search, side })}
      />
      <span className="caption grow concordance-help">↓ to choose a hit, Enter to insert its marked words</span>
    </>
  );
  return (
    <Drawer ref={drawer} title="Concordance" tools={tools} onClose={close}>
      {settled.text.trim() ? (
        <Hits view={job.settings} {...settled} onInsert={onInsert} />
      ) : (
        <p className="muted">Type some words, or select them in a segment, to see how they were translated before.</p>
      )}
    </Drawer>
  );
}
