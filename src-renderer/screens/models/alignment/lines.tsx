import { type ReactElement, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import type { LanguageSide } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { languageName } from '../../../text/format.ts';
import { type Drawing, type DrawnLink, type Focus, litWords } from './links.ts';
import './lines.css';

/** The lines are drawn in a box that is 1 wide, and 1 high for each word. */
function curve({ source, target }: DrawnLink): string {
  return `M0 ${source + 0.5}C0.4 ${source + 0.5} 0.6 ${target + 0.5} 1 ${target + 0.5}`;
}

/**
 * Both sentences from top to bottom, which suits any length and any script. One word is picked, and each word that is
 * then pressed on the other side gains or loses its link to it.
 */
export function Lines({ words, links, focus, onToggle, onFocus }: Drawing & { focus: Focus }): ReactElement {
  const { languages } = useMemory();
  const [picked, setPicked] = useState<{ side: LanguageSide; word: number }>();
  const held = picked ? { [picked.side]: picked.word } : focus;
  const touchesHeld = (link: DrawnLink): boolean => link.source === held.source || link.target === held.target;
  const rows = Math.max(1, words.source.length, words.target.length);

  function press(side: LanguageSide, word: number): void {
    if (!picked || picked.side === side) setPicked(picked?.word === word ? undefined : { side, word });
    else onToggle(side === 'target' ? [picked.word, word] : [word, picked.word]);
  }

  function column(side: LanguageSide): ReactElement {
    const lit = litWords(side, held, links);
    const linked = new Set(links.map((link) => link[side]));
    return (
      <Toolbar
        className="line-words"
        data-side={side}
        orientation="vertical"
        aria-label={`${languageName(languages[side])} words`}
      >
        {[...words[side].entries()].map(([word, text]) => (
          <button
            key={word}
            type="button"
            title={text}
            aria-pressed={picked !== undefined && lit.includes(word)}
            data-picked={picked?.side === side && picked.word === word}
            data-lit={lit.includes(word)}
            data-linked={linked.has(word)}
            onClick={() => press(side, word)}
            onKeyDown={({ key }) => key === 'Escape' && setPicked(undefined)}
            onPointerEnter={() => onFocus({ [side]: word })}
            onPointerLeave={() => onFocus({})}
            onFocus={() => onFocus({ [side]: word })}
            onBlur={() => onFocus({})}
          >
            <span className="word-place">{word + 1}</span> <bdi lang={languages[side]}>{text}</bdi>
          </button>
        ))}
      </Toolbar>
    );
  }

  return (
    <section className="lines" aria-label="Lines">
      <h3>
        Lines{' '}
        <span className="caption">
          {picked ? 'now press its translations; Esc ends' : 'pick a word to change its links'}
        </span>
      </h3>
      <div className="lines-body">
        {column('source')}
        <div>
          <svg viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none" aria-hidden>
            {links.map((link) => (
              <path key={curve(link)} d={curve(link)} data-standing={link.standing} data-lit={touchesHeld(link)} />
            ))}
          </svg>
        </div>
        {column('target')}
      </div>
    </section>
  );
}
