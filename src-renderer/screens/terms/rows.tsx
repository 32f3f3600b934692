import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import type { TermPair } from '../../../src-shared/terms.ts';
import { useMemory } from '../../api/memory.ts';
import { languageName } from '../../text/format.ts';
import { Uses } from './uses.tsx';

interface Props<Item> {
  label: string;
  /** Those after the two languages. */
  headings: [string, string];
  items: Item[];
  idOf(item: Item): string | number;
  /** The list starts at its top again when this changes. */
  page: unknown;
  /** The cells of a row. */
  children(item: Item): ReactNode;
  /** What a key does to the row that has the focus. */
  keys: Record<string, (item: Item) => void>;
  onDoubleClick?(item: Item): void;
  nothing: string;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: 1e6, Home: -1e6 };

/**
 * A table whose rows take the focus, above the examples of the current row. When the focused row or its form goes,
 * the row in its place gets it.
 */
export function Rows<Item extends TermPair>(props: Props<Item>): ReactElement {
  const { items, keys, page } = props;
  const { languages } = useMemory();
  const box = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(undefined);
  const [position, setPosition] = useState(0);
  const current = Math.min(position, items.length - 1);
  const focus = (at: number): void =>
    box.current?.querySelectorAll<HTMLElement>('tbody tr')[Math.max(Math.min(at, items.length - 1), 0)]?.focus();
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) focus(current);
  });
  useEffect(() => {
    if (page === undefined) return;
    box.current?.scrollTo(0, 0);
    if (!box.current?.contains(document.activeElement)) setPosition(0);
  }, [page]);

  function onKeyDown(event: KeyboardEvent, at: number): void {
    const isHandled = Object.hasOwn(STEPS, event.key) || Object.hasOwn(keys, event.key);
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || !isHandled) return;
    event.preventDefault();
    if (event.key in STEPS) focus(at + STEPS[event.key]);
    else if (!event.repeat) keys[event.key](items[at]);
  }
  return (
    <>
      <div ref={box} className="terms-rows">
        <table className="table" aria-label={props.label}>
          <thead>
            <tr>
              {[...LANGUAGE_SIDES.map((side) => languageName(languages[side])), ...props.headings].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {items.map((item, at) => (
              <tr
                key={props.idOf(item)}
                aria-current={at === current}
                tabIndex={at === current ? 0 : -1}
                onFocus={({ target }) => {
                  focused.current = target;
                  setPosition(at);
                }}
                onKeyDown={(event) => onKeyDown(event, at)}
                onDoubleClick={() => props.onDoubleClick?.(item)}
              >
                {props.children(item)}
              </tr>
            ))}
          </tbody>
        </table>
        {items.length === 0 && <p className="muted">{props.nothing}</p>}
      </div>
      {items.length > 0 && <Uses pair={items[current]} />}
    </>
  );
}

export function PairCells({ pair }: { pair: TermPair }): ReactNode {
  const { languages } = useMemory();
  return LANGUAGE_SIDES.map((side) => (
    <td key={side} className="term-text">
      {pair[side] ? <bdi lang={languages[side]}>{pair[side]}</bdi> : <i className="muted">Any source</i>}
    </td>
  ));
}
