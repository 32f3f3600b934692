import { Fragment, type ReactElement } from 'react';
import { diffWords } from '../text/diff.ts';
import './segment-text.css';

interface Props {
  stored: string;
  input: string;
  lang: string;
}

/** What turns a match's source into the text to translate, as tracked changes. */
export function SourceDiff({ stored, input, lang }: Props): ReactElement {
  return (
    <p className="segment source-diff" lang={lang} dir="auto">
      {diffWords(stored, input).map(({ kind, text, start }) => {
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
