import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from 'react-aria-components';
import './button.css';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Button({ variant = 'plain', icon: Icon, children, ...props }: Props): ReactElement {
  return (
    <AriaButton {...props} className="button" data-variant={variant}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconProps extends Omit<ButtonProps, 'children' | 'className'> {
  icon: LucideIcon;
  /** Names the button for screen readers and in its tooltip. */
  label: string;
}

export function IconButton({ icon: Icon, label, ...props }: IconProps): ReactElement {
  return (
    <TooltipTrigger delay={500}>
      <AriaButton {...props} className="button icon-button" data-variant="quiet" aria-label={label}>
        <Icon />
      </AriaButton>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
