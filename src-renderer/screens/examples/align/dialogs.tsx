import { type ReactElement, useState } from 'react';
import { DOUBTFUL, isDoubtful, isPair, type StoredPairing } from '../../../../src-shared/pairing.ts';
import { useMemory } from '../../../api/memory.ts';
import { useAdoptPairing, useDiscardPairing } from '../../../api/pairings.ts';
import { CheckField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { countOf } from '../../../text/format.ts';

interface Props {
  pairing: StoredPairing;
  onClose(): void;
}

export function AdoptDialog({ pairing, isSaving, onClose }: Props & { isSaving: boolean }): ReactElement {
  const writable = useMemory().collections.filter(({ readOnly }) => !readOnly);
  const [collection, setCollection] = useState('Aligned');
  const [takesDoubtful, setTakesDoubtful] = useState(false);
  const adopt = useAdoptPairing(pairing.id);
  const pairs = pairing.rows.filter(isPair);
  const doubtful = pairs.filter(isDoubtful).length;
  const count = pairs.length - (takesDoubtful ? 0 : doubtful);
  return (
    <FormDialog
      title="Add to the memory"
      submitLabel={`Add ${countOf(count, 'pair')}`}
      isIncomplete={isSaving || count === 0 || !collection.trim()}
      saving={adopt}
      onSubmit={() => adopt.mutate({ collection, min: takesDoubtful ? 0 : DOUBTFUL }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <TextField
        label="Collection"
        hint="Their matches lose a point, since they were aligned by machine. You can undo this under Imports."
        suggestions={writable.map(({ name }) => ({ value: name }))}
        value={collection}
        onChange={setCollection}
      />
      {doubtful > 0 && (
        <CheckField
          label={`Also the ${countOf(doubtful, 'doubtful pair')} that you have not confirmed`}
          value={takesDoubtful}
          onChange={setTakesDoubtful}
        />
      )}
    </FormDialog>
  );
}

export function DiscardDialog({ pairing, onClose }: Props): ReactElement {
  const discard = useDiscardPairing();
  return (
    <FormDialog
      title={`Discard the alignment of ${pairing.source}?`}
      submitLabel="Discard"
      saving={discard}
      onSubmit={() => discard.mutate(pairing.id)}
      onClose={onClose}
    >
      <p>Your corrections to it are lost. The documents and the memory stay as they are.</p>
    </FormDialog>
  );
}
