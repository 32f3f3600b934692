import { CircleAlert, EyeOff, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { QaWarning } from '../../../../src-shared/qa.ts';
import { isGrave } from '../../../../src-shared/qa.ts';
import { IconButton } from '../../../components/button.tsx';
import './qa.css';

export function WarningText({ warning }: { warning: QaWarning }): ReactElement {
  const { message, dismissed } = warning;
  const Icon = dismissed ? EyeOff : isGrave(warning) ? CircleAlert : TriangleAlert;
  return (
    <span className="qa-warning grow" data-tone={dismissed ? 'dismissed' : isGrave(warning) ? 'bad' : 'warning'}>
      <Icon />
      <span>{message}</span>
    </span>
  );
}

export function DismissButton({ warning, onPress }: { warning: QaWarning; onPress(): void }): ReactElement {
  const [icon, label] = warning.dismissed ? [Undo2, 'Restore the warning'] : [EyeOff, 'Dismiss the warning'];
  return <IconButton icon={icon} label={label} preventFocusOnPress onPress={onPress} />;
}
