import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { canonicalLanguage } from '../../src-shared/language.ts';
import type { EngineName } from '../library.ts';

const MAX_THREADS = 256;

/** A parser for an option that takes a whole number. */
export function integer(min: number, max: number = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** A parser for an option that takes a number from 0 to 1. */
export function probability(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.8.');
}

/** A parser for an option that takes a language code. */
export function language(value: string): string {
  const code = canonicalLanguage(value);
  if (!code) throw new InvalidArgumentError('Give a language code such as en, fr or pt-BR.');
  return code;
}

export function threadsOption(): Option {
  return new Option('--threads <n>', 'how many threads to use')
    .argParser(integer(1, MAX_THREADS))
    .default(availableParallelism(), 'all cores');
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of the input, if it is not UTF-8');
}

export function reverseOption(): Option {
  return new Option('--reverse', 'use the memory the other way, from its target language to its source language');
}

export function enginesOption(description: string, choices: readonly EngineName[]): Option {
  return new Option('--engine <name...>', description).choices(choices);
}
