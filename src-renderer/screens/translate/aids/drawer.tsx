import { X } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import { IconButton } from '../../../components/button.tsx';
import './aids.css';

interface Props {
  title: string;
  /** Stands beside the title. */
  tools: ReactNode;
  /** Also called on Escape. */
  onClose(): void;
  children: ReactNode;
  ref?: Ref<HTMLElement>;
}

/** A panel that stays open beside the segments while the user works in them. */
export function Drawer({ title, tools, onClose, children, ref }: Props): ReactElement {
  return (
    <section
      ref={ref}
      className="aid-drawer"
      aria-label={title}
      onKeyDownCapture={(event) => {
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="aid-drawer-head row">
        <h2>{title}</h2>
        {tools}
        <IconButton icon={X} label={`Close ${title}`} onPress={onClose} />
      </div>
      {children}
    </section>
  );
}
