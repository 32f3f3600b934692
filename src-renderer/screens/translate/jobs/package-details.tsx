import { BookA, CalendarClock, Database, Download, Package, Paperclip } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { PackageFacts, PackageFile } from '../../../../src-shared/packages.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useMemory } from '../../../api/memory.ts';
import { type FileAddress, useAdoptMemory, useSavePackageFile } from '../../../api/packages.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { countOf, formatMoment, formatSize, languageName } from '../../../text/format.ts';
import '../../../components/file-choice.css';

const ROLES = {
  reference: { icon: Paperclip, label: 'Reference' },
  memory: { icon: Database, label: 'Memory' },
  termbase: { icon: BookA, label: 'Termbase' },
};

/** A longer list is shown on request. */
const FIRST_FILES = 50;

interface Props {
  facts: PackageFacts;
  /** Absent until the package is in a job. */
  address?: Omit<FileAddress, 'entry'>;
}

/** What came with a package's documents. */
export function PackageDetails({ facts, address }: Props): ReactNode {
  const { name, kind, language, deadline, instructions, files, warnings } = facts;
  const [isWhole, setWhole] = useState(false);
  const shown = files
    .toSorted((a, b) => Number(!a.fault) - Number(!b.fault))
    .slice(0, isWhole ? undefined : FIRST_FILES);
  return (
    <section className="package field" aria-label={name}>
      <div className="row">
        <Package />
        <h3 className="grow">{name}</h3>
        {language && <span className="caption">{languageName(language)}</span>}
      </div>
      {deadline !== undefined && (
        <p className="row">
          <CalendarClock /> Due {formatMoment(deadline)}
        </p>
      )}
      {instructions && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long instructions scroll.
        <blockquote className="package-instructions" dir="auto" tabIndex={0}>
          {instructions}
        </blockquote>
      )}
      {warnings.length > 0 && <Notice tone="warning">{warnings.join(' ')}</Notice>}
      {files.length > 0 && kind !== 'trados' && (
        <span className="field-hint">Not translated, and returned untouched: {countOf(files.length, 'file')}</span>
      )}
      {files.length > 0 && (
        <ul
          className="file-list job-documents"
          aria-label={`Other files of ${name}`}
          tabIndex={address ? undefined : 0}
        >
          {shown.map((file) => (
            <li key={file.entry} className="stack">
              <FileFacts file={file} isLabelled={kind === 'trados'} />
              {address && <FileActions file={file} address={{ ...address, entry: `${file.entry}` }} />}
              {file.fault && <Notice tone="warning">{file.fault}</Notice>}
            </li>
          ))}
        </ul>
      )}
      {shown.length < files.length && (
        <Button variant="quiet" onPress={() => setWhole(true)}>
          Show all {countOf(files.length, 'file')}
        </Button>
      )}
    </section>
  );
}

function FileFacts({ file, isLabelled }: { file: PackageFile; isLabelled: boolean }): ReactElement {
  const { icon: Icon, label } = ROLES[file.role];
  return (
    <div className="row">
      <Icon />
      <span className="grow">{file.path}</span>
      <span className="caption">{isLabelled ? `${label} · ${formatSize(file.size)}` : formatSize(file.size)}</span>
    </div>
  );
}

function FileActions({ file, address }: { file: PackageFile; address: FileAddress }): ReactElement {
  const [saving, adopting] = [useSavePackageFile(address), useAdoptMemory(address)];
  const collection = useMemory().collections.find(({ id }) => id === file.collection);
  return (
    <>
      <span className="package-save">
        <IconButton icon={Download} label={`Save ${file.path}`} onPress={() => saving.mutate()} />
      </span>
      {collection && (
        <span className="field-hint">
          In the {collection.readOnly && 'read-only '}collection “{collection.name}”.
        </span>
      )}
      {file.collection === null && <span className="field-hint">This memory had all its pairs already.</span>}
      {file.role === 'memory' && !collection && file.collection !== null && (
        <div>
          <Button isPending={adopting.isPending} onPress={() => adopting.mutate()}>
            Add as a read-only collection
          </Button>
        </div>
      )}
      <Failure error={saving.error ?? adopting.error} />
    </>
  );
}

export function JobPackages({ job }: { job: TranslationJob }): ReactNode {
  return job.packages.map((facts) => (
    <PackageDetails key={facts.id} facts={facts} address={{ id: `${job.id}`, package: `${facts.id}` }} />
  ));
}

/** The job's deadline, on a button that shows what else came with its documents. */
export function JobDetailsButton({ job }: { job: TranslationJob }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const due = job.deadline === undefined ? undefined : `Due ${formatMoment(job.deadline)}`;
  if (job.packages.length === 0) return due && <span className="caption wide-only">{due}</span>;
  const close = (): void => setOpen(false);
  return (
    <>
      <span title="Instructions and other files">
        <Button variant="quiet" icon={Package} onPress={() => setOpen(true)}>
          <span className="wide-only">{due ?? 'Package'}</span>
        </Button>
      </span>
      {isOpen && (
        <Dialog title="Instructions and other files" onClose={close} actions={<Button onPress={close}>Close</Button>}>
          <JobPackages job={job} />
        </Dialog>
      )}
    </>
  );
}
