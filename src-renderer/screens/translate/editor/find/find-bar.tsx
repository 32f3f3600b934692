import { Replace } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { Button, IconButton } from '../../../../components/button.tsx';
import { Failure } from '../../../../components/feedback.tsx';
import { IS_MAC, isKeyFor, keyLabel } from '../../../../hooks/shortcuts.ts';
import { countOf, formatNumber } from '../../../../text/format.ts';
import { keyOf } from '../../../../text/keys.ts';
import { selectedWords } from '../../aids/selection.ts';
import { useEditor, useSelected } from '../context.ts';
import { KeyFor } from '../keys/key-caps.tsx';
import { useCommands, useHandlers } from '../keys/use-commands.ts';
import { conditionCount } from './filter.ts';
import { describeOptions, FilterMenu, SearchMenu } from './find-menus.tsx';
import { describeReplacing, planReplacing } from './replacing.ts';
import type { Find } from './use-find.ts';

/**
 * In both fields, the arrows walk through what was found, and Escape ends the search. From a replacing until the next
 * typing there, undo and redo are the job's and not the field's.
 */
function useFieldKeys(find: Find, onEnter: (event: KeyboardEvent) => void): (event: KeyboardEvent) => void {
  const { session } = useEditor();
  const { bindings, run } = useCommands();
  return (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    const key = keyOf(event.nativeEvent, IS_MAC) ?? '';
    const command = (['undo', 'redo'] as const).find((name) => bindings[name].includes(key));
    const replacing = find.lastReplacing();
    if (command && replacing) void replacing.then(() => run(command));
    else if (step) session.step(step, false);
    else if (event.key === 'Enter') onEnter(event);
    else if (event.key === 'Escape') {
      find.changeQuery({ text: '', replacement: undefined });
      session.activate(session.activeId);
    } else return;
    event.preventDefault();
  };
}

export function FindField({ find }: { find: Find }): ReactElement {
  const { session, languages } = useEditor();
  const { query, changeQuery } = find;
  const field = useRef<HTMLInputElement>(null);
  const { run } = useCommands();

  function start(replacement?: string): void {
    changeQuery({ text: selectedWords(languages)?.text ?? query.text, replacement });
    field.current?.focus();
    field.current?.select();
  }

  useHandlers({
    find: () => start(),
    replace: () => start(query.replacement ?? ''),
    showAll() {
      find.showAll();
      session.activate(session.activeId);
    },
  });
  return (
    <search className="find-field row">
      <input
        ref={field}
        className="input"
        type="search"
        aria-label="Find in this job"
        placeholder="Find in this job"
        dir="auto"
        spellCheck={false}
        maxLength={1000}
        value={query.text}
        onChange={({ target }) => changeQuery({ text: target.value })}
        onKeyDown={useFieldKeys(find, () => session.field?.focus())}
      />
      {query.replacement !== undefined && <ReplaceField find={find} />}
      <SearchMenu find={find} />
      <IconButton
        icon={Replace}
        label="Replace"
        aria-pressed={query.replacement !== undefined}
        onPress={() => run(query.replacement === undefined ? 'replace' : 'find')}
      />
      <FilterMenu find={find} />
    </search>
  );
}

function ReplaceField({ find }: { find: Find }): ReactElement {
  return (
    <input
      className="input"
      aria-label="Replace with"
      placeholder="Replace with"
      dir="auto"
      spellCheck={false}
      maxLength={1000}
      value={find.query.replacement}
      onChange={({ target }) => find.changeQuery({ replacement: target.value })}
      onKeyDown={useFieldKeys(find, (event) => find.replace(isKeyFor('confirm', event) ? 'all' : 'active'))}
    />
  );
}

/** Says that the grid is narrowed, and what replacing would do. */
export function FindSummary({ find }: { find: Find }): ReactNode {
  const { session } = useEditor();
  const { run } = useCommands();
  const shown = useSelected(({ segments }) => segments.shown);
  const { query, filter, found } = find;
  if (!found && conditionCount(filter) === 0) return null;
  if (found?.error) return <Failure error={found.error} />;
  const plan = query.replacement !== undefined && found?.hits && planReplacing(session, shown, found.hits);
  const facts = [
    `${formatNumber(shown.length)} of ${countOf(session.segments.ids.length, 'segment')}`,
    ...(found ? describeOptions(find) : []),
    plan && `${describeReplacing(plan)} to replace, as drafts`,
    plan && plan.locked > 0 && `${formatNumber(plan.locked)} locked left alone`,
  ];
  return (
    <div className="find-summary row">
      <span className="grow" role="status">
        {facts.filter(Boolean).join(' · ')}
      </span>
      {plan && (
        <>
          <Button isDisabled={plan.after.length === 0} onPress={() => find.replace('active')}>
            Replace in this segment <kbd>Enter</kbd>
          </Button>
          <Button isDisabled={plan.after.length === 0} onPress={() => find.replace('all')}>
            Replace all <kbd>{keyLabel('confirm')}</kbd>
          </Button>
        </>
      )}
      <Button variant="quiet" onPress={() => run('showAll')}>
        Show all <KeyFor command="showAll" />
      </Button>
    </div>
  );
}
