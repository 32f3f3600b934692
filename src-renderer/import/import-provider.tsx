import { FolderInput } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useCallback, useRef, useState } from 'react';
import { useMemory } from '../api/memory.ts';
import { EmptyState } from '../components/feedback.tsx';
import { ImportFlow } from './import-flow.tsx';
import { useFileDrop } from './use-file-drop.ts';
import './import.css';

const ChooseImport = createContext<() => void>(() => {});

/** Gives a function that lets the user pick files to import. */
export function useChooseImport(): () => void {
  return use(ChooseImport);
}

/** Starts an import for files that are picked, or dropped anywhere on the window. Several can be under way. */
export function ImportProvider({ children }: { children: ReactNode }): ReactElement {
  const { name } = useMemory();
  const picker = useRef<HTMLInputElement>(null);
  const choose = useCallback(() => picker.current?.click(), []);
  const [imports, setImports] = useState<{ id: string; files: File[] }[]>([]);

  function begin(files: File[]): void {
    if (files.length > 0) setImports((others) => [...others, { id: crypto.randomUUID(), files }]);
  }
  const isHeldOver = useFileDrop(begin);

  return (
    <ChooseImport value={choose}>
      {children}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          begin([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {isHeldOver && (
        <div className="drop-target">
          <EmptyState icon={FolderInput} title={`Drop to import into ${name}`}>
            <p>TMX, XLIFF, Trados, PO, a table, or two line-aligned texts</p>
          </EmptyState>
        </div>
      )}
      {imports.map(({ id, files }) => (
        <ImportFlow key={id} files={files} onEnd={() => setImports((all) => all.filter((each) => each.id !== id))} />
      ))}
    </ChooseImport>
  );
}
