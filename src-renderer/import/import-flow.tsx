import { type ReactNode, useEffect, useState } from 'react';
import { useCancelJob, useJobResult } from '../api/jobs.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { useJobUpload } from '../api/upload.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Notice, ProgressMeter } from '../components/feedback.tsx';
import { chooseFiles, FileChoice } from '../components/file-choice.tsx';
import { useToast } from '../components/toast.tsx';
import { countOf, languageName } from '../text/format.ts';
import { withoutFlags } from '../text/remedies.ts';
import { ImportOptions, NO_OPTIONS } from './import-options.tsx';
import { Report } from './report.tsx';

interface Props {
  files: File[];
  /** Whether a table is taken for a glossary, unless the user says otherwise. */
  asTerms?: boolean;
  onEnd(): void;
}

/** One import in a dialog: what to import, its progress, and then its report or why it was refused. */
export function ImportFlow({ files, asTerms = false, onEnd }: Props): ReactNode {
  const { name, languages } = useMemory();
  const toast = useToast();
  const [chosen, setChosen] = useState(() => chooseFiles(files, languages));
  const [options, setOptions] = useState({ ...NO_OPTIONS, terms: asTerms });
  const [isHidden, setHidden] = useState(false);
  const upload = useJobUpload('imports');
  const cancelJob = useCancelJob();
  const { job } = upload;
  const { data: report } = useJobResult('import', job);
  const failure = upload.error?.message ?? job?.error;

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
      </Dialog>
    );
  }
  if (upload.progress || (job && (isUnderWay(job) || job.state === 'done'))) {
    const actions = (
      <>
        <Button onPress={() => (job ? cancelJob.mutate(job) : upload.cancel())}>Cancel import</Button>
        <Button onPress={() => setHidden(true)}>Continue in the background</Button>
      </>
    );
    return (
      <Dialog key="progress" title={`Importing into ${name}`} onClose={() => setHidden(true)} actions={actions}>
        <ProgressMeter
          label={`Importing ${countOf(files.length, 'file')}`}
          progress={upload.progress ?? job?.progress}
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
      onSubmit={() => upload.start({ files: chosen.files, query: { ...options, parallel: chosen.parallel } })}
      actions={
        <>
          <Button onPress={onEnd}>Cancel</Button>
          <Button type="submit" variant="primary" autoFocus>
            Import
          </Button>
        </>
      }
    >
      {failure && (
        <Notice tone="bad">
          <strong>Nothing was imported.</strong> {withoutFlags(failure)}
        </Notice>
      )}
      {job?.state === 'cancelled' && <Notice tone="info">The import was cancelled. The memory is as it was.</Notice>}
      <FileChoice chosen={chosen} languages={languages} onChange={setChosen} />
      <ImportOptions options={options} onChange={setOptions} isUnfolded={failure !== undefined} />
    </Dialog>
  );
}
