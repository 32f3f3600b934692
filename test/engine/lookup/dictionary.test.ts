import { describe, expect, it } from 'vitest';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { completeWord, lookUpWord } from '../../../src-main/engine/lookup/dictionary.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const example = (id, source, target, links, collection = 1) => ({
  id,
  collection,
  source: plainSegment(source),
  target: plainSegment(target),
  links: links.split(' ').map((link) => link.split('-').map(Number)),
});

const index = buildIndex([
  example(1, 'Do not open', 'Ne ouvrez pas', '1-0 1-2 2-1'),
  example(2, 'Not now, not here', 'Pas maintenant, pas ici', '0-0 1-1 2-2 3-3 4-4'),
  example(3, 'Error E21 or not', 'Défaut E21', '0-0 1-1', 2),
  example(21, 'The dishwasher water', "L'eau du lave-vaisselle", '0-0 1-3 1-4 1-5 2-1'),
]);
const models = await trainModels(index, {}, inlineRunner());
const shares = (findings) => Object.fromEntries(findings.map(({ label, probability }) => [label, probability]));
const marked = ({ text }, marks) => marks.map(({ start, end }) => text.slice(start, end));

describe('an entry', () => {
  it('counts links for translations, and occurrences for fertilities and renderings', () => {
    const { occurrences, translations, fertilities, renderings } = lookUpWord(
      new Engine(index, models).models,
      'source',
      'NOT',
    );
    expect(occurrences).toBe(4);
    expect(shares(translations)).toEqual({ pas: 3 / 5, ne: 1 / 5, '': 1 / 5 });
    expect(shares(fertilities)).toEqual({ 0: 1 / 4, 1: 2 / 4, 2: 1 / 4 });
    expect(shares(renderings)).toEqual({ pas: 2 / 4, 'ne … pas': 1 / 4, '': 1 / 4 });
    expect(translations[0].examples.map(({ id }) => id).sort()).toEqual([1, 2]);
    const [cited] = renderings.find(({ label }) => label === 'ne … pas').examples;
    expect([marked(cited.source, cited.sourceMarks), marked(cited.target, cited.targetMarks)]).toEqual([
      ['not'],
      ['Ne', 'pas'],
    ]);
  });

  it('is found for a phrase or an elided word, and is empty for anything else', () => {
    const engine = new Engine(index, models);
    expect(shares(lookUpWord(engine.models, 'target', 'lave-vaisselle').renderings)).toEqual({ dishwasher: 1 });
    expect(shares(lookUpWord(engine.models, 'target', 'l’').renderings)).toEqual({ the: 1 });
    for (const word of ['', ' ', 'zebra', 'not zebra'])
      expect(lookUpWord(engine.models, 'source', word).occurrences).toBe(0);
  });

  it('follows new, removed and switched-off examples at once, as do completions', () => {
    const engine = new Engine(index, models);
    engine.remove(1);
    engine.setCollections([{ id: 2, enabled: false, penalty: 0 }]);
    engine.add(example(30, 'not nothing', 'point rien', '0-0 1-1'));
    expect(shares(lookUpWord(engine.models, 'source', 'not').renderings)).toEqual({ pas: 2 / 3, point: 1 / 3 });
    expect(completeWord(engine.base, 'source', 'not')).toEqual([
      { word: 'not', occurrences: 3 },
      { word: 'nothing', occurrences: 1 },
    ]);
    expect(completeWord(engine.base, 'source', 'o')).toEqual([]);
  });
});
