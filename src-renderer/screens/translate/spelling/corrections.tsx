import { BookPlus, Replace } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemoryView } from '../../../../src-shared/view.ts';
import { useCorrections } from '../../../api/spelling.ts';
import { Menu, MenuItem } from '../../../components/menu.tsx';

interface Props {
  word: string;
  view: MemoryView;
  onChoose(correction: string): void;
  onKeep(): void;
}

/** It opens once the corrections are there, so that the first of them has the focus. */
export function Corrections({ word, view, onChoose, onKeep }: Props): ReactNode {
  const { data = [], isPending } = useCorrections(view, word);
  if (isPending) return null;
  return (
    <Menu autoFocus="first">
      {data.map((text) => (
        <MenuItem key={text} icon={Replace} label={text} onAction={() => onChoose(text)} />
      ))}
      <MenuItem icon={BookPlus} label={`Add “${word}” to your words`} onAction={onKeep} />
    </Menu>
  );
}
