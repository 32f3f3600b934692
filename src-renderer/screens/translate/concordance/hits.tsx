import { CornerDownLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { GridList, GridListItem, GridListLoadMoreItem } from 'react-aria-components';
import { MAX_CONCORDANCE_HITS } from '../../../../src-shared/concordance.ts';
import { LANGUAGE_SIDES, type LanguageSide } from '../../../../src-shared/models.ts';
import type { Evidence } from '../../../../src-shared/suggestion.ts';
import { facing, type MemoryView } from '../../../../src-shared/view.ts';
import { type FoundConcordance, useConcordance } from '../../../api/concordance.ts';
import { useMemory } from '../../../api/memory.ts';
import { useModelState } from '../../../api/view.ts';
import { IconButton } from '../../../components/button.tsx';
import { Chips } from '../../../components/chips.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { countOf, formatDate, formatNumber, languageName } from '../../../text/format.ts';
import { selectedWords } from '../aids/selection.ts';

const PAGE = 25;

interface Props {
  view: MemoryView;
  text: string;
  side: LanguageSide;
  onInsert(text: string): void;
}

/** Without the capital that they may owe to opening their example. */
function markedWords({ target, targetMarks }: Evidence, { query, translations }: FoundConcordance): string {
  const words = targetMarks.map(({ start, end }) => target.text.slice(start, end)).join(' ');
  const usual = query.side === 'source' ? translations.map(({ text }) => text) : [query.text.trim()];
  return usual.find((text) => text.toLowerCase() === words.toLowerCase()) ?? (words || target.text);
}

function summaryOf({ total, scattered, counted }: FoundConcordance, isTrained: boolean): string {
  const examples = countOf(total, 'example');
  if (scattered) return `Not found as a phrase. ${examples} with all the words`;
  if (!isTrained) return `${examples}. Translations are marked once the models are trained`;
  return counted < total ? `${examples}, counted in ${formatNumber(counted)}` : examples;
}

export function Hits({ view, text, side, onInsert }: Props): ReactElement {
  const memory = useMemory();
  const languages = facing(view.direction, memory.languages);
  const { canMatch, canTranslate, halted } = useModelState(view);
  const search = `${side} ${text}`;
  const [choice, setChoice] = useState<{ search: string; translation?: string; limit: number }>();
  const { translation, limit = PAGE } = choice?.search === search ? choice : {};
  const { data, error, isFetching } = useConcordance(view, { text, side, translation, limit });
  const other = side === 'source' ? 'target' : 'source';

  if (error) return <Failure error={error} />;
  if (!data) return <Waiting>{canMatch ? 'Searching' : (halted ?? 'The memory is being indexed')}</Waiting>;
  if (data.total === 0) {
    const remedy = `Try fewer words, a beginning with *, or ${languageName(languages[other])}.`;
    return (
      <p className="muted">
        No example has “{data.query.text}”. {remedy}
      </p>
    );
  }
  const insert = (hit: Evidence): void => {
    const selected = document.activeElement?.contains(getSelection()?.anchorNode ?? null) && selectedWords(languages);
    onInsert(selected && selected.side === 'target' ? selected.text : markedWords(hit, data));
  };
  const hasMore = data.hits.length === limit && limit < MAX_CONCORDANCE_HITS;
  return (
    <>
      <div className="concordance-summary row">
        <span className="caption" role="status">
          {summaryOf(data, canTranslate)}
        </span>
        <Chips
          label="Translations"
          options={data.translations.map(({ key, ...rest }) => ({ id: key, ...rest, lang: languages[other] }))}
          chosen={translation}
          onChoose={(chosen) => setChoice({ search, translation: chosen, limit: PAGE })}
        />
      </div>
      <GridList
        key={`${data.query.side} ${data.query.text} ${data.query.translation}`}
        className="aid-rows"
        aria-label="Hits"
        selectionMode="single"
        selectionBehavior="replace"
      >
        {data.hits.map((hit) => (
          <GridListItem
            key={hit.id}
            id={hit.id}
            className="aid-row concordance-hit"
            textValue={hit[side].text}
            onAction={() => insert(hit)}
          >
            {LANGUAGE_SIDES.map((each) => (
              <SegmentText key={each} segment={hit[each]} lang={languages[each]} marks={{ lit: hit[`${each}Marks`] }} />
            ))}
            <span className="caption" title={[hit.author, hit.date && formatDate(hit.date)].filter(Boolean).join(', ')}>
              {hit.reference ?? memory.collections.find(({ id }) => id === hit.collection)?.name}
            </span>
            <IconButton
              icon={CornerDownLeft}
              label={`Insert “${markedWords(hit, data)}”`}
              onPress={() => onInsert(markedWords(hit, data))}
            />
          </GridListItem>
        ))}
        {hasMore && !isFetching && (
          <GridListLoadMoreItem onLoadMore={() => setChoice({ search, translation, limit: limit + PAGE })} />
        )}
      </GridList>
    </>
  );
}
