import { Fragment, type ReactElement } from 'react';
import { diffWords } from '../text/diff.ts';
import './segment-text.css';

interface Props {
  before: string;
  after: string;
  lang: string;
}

/** What turns one text into another, such as a match's source into the line to translate. */
export function TrackedChanges({ before, after, lang }: Props): ReactElement {
  return (
    <p className="segment tracked-changes" lang={lang} dir="auto">
      {diffWords(before, after).map(({ kind, text, start }) => {
        const Element = ({ kept: 'span', removed: 'del', added: 'ins' } as const)[kind];
        const words = text.trimStart();
        return (
          <Fragment key={`${kind}${start}`}>
            {text.slice(0, text.length - words.length)}
            <Element>{words}</Element>
          </Fragment>
        );
      })}
    </p>
  );
}
