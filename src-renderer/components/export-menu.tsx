import { Download, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { Button } from './button.tsx';
import { Menu, MenuItem } from './menu.tsx';

const FORMAT_NAMES = {
  tmx: 'TMX, for other translation tools',
  tbx: 'TBX, for other terminology tools',
  xlsx: 'Excel workbook',
  csv: 'Comma-separated text',
  tsv: 'Tab-separated text',
  json: 'JSON',
  jsonl: 'JSON lines',
};

interface Props {
  label: string;
  formats: readonly (keyof typeof FORMAT_NAMES)[];
  /** The address of the download, up to the format's name, or else what starts it. */
  address: string | ((format: string) => void);
  isDisabled?: boolean;
}

export function ExportMenu({ label, formats, address, isDisabled }: Props): ReactElement {
  return (
    <MenuTrigger>
      <Button variant="quiet" icon={Download} isDisabled={isDisabled}>
        {label}
      </Button>
      <Menu>
        {formats.map((format) => (
          <MenuItem
            key={format}
            icon={FileText}
            label={FORMAT_NAMES[format]}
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
