import { Check, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  type MenuItemProps,
  type MenuProps,
  Popover,
} from 'react-aria-components';
import './menu.css';

/** Goes after its button inside a `MenuTrigger`. */
export function Menu(props: MenuProps<object>): ReactElement {
  return (
    <Popover className="menu-popover" offset={4}>
      <AriaMenu {...props} className="menu" />
    </Popover>
  );
}

interface ItemProps extends Omit<MenuItemProps, 'children' | 'className'> {
  icon?: LucideIcon;
  label: string;
  detail?: ReactNode;
}

export function MenuItem({ icon: Icon, label, detail, ...props }: ItemProps): ReactElement {
  return (
    <AriaMenuItem {...props} className="menu-item row" textValue={label}>
      {({ isSelected }) => (
        <>
          {Icon ? <Icon /> : <Check visibility={isSelected ? 'visible' : 'hidden'} />}
          <span className="grow">{label}</span>
          {detail && <span className="caption">{detail}</span>}
        </>
      )}
    </AriaMenuItem>
  );
}
