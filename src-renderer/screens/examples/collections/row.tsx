import { List, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CollectionEdit } from '../../../../src-shared/api/example-schemas.ts';
import type { Collection } from '../../../../src-shared/memory.ts';
import { IconButton } from '../../../components/button.tsx';
import { formatNumber } from '../../../text/format.ts';
import { useNavigation } from '../navigation.ts';
import { PenaltyField } from '../penalty-field.tsx';

interface Props {
  collection: Collection;
  size?: number;
  onEdit(change: CollectionEdit): void;
  onRename(): void;
  onDelete(): void;
}

export function CollectionRow({ collection, size, onEdit, onRename, onDelete }: Props): ReactElement {
  const { id, name, enabled, penalty, readOnly, receiving } = collection;
  const { browse } = useNavigation();
  return (
    <tr className={enabled ? undefined : 'muted'}>
      <th scope="row">{name}</th>
      <td className="number">{size !== undefined && formatNumber(size)}</td>
      <td className="centred">
        <input
          type="checkbox"
          aria-label={`${name}: switched on`}
          checked={enabled}
          onChange={() => onEdit({ enabled: !enabled })}
        />
      </td>
      <td>
        <PenaltyField name={name} value={penalty} onChange={(points) => onEdit({ penalty: points })} />
      </td>
      <td className="centred">
        <input
          type="checkbox"
          aria-label={`${name}: read-only`}
          checked={readOnly}
          onChange={() => onEdit({ readOnly: !readOnly })}
        />
      </td>
      <td className="centred">
        <input
          type="radio"
          aria-label={`${name}: receives confirmations`}
          checked={receiving}
          disabled={readOnly}
          onChange={() => onEdit({ receiving: true })}
        />
      </td>
      <td>
        <div className="row">
          <IconButton icon={List} label={`Browse ${name}`} onPress={() => browse({ collection: id })} />
          <IconButton icon={Pencil} label={`Rename ${name}`} onPress={onRename} />
          <IconButton icon={Trash2} label={`Delete ${name}`} onPress={onDelete} />
        </div>
      </td>
    </tr>
  );
}
