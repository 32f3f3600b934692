import { CircleAlert, EyeOff, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { QaCheck, QaWarning } from '../../../../src-shared/qa.ts';
import { IconButton } from '../../../components/button.tsx';
import './qa.css';

export const CHECK_NAMES: Record<QaCheck, string> = {
  tags: 'Tags',
  placeholders: 'Placeholders',
  numbers: 'Numbers',
  terms: 'Terms',
  untranslated: 'Untranslated',
  consistency: 'Consistency',
  punctuation: 'Punctuation',
  spaces: 'Spaces',
  doubled: 'Doubled words',
  spelling: 'Spelling',
};

/** These break the file or change the meaning. */
const GRAVE: QaCheck[] = ['tags', 'placeholders', 'numbers'];

export function WarningText({ warning: { check, message, dismissed } }: { warning: QaWarning }): ReactElement {
  const Icon = dismissed ? EyeOff : GRAVE.includes(check) ? CircleAlert : TriangleAlert;
  return (
    <span className="qa-warning grow" data-tone={dismissed ? 'dismissed' : GRAVE.includes(check) ? 'bad' : 'warning'}>
      <Icon />
      <span>{message}</span>
    </span>
  );
}

export function DismissButton({ warning, onPress }: { warning: QaWarning; onPress(): void }): ReactElement {
  const [icon, label] = warning.dismissed ? [Undo2, 'Restore the warning'] : [EyeOff, 'Dismiss the warning'];
  return <IconButton icon={icon} label={label} preventFocusOnPress onPress={onPress} />;
}
