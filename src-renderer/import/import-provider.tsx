import { FolderInput } from 'lucide-react';
import {
  type ChangeEvent,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { isOfKind } from '../../src-shared/formats.ts';
import { TRADOS_PACKAGES } from '../../src-shared/packages.ts';
import { useFormatNames, useFormats } from '../api/formats.ts';
import { useMemory } from '../api/memory.ts';
import { EmptyState } from '../components/feedback.tsx';
import { useToast } from '../components/toast.tsx';
import { atPath, isFromFolder, worthImporting } from './folders.ts';
import { ImportFlow } from './import-flow.tsx';
import { useFileDrop } from './use-file-drop.ts';
import './import.css';

const Start = createContext({ files() {}, folder() {}, installed() {} });

/** Gives a function that lets the user pick files to import. */
export function useChooseImport(): () => void {
  return use(Start).files;
}

export function useChooseFolder(): () => void {
  return use(Start).folder;
}

export function useImportInstalledCatalogs(): () => void {
  return use(Start).installed;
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

/** Agencies' files that are never imported, and so make a job wherever they are dropped. */
const AGENCY_KINDS = [TRADOS_PACKAGES, { name: 'memoQ', extensions: ['mqxlz'] }];

const JobFiles = createContext<[File[] | undefined, (files?: File[]) => void]>([undefined, () => {}]);

/** Gives `take` an agency's files, which wait for the Translate screen if they were dropped on another. */
export function useAgencyFiles(take: (files: File[]) => void): void {
  const [files, setFiles] = use(JobFiles);
  useEffect(() => {
    if (!files) return;
    take(files);
    setFiles(undefined);
  }, [files, setFiles, take]);
}

const SetAsTerms = createContext<(asTerms: boolean) => void>(() => {});

/** While the caller is on show, files are taken for glossaries, however they are picked or dropped. */
export function useImportsAsTerms(): void {
  const setAsTerms = use(SetAsTerms);
  useEffect(() => {
    setAsTerms(true);
    return () => setAsTerms(false);
  }, [setAsTerms]);
}

/** Starts an import for files that are picked, or dropped anywhere on the window. Several can be under way. */
export function ImportProvider({ children }: { children: ReactNode }): ReactElement {
  const { name, languages } = useMemory();
  const formats = useFormats();
  const names = useFormatNames('imports');
  const toast = useToast();
  const picker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const [imports, setImports] = useState<{ id: string; files?: File[]; asTerms?: boolean }[]>([]);
  const [asTerms, setAsTerms] = useState(false);
  const add = (files?: File[]): void =>
    setImports((others) => [...others, { id: crypto.randomUUID(), files, asTerms }]);
  const [start] = useState({
    files: () => picker.current?.click(),
    folder: () => folderPicker.current?.click(),
    installed: () => add(),
  });

  const [jobFiles, setJobFiles] = useState<File[]>();
  const isAgencys = (file: File): boolean => !isFromFolder(file) && isOfKind(file.name, AGENCY_KINDS);

  function begin(files: File[]): void {
    if (files.some(isAgencys)) {
      setJobFiles(files);
      location.hash = '#/translate';
      return;
    }
    const wanted = files.some(isFromFolder) ? worthImporting(files, languages, formats) : files;
    if (wanted.length > 0) add(wanted);
    else if (files.length > 0)
      toast({ message: 'The folder holds no file to import in the languages of this memory.' });
  }
  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    begin(Array.from(target.files ?? [], (file) => atPath(file, file.webkitRelativePath || file.name)));
    target.value = '';
  }
  const [taker, setTaker] = useState<DropTaker>();
  const isHeldOver = useFileDrop((files) => {
    if (files.length > 0 && !files.some(isAgencys) && taker && (taker.only?.wants(files) ?? true)) taker.take(files);
    else begin(files);
  });

  return (
    <Start value={start}>
      <SetDropTaker value={setTaker}>
        <SetAsTerms value={setAsTerms}>
          <JobFiles value={[jobFiles, setJobFiles]}>{children}</JobFiles>
        </SetAsTerms>
      </SetDropTaker>
      <input ref={folderPicker} type="file" hidden onChange={onPicked} {...{ webkitdirectory: '' }} />
      <input ref={picker} type="file" multiple hidden onChange={onPicked} />
      {isHeldOver && (
        <div className="drop-target">
          <EmptyState
            icon={FolderInput}
            title={taker?.title ?? `Drop to import ${asTerms ? 'terms ' : ''}into ${name}`}
          >
            <p>{taker?.only?.hint ?? `${names}, a folder of them, or two line-aligned texts`}</p>
          </EmptyState>
        </div>
      )}
      {imports.map(({ id, ...what }) => (
        <ImportFlow key={id} {...what} onEnd={() => setImports((all) => all.filter((each) => each.id !== id))} />
      ))}
    </Start>
  );
}
