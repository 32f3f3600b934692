import { type KeyboardEvent, memo, type ReactElement, type SyntheticEvent, useState } from 'react';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { useMemory } from '../../../api/memory.ts';
import { Notice } from '../../../components/feedback.tsx';
import { type Drawing, type DrawnLink, SIGNS } from './links.ts';
import './matrix.css';

/** More cells than this would make the page slow, and no one could read them. */
const MOST_CELLS = 150 * 150;

const STEPS: Record<string, Link> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function linkAt({ target }: SyntheticEvent): Link | undefined {
  const cell = (target as Element).closest<HTMLTableCellElement>('tbody td');
  return cell ? [(cell.parentElement as HTMLTableRowElement).sectionRowIndex, cell.cellIndex - 1] : undefined;
}

/** A row for each source word and a column for each target word. The whole grid is one tab stop. */
export function Matrix({ words, links, onToggle, onFocus }: Drawing): ReactElement {
  const { languages } = useMemory();
  const [[row, column], setActive] = useState<Link>([0, 0]);
  const [pointed, setPointed] = useState<Link>();

  function point(link?: Link): void {
    if (String(link) === String(pointed)) return;
    setPointed(link);
    onFocus(link ? { source: link[0], target: link[1] } : {});
  }

  function onKeyDown(event: KeyboardEvent<HTMLTableElement>): void {
    const step = STEPS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || [' ', 'Enter'].includes(event.key))) return;
    event.preventDefault();
    const within = (place: number, { length }: string[]): number => Math.max(0, Math.min(length - 1, place));
    if (!step) onToggle([row, column]);
    else {
      const { cells } = event.currentTarget.tBodies[0].rows[within(row + step[0], words.source)];
      cells[within(column + step[1], words.target) + 1].focus();
    }
  }

  if (words.source.length * words.target.length > MOST_CELLS) {
    return <Notice tone="info">This example is too long for a matrix. Its links can be changed in the lines.</Notice>;
  }
  return (
    <section className="matrix">
      <h3>
        Matrix <span className="caption">press a square to link or unlink</span>
      </h3>
      <div className="matrix-body">
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the host that ARIA advises for a grid.
          role="grid"
          aria-label="Matrix"
          aria-multiselectable
          onKeyDown={onKeyDown}
          onClick={(event) => {
            const link = linkAt(event);
            if (link) onToggle(link);
          }}
          onFocus={(event) => {
            setActive(linkAt(event) ?? [row, column]);
            point(linkAt(event));
          }}
          onBlur={() => point()}
          onPointerOver={(event) => point(linkAt(event))}
          onPointerLeave={() => point()}
        >
          <colgroup>
            <col />
            {[...words.target.keys()].map((place) => (
              <col key={place} data-lit={place === pointed?.[1]} />
            ))}
          </colgroup>
          <thead>
            <tr>
              <td />
              {[...words.target.entries()].map(([place, word]) => (
                <th key={place} scope="col" title={word} data-lit={place === pointed?.[1]}>
                  <bdi lang={languages.target}>{word}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...words.source.keys()].map((place) => (
              <Row
                key={place}
                place={place}
                words={words}
                links={links}
                isLit={place === pointed?.[0]}
                tabStop={place === row ? column : undefined}
                lang={languages.source}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

interface RowProps extends Pick<Drawing, 'words'> {
  place: number;
  links: DrawnLink[];
  isLit: boolean;
  /** The column of the cell that Tab leads to, if it is in this row. */
  tabStop?: number;
  lang: string;
}

const Row = memo(function Row({ place, words, links, isLit, tabStop, lang }: RowProps): ReactElement {
  const word = words.source[place];
  const standings = new Map(links.filter(({ source }) => source === place).map((link) => [link.target, link.standing]));
  return (
    <tr data-lit={isLit}>
      <th scope="row" title={word}>
        <bdi lang={lang}>{word}</bdi>
      </th>
      {[...words.target.entries()].map(([column, other]) => {
        const standing = standings.get(column);
        return (
          // biome-ignore lint/a11y/useAriaPropsSupportedByRole: inside a grid, a cell is a gridcell.
          <td
            key={column}
            tabIndex={column === tabStop ? 0 : -1}
            aria-label={`${word} – ${other} ${standing ? SIGNS[standing] : ''}`.trim()}
            aria-selected={standing !== undefined && standing !== 'added'}
          >
            {standing && (
              <span className="link-mark" data-standing={standing}>
                {SIGNS[standing]}
              </span>
            )}
          </td>
        );
      })}
    </tr>
  );
});
