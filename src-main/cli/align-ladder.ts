import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Progress } from '../../src-shared/progress.ts';
import type { AlignerName, AlignerOptions } from '../engine/alignment/aligner.ts';
import { hasFertility } from '../engine/alignment/ladder/models.ts';
import { type LadderSettings, parseSchedule, type Step } from '../engine/alignment/schedule.ts';

/** The options that set how Models 1 to 5 and the HMM are trained. */
export function ladderOptions(): Option[] {
  return [
    new Option('--schedule <steps>', 'the models to train, such as 1-2-3-4-5 or 1:5,hmm:5,3:3,4:3').argParser(steps),
    new Option('--viterbi', "above Model 1, train on each pair's best alignment alone"),
    new Option('--pegging', 'in Models 3 to 5, also climb with each plausible link held fixed (slow)'),
  ];
}

function steps(text: string): Step[] {
  try {
    return parseSchedule(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

/** The model and training that the options ask for. A schedule given without a model ends in the model to use. */
export function chosenModel(command: Command): Pick<AlignerOptions, 'model' | 'ladder'> {
  const { model: named, schedule, viterbi, pegging } = command.opts<Partial<LadderSettings> & { model: AlignerName }>();
  const model = command.getOptionValueSource('model') === 'default' ? (schedule?.at(-1)?.model ?? named) : named;
  if (schedule && !schedule.some((step) => step.model === model)) {
    command.error(`error: --schedule does not train --model ${model}`);
  }
  if (viterbi && (model === 'best' || model === '1')) command.error('error: --viterbi needs --model 2, hmm, 3, 4 or 5');
  if (pegging && (model === 'best' || !hasFertility(model))) command.error('error: --pegging needs --model 3, 4 or 5');
  return { model, ladder: { schedule, viterbi, pegging } };
}

/** Shows training on standard error as a line for each iteration. */
export function reportPerplexity({ iteration }: Progress): void {
  if (!iteration) return;
  const { model, direction, number, perplexity } = iteration;
  const name = model === 'hmm' ? 'HMM' : `Model ${model}`;
  console.error(`${name}, ${direction}, iteration ${number}: perplexity ${perplexity.toFixed(2)}`);
}
