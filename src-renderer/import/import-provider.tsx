import { FolderInput } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useCallback, useEffect, useRef, useState } from 'react';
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

/** Which files are taken, and a line that names their kinds. Others are imported. */
interface DropChoice {
  hint: string;
  wants(files: File[]): boolean;
}

interface DropTaker {
  title: string;
  take(files: File[]): void;
  only?: DropChoice;
}

const SetDropTaker = createContext<(taker?: DropTaker) => void>(() => {});

/** While the caller is on show, dropped files go to `take` and are not imported. `title` says so while they hover. */
export function useDroppedFiles(title: string, take: (files: File[]) => void, only?: DropChoice): void {
  const setTaker = use(SetDropTaker);
  useEffect(() => {
    setTaker({ title, take, only });
    return () => setTaker(undefined);
  }, [setTaker, title, take, only]);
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
  const [taker, setTaker] = useState<DropTaker>();
  const isHeldOver = useFileDrop((files) => {
    if (files.length > 0 && taker && (taker.only?.wants(files) ?? true)) taker.take(files);
    else begin(files);
  });

  return (
    <ChooseImport value={choose}>
      <SetDropTaker value={setTaker}>{children}</SetDropTaker>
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
          <EmptyState icon={FolderInput} title={taker?.title ?? `Drop to import into ${name}`}>
            <p>{taker?.only?.hint ?? 'TMX, XLIFF, Trados, PO, a table, or two line-aligned texts'}</p>
          </EmptyState>
        </div>
      )}
      {imports.map(({ id, files }) => (
        <ImportFlow key={id} files={files} onEnd={() => setImports((all) => all.filter((each) => each.id !== id))} />
      ))}
    </ChooseImport>
  );
}
