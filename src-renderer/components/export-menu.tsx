import { Download, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { Formats } from '../../src-shared/formats.ts';
import { useFormats } from '../api/formats.ts';
import { Button } from './button.tsx';
import { Menu, MenuItem } from './menu.tsx';

interface Props {
  label: string;
  of: keyof Formats['exports'];
  /** The address of the download, up to the format's name, or else what starts it. */
  address: string | ((format: string) => void);
  isDisabled?: boolean;
}

export function ExportMenu({ label, of, address, isDisabled }: Props): ReactElement {
  const formats = useFormats().exports[of];
  return (
    <MenuTrigger>
      <Button variant="quiet" icon={Download} isDisabled={isDisabled}>
        {label}
      </Button>
      <Menu>
        {formats.map(({ name, extension: format }) => (
          <MenuItem
            key={format}
            icon={FileText}
            label={name}
            detail={`.${format}`}
            {...(typeof address === 'string'
              ? { href: address + format, download: true }
              : { onAction: () => address(format) })}
          />
        ))}
      </Menu>
    </MenuTrigger>
  );
}
