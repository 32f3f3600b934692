import { expect, test } from 'vitest';
import { parseSchedule, scheduleUpTo, usualSchedule } from '../../../../src-main/engine/alignment/schedule.ts';

test('a schedule gives models with their iterations, or the usual number', () => {
  expect(parseSchedule('1:2, HMM ,4:7')).toEqual([
    { model: '1', iterations: 2 },
    { model: 'hmm', iterations: 5 },
    { model: '4', iterations: 7 },
  ]);
  expect(parseSchedule('1-2-3-4-5').map(({ model }) => model)).toEqual(['1', '2', '3', '4', '5']);
});

test('the usual way goes through the HMM, but not to Model 2', () => {
  expect(usualSchedule('4')).toEqual(parseSchedule('1:5,hmm:5,3:3,4:3'));
  expect(usualSchedule('2')).toEqual(parseSchedule('1:5,2:5'));
});

test.each([
  ['', 'where a model should be'],
  ['1,6', '"6" where a model should be'],
  ['1:0', '1 to 100 iterations'],
  ['1:101', '1 to 100 iterations'],
  ['hmm,3', 'start with Model 1'],
  ['1,3,hmm', 'the order'],
  ['1,1', 'the order'],
  ['1,3,5', 'Model 4 before Model 5'],
])('the schedule "%s" is refused', (text, cause) => {
  expect(() => parseSchedule(text)).toThrow(cause);
});

test('a schedule is cut at the model that is wanted, which it must hold', () => {
  expect(scheduleUpTo(parseSchedule('1-2-3-4'), '3')).toEqual(parseSchedule('1-2-3'));
  expect(() => scheduleUpTo(parseSchedule('1-2-3'), 'hmm')).toThrow('does not train model hmm');
});
