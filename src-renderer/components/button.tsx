import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from 'react-aria-components';
import './button.css';

/** Whether the last press was the second click of a double click, or a later one. */
let isRepeatedClick = false;
for (const type of ['mousedown', 'keydown', 'click'] as const) {
  window.addEventListener(
    type,
    ({ detail }: UIEvent) => {
      isRepeatedClick = detail > 1;
    },
    true,
  );
}

// A form learns a moment late that its request is under way, so a double click would send it twice.
window.addEventListener(
  'click',
  (event) => event.detail > 1 && (event.target as Element).closest('button[type="submit"]') && event.preventDefault(),
  true,
);

interface SharedProps extends Omit<ButtonProps, 'children' | 'className'> {
  /** A double click presses it once. For a button whose next press would act on something else, such as the next row. */
  isSingle?: boolean;
}

function ariaProps({ isSingle, ...props }: SharedProps): ButtonProps {
  return isSingle ? { ...props, onPress: (event) => isRepeatedClick || props.onPress?.(event) } : props;
}

interface Props extends SharedProps {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Button({ variant = 'plain', icon: Icon, children, ...props }: Props): ReactElement {
  return (
    <AriaButton {...ariaProps(props)} className="button" data-variant={variant}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconProps extends SharedProps {
  icon: LucideIcon;
  /** Names the button for screen readers and in its tooltip. */
  label: string;
}

export function IconButton({ icon: Icon, label, ...props }: IconProps): ReactElement {
  return (
    <TooltipTrigger delay={500}>
      <AriaButton {...ariaProps(props)} className="button icon-button" data-variant="quiet" aria-label={label}>
        <Icon />
      </AriaButton>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
