import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { isOfKind } from '../../src-shared/formats.ts';
import { useActivityResult, useCancelActivity } from '../api/activities.ts';
import { useFormats } from '../api/formats.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { useUpload } from '../api/upload.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Notice, ProgressMeter } from '../components/feedback.tsx';
import { chooseFiles, FileChoice } from '../components/file-choice.tsx';
import { useToast } from '../components/toast.tsx';
import { countOf, languageName } from '../text/format.ts';
import { type Assignment, Columns, isComplete, queryOf, useTablePreview } from './columns.tsx';
import { isFromFolder } from './folders.ts';
import { ImportOptions, NO_OPTIONS } from './import-options.tsx';
import { Report } from './report.tsx';

interface Props {
  /** Without files, it is the import of the installed catalogs, which starts at once. */
  files?: File[];
  /** Whether a table is taken for a glossary, unless the user says otherwise. */
  asTerms?: boolean;
  onEnd(): void;
}

/** One import in a dialog: what to import, its progress, and then its report or why it was refused. */
export function ImportFlow({ files, asTerms = false, onEnd }: Props): ReactNode {
  const { name, languages } = useMemory();
  const formats = useFormats();
  const toast = useToast();
  const [chosen, setChosen] = useState(() => chooseFiles(files ?? [], languages, formats));
  const [options, setOptions] = useState({ ...NO_OPTIONS, terms: asTerms });
  const [assignment, setAssignment] = useState<Assignment>();
  const [isHidden, setHidden] = useState(false);
  const upload = useUpload(files ? 'imports' : 'installed-catalogs/import');
  const cancelActivity = useCancelActivity();
  const { activity } = upload;
  const { data: report } = useActivityResult('import', activity);
  const failure = upload.error?.message ?? activity?.error;
  const { cause } = upload;

  const folder = chosen.files.some(isFromFolder);
  const isTable = (file: File): boolean =>
    isOfKind(
      file.name,
      formats.imports.filter((kind) => kind.isTable),
    );
  const table = folder || chosen.parallel || chosen.files.length > 1 ? undefined : chosen.files.find(isTable);
  const assigned = table && assignment;
  const previewing = useTablePreview(table, options.encoding, options.terms);
  const { preview } = previewing;
  const isUnsettled = assigned ? !isComplete(assigned) : preview?.doubt !== undefined;
  const start = (): void =>
    upload.start({
      files: chosen.files,
      query: { ...options, ...(assigned && queryOf(assigned)), folder, parallel: chosen.parallel },
    });
  const startAtOnce = useEffectEvent(() => files || start());
  useEffect(() => void startAtOnce(), []);

  const news =
    isHidden &&
    (report
      ? `Imported ${options.terms ? countOf(report.terms.added, 'term') : countOf(report.added, 'example')}.`
      : failure && 'The import failed.');
  useEffect(() => {
    if (news) toast({ message: news, action: { label: 'Details', run: () => setHidden(false) } });
  }, [news, toast]);

  if (isHidden) return null;
  if (report) {
    const done = (
      <Button type="submit" variant="primary" autoFocus>
        Done
      </Button>
    );
    return (
      <Dialog key="report" title="Import finished" onClose={onEnd} onSubmit={onEnd} actions={done}>
        <Report report={report} />
        <p className="field-hint">This report is kept under Examples, Imports, where the import can be undone.</p>
      </Dialog>
    );
  }
  if (upload.progress || (activity && (isUnderWay(activity) || activity.state === 'done'))) {
    const actions = (
      <>
        <Button onPress={() => (activity ? cancelActivity.mutate(activity) : upload.cancel())}>Cancel import</Button>
        <Button onPress={() => setHidden(true)}>Continue in the background</Button>
      </>
    );
    return (
      <Dialog key="progress" title={`Importing into ${name}`} onClose={() => setHidden(true)} actions={actions}>
        <ProgressMeter
          label={`Importing ${files ? countOf(files.length, 'file') : 'the installed catalogs'}`}
          progress={upload.progress ?? activity?.progress}
        />
        <p className="muted">Cancelling leaves the memory as it was.</p>
      </Dialog>
    );
  }
  return (
    <Dialog
      key="choice"
      title={`Import into ${name} (${languageName(languages.source)} to ${languageName(languages.target)})`}
      onClose={onEnd}
      onSubmit={start}
      actions={
        <>
          <Button onPress={onEnd}>Cancel</Button>
          <Button type="submit" variant="primary" autoFocus isDisabled={isUnsettled}>
            Import
          </Button>
        </>
      }
    >
      {failure && (
        <Notice tone="bad">
          <strong>Nothing was imported.</strong> {failure}
        </Notice>
      )}
      {activity?.state === 'cancelled' && (
        <Notice tone="info">The import was cancelled. The memory is as it was.</Notice>
      )}
      {files && <FileChoice chosen={chosen} languages={languages} onChange={setChosen} />}
      {table && <Columns {...previewing} terms={options.terms} assignment={assignment} onChange={setAssignment} />}
      {files && (
        <ImportOptions
          files={chosen.files}
          hasColumns={table !== undefined}
          asksDates={preview?.hasAmbiguousDates}
          options={options}
          onChange={setOptions}
          cause={cause}
        />
      )}
    </Dialog>
  );
}
