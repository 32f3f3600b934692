import { Fragment, type ReactElement } from 'react';
import type { Range } from '../../src-shared/segment.ts';
import { diffWords } from '../text/diff.ts';
import './segment-text.css';

interface Props {
  before: string;
  after: string;
  lang: string;
  /** The places in each text where a change alters the meaning. */
  grave?: { before: Range[]; after: Range[] };
}

/** What turns one text into another, such as a match's source into the line to translate. */
export function TrackedChanges({ before, after, lang, grave }: Props): ReactElement {
  return (
    <p className="segment tracked-changes" lang={lang} dir="auto">
      {diffWords(before, after).map(({ kind, text, start }) => {
        const Element = ({ kept: 'span', removed: 'del', added: 'ins' } as const)[kind];
        const words = text.trimStart();
        const places = { kept: [], removed: grave?.before, added: grave?.after }[kind];
        const isGrave = places?.some((place) => place.start < start + text.length && start < place.end);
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
