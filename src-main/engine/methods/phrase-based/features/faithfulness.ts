import type { Feature } from '../../../decoding/feature.ts';
import { checkOf } from '../../../decoding/source-check.ts';
import { type Cue, isPole, withSense } from '../../../text/meaning/cues.ts';
import { oppositesBetween, unanswered } from '../../../text/meaning/shifts.ts';

const NAMES = [
  'lost negation',
  'half a negation',
  'added negation',
  'opposite sense',
  'lost sense',
  'lost name',
  'lost word',
  'foreign name',
  'foreign number',
  'copied ending',
  'leftover word',
  'unlicensed word',
  'doubtful examples',
  'verb for a noun',
] as const;
const [LOST, HALF, ADDED, OPPOSITE, LOST_SENSE, LOST_NAME, LOST_WORD] = NAMES.keys();
const [DOUBTFUL, VERB] = [NAMES.indexOf('doubtful examples'), NAMES.indexOf('verb for a noun')];
/** With more examples than this behind an option, a doubtful one among them does not matter. */
const FEW_EXAMPLES = 3;

/** A negation may come with a word this far from the source's: "ne" and "pas" stand around the verb. */
const REACH = 3;
/** What is left of the charge for an added negation beside a word such as "until", which may call for one. */
const RESTRICTED = 0.4;
/** A negation translates another if it has this share of that one's links. */
const FITS = 0.03;

/**
 * Holds each option against the input, both ways. The gravest faults weigh more than any example can make up for, so an
 * option that has one is chosen only where all have.
 */
export const faithfulness: Feature = {
  names: NAMES,
  prepare(input) {
    const check = checkOf(input);
    if (!check) return {};
    const { areListed, readers } = check.meaning.negations;
    const negations = withSense(check.cues, 'negation', 'particle');
    const licensing = withSense(check.cues, 'negation', 'particle', 'negative', 'restriction');
    return {
      rate({ kind, start, end, words, ownWords, ownSources, support: { occurrences } }, values) {
        if (kind === 'term') return;
        if (occurrences.length > 0 && occurrences.length <= FEW_EXAMPLES) {
          let weight = 0;
          for (const { example } of occurrences) weight += input.models.soundness.weightOf(example);
          values[DOUBTFUL] += 1 - weight / occurrences.length;
        }
        for (const word of ownWords) {
          const licence = check.licenceOf(word);
          if (licence !== 'licensed') values[licence === 'negation' ? ADDED : NAMES.indexOf(licence)]++;
        }
        for (const at of check.droppedFrom(words, ownSources)) values[check.isName(at) ? LOST_NAME : LOST_WORD]++;
        values[VERB] += check.nouns.takenForVerbs(ownWords).length;
        const source = check.cues.filter((cue) => ownSources.includes(cue.start));
        const target = check.cuesOf(ownWords);
        if (source.length + target.length === 0) return;
        const isLinked = ({ start, end }: Cue): boolean =>
          ownWords.some(({ sources }) => sources.some((at) => start <= at && at < end));
        const isUnanswered = (cue: Cue): boolean =>
          cue.sense === 'negative'
            ? target.length === 0
            : isPole(cue.sense) && !target.some(({ sense }) => sense === cue.sense);
        values[LOST_SENSE] += source.filter(
          (cue) => isUnanswered(cue) && (!isLinked(cue) || cue.sense === 'never'),
        ).length;
        if (!areListed) {
          if (!readers.target.hasList && target.length === 0)
            values[LOST] += withSense(source, 'negation').filter((cue) => !isLinked(cue)).length;
          return;
        }

        const opposites = oppositesBetween(source, target).length;
        const [wanted, given] = [source, target].map((cues) => withSense(cues, 'negation').length);
        values[OPPOSITE] += Math.max(0, opposites - Math.abs(wanted - given));
        values[LOST] += Math.max(0, unanswered(source, target) - opposites);
        // "Without" has a negation's sense, but cannot stand for "not".
        const [asked, answers] = [source, target].map((cues) => withSense(cues, 'negation'));
        const isFitting = (answer: Cue): boolean =>
          asked.some(
            ({ end }) => input.models.dictionary.forward(input.words[end - 1], ownWords[answer.start].word) >= FITS,
          );
        if (wanted > 0 && given > 0 && !answers.some(isFitting)) values[HALF]++;
        const particles = withSense(target, 'particle').length;
        if (wanted > given && particles > given) values[HALF]++;

        const isNear = (cue: Cue): boolean => cue.start < end + REACH && cue.end > start - REACH;
        const isOwn = (cue: Cue): boolean => ownSources.includes(cue.start);
        const others = licensing.filter((cue) =>
          isOwn(cue) ? cue.sense === 'restriction' : isNear(cue) && (cue.start < start || cue.start >= end),
        );
        const added = unanswered(target, source) - opposites;
        if (added > 0 && others.some(({ sense }) => sense !== 'restriction')) values[HALF] += added;
        else if (added > 0) values[ADDED] += others.length > 0 ? added * RESTRICTED : added;
        else if (particles > 0 && given === 0 && licensing.length === 0) values[ADDED]++;
        else if (particles > 0 && given === 0 && negations.length === 0 && !licensing.some(isNear)) values[HALF]++;
      },
    };
  },
};
