import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { ALIGNMENT_MODELS } from '../../src-shared/models.ts';
import {
  type AlignmentModel,
  type TrainingReport,
  TUNABLE_ENGINES,
  type TunableEngine,
  USUALLY_TUNED,
} from '../library.ts';
import { encodingOption, enginesOption, reverseOption, threadsOption } from './options.ts';
import { printLine } from './printing.ts';
import { fileSegments, readTestSet } from './reading.ts';
import { withReferences } from './running.ts';

interface Options {
  /** False for `--no-tune`. */
  tune?: string[] | false;
  engine?: TunableEngine[];
  neural?: boolean;
  alignment?: AlignmentModel;
  lmText?: string[];
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('build the models, and tune the engines')
    .argument('<memory>', 'the memory to train')
    .option('--tune <files...>', 'a source file and its reference, to tune on (default: held-out examples)')
    .option('--no-tune', 'leave the weights as they are')
    .option('--neural', 'also train the neural scorer to the end, and weigh it')
    .addOption(enginesOption(`the engines to tune (default: ${USUALLY_TUNED.join(', ')})`, TUNABLE_ENGINES))
    .addOption(new Option('--alignment <model>', 'the alignment model to use from now on').choices(ALIGNMENT_MODELS))
    .option('--lm-text <files...>', 'target-language text for the language model, kept in the memory')
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(train);
}

async function train(path: string, options: Options, command: Command): Promise<void> {
  const { tune, engine, neural, alignment, lmText = [], reverse, threads, encoding } = options;
  if (tune && tune.length !== 2) command.error('error: --tune takes a source file and a reference file');
  if (tune === false && engine) command.error('error: --engine names engines to tune, so it cannot go with --no-tune');
  if (reverse && lmText.length > 0) {
    command.error("error: --lm-text adds text in the memory's own target language, so it cannot go with --reverse");
  }

  const set = tune ? (await readTestSet(tune, encoding)).segments : undefined;
  const texts: { name: string; lines: string[] }[] = [];
  for (const file of new Set(lmText)) {
    const hasNamesake = lmText.some((other) => other !== file && basename(other) === basename(file));
    texts.push({ name: hasNamesake ? file : basename(file), lines: await fileSegments(file, encoding) });
  }

  const report = await withReferences(path, threads, (memory, onProgress) =>
    memory.train({
      tune: set ?? tune !== false,
      engines: engine,
      neural,
      alignment,
      lmText: texts,
      reverse,
      onProgress,
    }),
  );
  await printLine(`Trained on ${report.examples} examples, with the alignment model "${report.alignment}".`);
  if (report.tuned.length > 0) {
    await printLine(`Tuned ${report.tuned.join(', ')} on ${set ? `${set.length} segments` : 'held-out examples'}.`);
  } else if (tune !== false) {
    await printLine('Not tuned: the memory has too few examples to spare. Give a tuning set with --tune.');
  }
  if (neural) await printLine(scorerLine(report.scorer));
}

function scorerLine(scorer: TrainingReport['scorer']): string {
  if (!scorer) return 'No neural scorer: the memory has too few examples to gain from one.';
  const { gain, cases, weighedOn, helps, isOn } = scorer;
  const change = `${gain < 0 ? '' : '+'}${gain.toFixed(2)} BLEU`;
  const found = `Trained the neural scorer: ${change} on ${cases} ${weighedOn === 'given' ? 'segments' : 'held-out examples'}.`;
  if (!helps) return `${found} That is no sure gain, so it is not used.`;
  return `${found} ${isOn ? 'Suggestions use it.' : 'It is switched off on the Models screen, so it is not used.'}`;
}
