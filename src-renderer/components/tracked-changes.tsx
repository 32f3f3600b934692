import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Clash } from '../../src-shared/job-match.ts';
import { type Change, diffWords, isTangled, oldSide } from '../text/diff.ts';
import './segment-text.css';

interface Props {
  before: string;
  after: string;
  lang: string;
  /** A short word for each text, for when they stand on lines of their own. */
  names?: [before: string, after: string];
  /** The changes that alter the meaning, where `before` is an example's source. */
  clashes?: Clash[];
}

const ELEMENTS = { kept: 'span', removed: 'del', added: 'ins' } as const;

/** For a match's source, and the line to translate. */
export const MATCH_NAMES: Props['names'] = ['Match', 'Yours'];

/** What turns one text into another. Where old and new words would alternate, each text has a line of its own. */
export function TrackedChanges({ before, after, lang, names = ['Old', 'New'], clashes = [] }: Props): ReactElement {
  const changes = diffWords(before, after);
  const grave = {
    kept: [],
    removed: clashes.flatMap(({ example }) => example),
    added: clashes.flatMap(({ segment }) => segment),
  };
  const show = ({ kind, text, start }: Change): ReactNode => {
    const Element = ELEMENTS[kind];
    const words = text.trimStart();
    const isGrave = grave[kind].some((place) => place.start < start + text.length && start < place.end);
    return (
      <Fragment key={`${kind}${start}`}>
        {text.slice(0, text.length - words.length)}
        <Element className={isGrave ? 'grave' : undefined}>{words}</Element>
      </Fragment>
    );
  };
  return (
    <p className="segment tracked-changes" lang={lang} dir="auto">
      {isTangled(changes)
        ? [oldSide(before, changes), changes.filter(({ kind }) => kind !== 'removed')].map((side, at) => (
            <span key={names[at]} className="version" data-name={names[at]}>
              <span>{side.map(show)}</span>
            </span>
          ))
        : changes.map(show)}
    </p>
  );
}
