import { Fragment, type ReactElement } from 'react';
import type { Clash } from '../../src-shared/job-match.ts';
import { diffWords } from '../text/diff.ts';
import './segment-text.css';

interface Props {
  before: string;
  after: string;
  lang: string;
  /** The changes that alter the meaning, where `before` is an example's source. */
  clashes?: Clash[];
}

/** What turns one text into another, such as a match's source into the line to translate. */
export function TrackedChanges({ before, after, lang, clashes = [] }: Props): ReactElement {
  const grave = {
    kept: [],
    removed: clashes.flatMap(({ example }) => example),
    added: clashes.flatMap(({ segment }) => segment),
  };
  return (
    <p className="segment tracked-changes" lang={lang} dir="auto">
      {diffWords(before, after).map(({ kind, text, start }) => {
        const Element = ({ kept: 'span', removed: 'del', added: 'ins' } as const)[kind];
        const words = text.trimStart();
        const isGrave = grave[kind].some((place) => place.start < start + text.length && start < place.end);
        return (
          <Fragment key={`${kind}${start}`}>
            {text.slice(0, text.length - words.length)}
            <Element className={isGrave ? 'grave' : undefined}>{words}</Element>
          </Fragment>
        );
      })}
    </p>
  );
}
