import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { chanceOf } from '../../../src-main/engine/decoding/confidence.ts';
import { SEGMENT_CLUE_NAMES, segmentCalibrationIn } from '../../../src-main/engine/decoding/segment-confidence.ts';
import { calibrateSegments, needsNoEdit } from '../../../src-main/engine/decoding/tuning/calibration.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, MANUAL } from '../../support/engine.ts';

const engine = await engineOf(MANUAL);
const confidenceIn = (text: string, alternatives = 0) =>
  engine.translate(plainSegment(text), 'best', { alternatives }).confidence;

test('a long sentence of sound pieces is trusted less than a short one', () => {
  const [short, long] = ['Clean the valve', 'Clean the valve, open the door, close the filter and check the valve'];
  expect(confidenceIn(long)).toBeLessThan(confidenceIn(short) / 2);
});

test.each(['Zorblax', 'Clean the Zorblax.'])('“%s” needs checking, since a word is left untranslated', (text) => {
  expect(confidenceIn(text)).toBeLessThanOrEqual(0.5);
});

test('the confidence is the same however many alternatives are asked for', () => {
  expect(confidenceIn('Clean the valve', 5)).toBeCloseTo(confidenceIn('Clean the valve'), 2);
});

test('tuning lowers the confidence of a memory whose translations seldom equal their references', () => {
  const random = seededRandom(3);
  const segments = Array.from({ length: 500 }, (_, at) => ({
    outcomes: [],
    whole: {
      clues: Float64Array.from(SEGMENT_CLUE_NAMES, (_, clue) => (clue ? 4 * random() * +(clue === 3) : 1)),
      right: at % 10 === 0,
    },
  }));
  const meanUnder = (weights) =>
    segments.reduce((sum, { whole }) => sum + chanceOf(whole.clues, segmentCalibrationIn(weights, true)), 0) / 500;
  expect(meanUnder(calibrateSegments(segments, {}, true))).toBeLessThan(meanUnder({}) / 2);
});

test('only spaces and the shape of apostrophes make no difference to a reference', () => {
  expect(needsNoEdit("l'axe :", 'l’ axe:')).toBe(true);
  expect(needsNoEdit("l'axe", "L'axe")).toBe(false);
});
