import { FolderInput, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { SpellingDictionary } from '../../../../src-shared/spelling.ts';
import {
  useDictionaries,
  useImportDictionary,
  useListWord,
  useOwnWords,
  useRemoveDictionary,
} from '../../../api/spelling.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { languageName } from '../../../text/format.ts';

interface Props {
  language: string;
  inUse?: SpellingDictionary | null;
  onClose(): void;
}

export function DictionariesDialog({ language, inUse, onClose }: Props): ReactElement {
  const dictionaries = useDictionaries();
  const words = useOwnWords(language);
  const importing = useImportDictionary(language);
  const removing = useRemoveDictionary();
  const listing = useListWord(language);
  const imported = dictionaries.data?.filter(({ origin }) => origin === 'imported') ?? [];
  const name = languageName(language);
  const actions = (
    <>
      <FileTrigger
        allowsMultiple
        acceptedFileTypes={['.oxt', '.xpi', '.zip', '.aff', '.dic']}
        onSelect={(files) => files?.length && importing.mutate([...files])}
      >
        <Button icon={FolderInput} isPending={importing.isPending}>
          Import a dictionary…
        </Button>
      </FileTrigger>
      <Button type="submit" variant="primary" autoFocus>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`Spelling in ${name}`} onClose={onClose} onSubmit={onClose} actions={actions}>
      {inUse ? (
        <p>
          The dictionary in use is <strong>{inUse.name}</strong>,{' '}
          {inUse.origin === 'system' ? 'from this computer' : 'which you imported'}.
        </p>
      ) : (
        <Notice tone="info">
          There is no {name} dictionary. Exempla finds the Hunspell dictionaries of your system and of LibreOffice. You
          can also import a LibreOffice extension (.oxt), or an .aff file together with its .dic file.
        </Notice>
      )}
      <Failure error={importing.error ?? removing.error ?? listing.error ?? dictionaries.error ?? words.error} />
      {imported.length > 0 && <h3>Imported dictionaries</h3>}
      <ul hidden={imported.length === 0}>
        {imported.map((dictionary) => (
          <li key={dictionary.name} className="row">
            <span className="grow">{dictionary.name}</span>
            <span className="caption">{languageName(dictionary.language)}</span>
            <IconButton icon={X} label={`Remove ${dictionary.name}`} onPress={() => removing.mutate(dictionary.name)} />
          </li>
        ))}
      </ul>
      <h3>Your words</h3>
      {words.data?.length === 0 && <p className="muted">None yet. Add one from the menu of a misspelt word.</p>}
      <ul className="own-words">
        {words.data?.toSorted(new Intl.Collator(language).compare).map((word) => (
          <li key={word} className="row">
            <bdi className="grow" lang={language}>
              {word}
            </bdi>
            <IconButton icon={X} label={`Remove ${word}`} onPress={() => listing.mutate({ word, listed: false })} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
