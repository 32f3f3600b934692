import { ArchiveRestore, ArrowLeftRight, FolderInput, Pencil, Plus, Replace, Tags, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useExportSelection } from '../../../api/browsing.ts';
import { useBin } from '../../../api/changes.ts';
import { Button } from '../../../components/button.tsx';
import { ExportMenu } from '../../../components/export-menu.tsx';
import { Waiting } from '../../../components/feedback.tsx';
import { useToast } from '../../../components/toast.tsx';
import { useShortcut } from '../../../hooks/shortcuts.ts';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { countOf, formatNumber } from '../../../text/format.ts';
import type { Commands } from './use-commands.ts';
import type { Results } from './use-results.ts';
import type { Selecting } from './use-selection.ts';

/** A quicker search does not say that it is under way. In milliseconds. */
const NOTICEABLE = 400;

interface Props {
  results: Results;
  selecting: Selecting;
  commands: Commands;
}

/** The first buttons take the selection or else the row that the user is on, the last the selection or else all results. */
export function ActionBar({ results, selecting, commands }: Props): ReactElement {
  const { total, areCurrent, query, error } = results;
  const { apply, open, isBusy } = commands;
  const toast = useToast();
  const exporting = useExportSelection();
  const bin = useBin(!!query.inBin);
  const isSlow = useDebounced(!areCurrent, NOTICEABLE) && !areCurrent && !error;
  const onRows = { variant: 'quiet', isSingle: true, isDisabled: !selecting.orCurrent || isBusy } as const;
  const onAll = { variant: 'quiet', isDisabled: !areCurrent || total === 0 || isBusy } as const;
  useShortcut('replaceInExamples', () => !query.inBin && !onAll.isDisabled && open('replace'));
  return (
    <div className="action-bar row">
      <output className="result-count" aria-label="Results">
        {isSlow || isBusy ? (
          <Waiting>{isBusy ? 'Changing…' : 'Searching…'}</Waiting>
        ) : selecting.count > 0 ? (
          <strong>
            {formatNumber(selecting.count)} of {formatNumber(total)} selected
          </strong>
        ) : (
          !error && countOf(total, 'example')
        )}
      </output>
      {query.inBin ? (
        <>
          <Button {...onRows} icon={ArchiveRestore} onPress={() => apply({ kind: 'restore' })}>
            Restore
          </Button>
          <span className="grow" />
          <Button
            variant="quiet"
            isDisabled={!(bin?.examples || bin?.terms) || isBusy}
            icon={Trash2}
            onPress={() => open('emptyBin')}
          >
            Empty the bin…
          </Button>
        </>
      ) : (
        <>
          <Button
            {...onRows}
            isDisabled={onRows.isDisabled || selecting.count > 1}
            icon={Pencil}
            onPress={() => {
              results.moveTo(results.cursor);
              commands.edit(results.current);
            }}
          >
            Edit
          </Button>
          <Button {...onRows} icon={Tags} onPress={() => open('details')}>
            Set details…
          </Button>
          <Button {...onRows} icon={FolderInput} onPress={() => open('move')}>
            Move…
          </Button>
          <Button {...onRows} icon={ArrowLeftRight} onPress={() => apply({ kind: 'swap' })}>
            Swap sides
          </Button>
          <Button {...onRows} icon={Trash2} onPress={() => apply({ kind: 'delete' })}>
            Delete
          </Button>
          <span className="grow" />
          <Button variant="quiet" icon={Plus} onPress={() => open('add')}>
            Add…
          </Button>
          <Button {...onAll} icon={Replace} onPress={() => open('replace')}>
            Replace…
          </Button>
        </>
      )}
      <ExportMenu
        label={selecting.count > 0 ? 'Export selection' : 'Export results'}
        of="examples"
        isDisabled={onAll.isDisabled}
        address={(format) => exporting.mutate({ selection: selecting.orAll.selection, format }, { onError: toast })}
      />
    </div>
  );
}
