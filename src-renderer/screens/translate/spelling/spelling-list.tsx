import { BookA } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import type { Range } from '../../../../src-shared/segment.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useKeepWord } from '../../../api/qa.ts';
import { IconButton } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { languageName } from '../../../text/format.ts';
import { useCommands, useHandlers } from '../editor/keys/use-commands.ts';
import { Corrections } from './corrections.tsx';
import { DictionariesDialog } from './dictionaries-dialog.tsx';
import type { Spelling } from './use-spelling.ts';
import '../aids/aids.css';
import './spelling.css';

interface Props {
  job: TranslationJob;
  /** From `useSpelling`, whose ranges the editor underlines. */
  spelling: Spelling;
  /** Puts text in place of a range of the target. */
  onReplace(range: Range, text: string): void;
  /** Gives the focus back to the target. */
  onLeave(): void;
}

/** The active segment's misspelt words, each with a menu. It handles the commands `spelling` and `dictionaries`. */
export function SpellingList({ job, spelling, onReplace, onLeave }: Props): ReactElement {
  const { misspellings, dictionary, error } = spelling;
  const language = facing(job.settings.direction, useMemory().languages).target;
  const { keyLabel } = useCommands();
  const listing = useKeepWord(job);
  const [isManaging, setManaging] = useState(false);
  /** Where the word starts whose menu is open, or was left last without a choice. */
  const [menu, setMenu] = useState({ start: -1, isOpen: false });
  const next = misspellings.find(({ start }) => start > menu.start) ?? misspellings[0];
  useHandlers({
    spelling: () => (dictionary === null ? setManaging(true) : next && setMenu({ start: next.start, isOpen: true })),
    dictionaries: () => setManaging(true),
  });
  function toggleMenu(start: number, isOpen: boolean): void {
    setMenu({ start, isOpen });
    if (!isOpen) requestAnimationFrame(onLeave);
  }

  return (
    <section className="aid" aria-label="Spelling">
      <div className="row">
        <h2 className="caption grow">Spelling</h2>
        <IconButton icon={BookA} label="Dictionaries and your words" onPress={() => setManaging(true)} />
      </div>
      <Failure error={error ?? listing.error} />
      {dictionary === null && (
        <p className="muted">
          There is no {languageName(language)} dictionary on this computer.
          <Button className="aid-word" onPress={() => setManaging(true)}>
            Add one…
          </Button>
        </p>
      )}
      {dictionary && misspellings.length === 0 && (
        <p className="muted">No misspelling, by the dictionary {dictionary.name}.</p>
      )}
      <div className="misspellings">
        {misspellings.map(({ word, ...range }) => (
          <MenuTrigger
            key={range.start}
            isOpen={menu.isOpen && menu.start === range.start}
            onOpenChange={(isOpen) => toggleMenu(range.start, isOpen)}
          >
            <Button className="aid-word">
              <bdi className="misspelt" lang={language}>
                {word}
              </bdi>{' '}
              {range.start === next.start && <kbd>{keyLabel('spelling')}</kbd>}
            </Button>
            {menu.isOpen && menu.start === range.start && (
              <Corrections
                word={word}
                view={job.settings}
                onChoose={(text) => onReplace(range, text)}
                onKeep={() => listing.mutate(word)}
              />
            )}
          </MenuTrigger>
        ))}
      </div>
      {isManaging && <DictionariesDialog language={language} inUse={dictionary} onClose={() => setManaging(false)} />}
    </section>
  );
}
