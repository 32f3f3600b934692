import { Contrast } from 'lucide-react';
import { type ReactElement, useLayoutEffect } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { usePreference } from '../api/preferences.ts';
import { IconButton } from '../components/button.tsx';
import { Menu, MenuItem } from '../components/menu.tsx';

const THEMES = [
  { id: 'system', label: 'Follow the system' },
  { id: 'light', label: 'Light' },
  { id: 'dark', label: 'Dark' },
] as const;

export function ThemeMenu(): ReactElement {
  const [theme, setTheme] = usePreference('theme');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <MenuTrigger>
      <IconButton icon={Contrast} label="Theme" />
      <Menu selectionMode="single" selectedKeys={[theme]}>
        {THEMES.map(({ id, label }) => (
          <MenuItem key={id} id={id} label={label} onAction={() => setTheme(id)} />
        ))}
      </Menu>
    </MenuTrigger>
  );
}
