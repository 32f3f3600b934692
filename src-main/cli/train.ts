import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { ALIGNER_NAMES, type AlignerName } from '../engine/alignment/aligner.ts';
import type { DecoderName } from '../engine/translator/systems.ts';
import { loadSnapshot } from '../memory/models/indexing.ts';
import { ALIGNMENT, TUNABLE_ENGINES, USUALLY_TUNED } from '../memory/models/settings.ts';
import { trainMemory } from '../memory/models/training.ts';
import { directionOf, enginesOption, reverseOption, runOnMemory } from './engine.ts';
import { printLine } from './lines.ts';
import { encodingOption, threadsOption } from './options.ts';
import { fileSegments, readTestSet } from './segments.ts';

interface Options {
  /** False for `--no-tune`. */
  tune?: string[] | false;
  engine?: DecoderName[];
  alignment?: AlignerName;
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
    .addOption(enginesOption(`the engines to tune (default: ${USUALLY_TUNED.join(', ')})`, TUNABLE_ENGINES))
    .addOption(new Option('--alignment <model>', 'the alignment model to use from now on').choices(ALIGNER_NAMES))
    .option('--lm-text <files...>', 'target-language text for the language model, kept in the memory')
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(train);
}

async function train(path: string, options: Options, command: Command): Promise<void> {
  const { tune, engine, alignment, lmText = [], threads, encoding } = options;
  if (tune && tune.length !== 2) command.error('error: --tune takes a source file and a reference file');
  if (tune === false && engine) command.error('error: --engine names engines to tune, so it cannot go with --no-tune');
  if (options.reverse && lmText.length > 0) {
    command.error("error: --lm-text adds text in the memory's own target language, so it cannot go with --reverse");
  }

  const direction = directionOf(options);
  const set = tune ? await readTestSet(tune, encoding) : undefined;
  const tuning = tune === false ? undefined : { engines: [...new Set(engine ?? USUALLY_TUNED)], set };
  const texts = new Map<string, string[]>();
  for (const file of lmText) {
    const hasNamesake = lmText.some((other) => other !== file && basename(other) === basename(file));
    texts.set(hasNamesake ? file : basename(file), await fileSegments(file, encoding));
  }

  const { index, models } = await runOnMemory(path, threads, async (runner) => {
    const earlier = await runner.withMemory((memory) => {
      if (alignment) memory.settings.set(ALIGNMENT, alignment);
      for (const [name, lines] of texts) memory.extraTexts.add(name, lines);
      return loadSnapshot(memory, 'index', direction);
    });
    return trainMemory({ direction, earlier, tuning }, runner);
  });

  const { aligner, weights } = models.data;
  await printLine(`Trained on ${index.base.ids.length} examples, with the alignment model "${aligner.name}".`);
  if (weights) {
    await printLine(
      `Tuned ${Object.keys(weights).join(', ')} on ${set ? `${set.length} segments` : 'held-out examples'}.`,
    );
  } else if (tuning) {
    await printLine('Not tuned: the memory has too few examples to spare. Give a tuning set with --tune.');
  }
}
