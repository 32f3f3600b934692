import { BookOpenText } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePreference } from '../../../api/preferences.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Warnings } from '../../../components/feedback.tsx';
import { findPiece } from '../../../components/provenance/piece-place.ts';
import { Pieces } from '../../../components/provenance/pieces.tsx';
import { Confidence, MatchRate } from '../../../components/ratings.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { useEditor } from '../editor/context.ts';
import { SUGGESTION_NUMBERS } from '../editor/keys/commands.ts';
import { useCommands } from '../editor/keys/use-commands.ts';
import { MatchFacts, matchLabel } from './match-facts.tsx';
import { MAKERS, type Offer } from './offers.ts';
import { PieceAlternatives } from './piece-alternatives.tsx';
import { insertOffer, useSuggesting } from './use-suggesting.ts';

export function OfferCard({ offer, index }: { offer: Offer; index: number }): ReactElement {
  const { session, languages } = useEditor();
  const { keyLabel } = useCommands();
  const { segment, shown, chosen, choose, point, citeMatches } = useSuggesting();
  const [showsOrigins] = usePreference('showOrigins');
  const { key, target, match, composers, composed, outside } = offer;
  const title =
    outside?.label ??
    [...(match ? [matchLabel(match)] : []), ...composers.map((composer) => MAKERS[composer].label)].join(' · ');
  const number = SUGGESTION_NUMBERS[index];
  const opened = composed && chosen?.offer === key ? findPiece(composed.spans, chosen.piece) : -1;
  return (
    <li className="offer" aria-label={title}>
      <div className="offer-head row">
        <span className="offer-number" title={number && `Insert: ${keyLabel(`insertSuggestion${number}`)}`}>
          <Button
            aria-label={`Insert suggestion ${index + 1}`}
            onFocus={() => choose(undefined)}
            onPress={() => insertOffer(session, offer)}
          >
            {index + 1}
          </Button>
        </span>
        <span className="caption grow">{title}</span>
        {match && <IconButton icon={BookOpenText} label="Show the examples of the matches" onPress={citeMatches} />}
        {match ? <MatchRate score={match.score} /> : composed && <Confidence value={composed.confidence} />}
      </div>
      {composed ? (
        <Pieces
          translation={composed}
          marksDoubts
          isPlain={!showsOrigins}
          shown={shown?.offer === key ? shown.piece : undefined}
          onFocus={(piece) => choose({ offer: key, piece })}
          onPoint={(piece) => point(piece && { offer: key, piece })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            event.currentTarget.parentElement?.querySelector<HTMLElement>('.piece-alternatives button')?.focus();
          }}
        />
      ) : (
        <SegmentText segment={target} lang={languages.target} />
      )}
      {composed && opened >= 0 && <PieceAlternatives offer={offer} composed={composed} index={opened} />}
      {match && <MatchFacts match={match} source={segment.source.text} />}
      <Warnings warnings={(composed ?? outside)?.warnings} />
    </li>
  );
}
