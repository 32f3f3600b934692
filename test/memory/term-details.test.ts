import { expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../../src-main/library.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';

async function importing(path: string, options = {}) {
  const memory = await openMemory(memoryFile([]), { threads: 1, foreground: true });
  onTestFinished(() => memory.close());
  await memory.import(path, { terms: true, ...options });
  return memory;
}

const GLOSSARY = `English,French,German,Definition,Part of speech,Source,Comment,Status
valve,vanne,Ventil,Stops a flow,noun,Manual 2,Not for engines,approved
pump,pompe,Pumpe,,noun,,,forbidden`;

test.each(['tbx', 'csv', 'xlsx'])('a glossary’s other columns are kept, also through %s', async (extension) => {
  const { file } = temporaryFolder();
  const memory = await importing(file('a.csv', GLOSSARY));
  await memory.export(file(`b.${extension}`), { terms: true });
  for (const each of [memory, await importing(file(`b.${extension}`))]) {
    const terms = (await each.terms()).map(({ status, note, details }) => [status, note, Object.fromEntries(details)]);
    expect(terms).toEqual([
      ['approved', 'Not for engines', { Definition: 'Stops a flow', 'Part of speech': 'noun', Source: 'Manual 2' }],
      ['forbidden', undefined, { 'Part of speech': 'noun' }],
    ]);
  }
});

test('a detail in which the sides differ is named with their languages, and undoing an edit brings it back', async () => {
  const side = (language, term, gender) => `<langSet xml:lang="${language}"><tig><term>${term}</term>
    <termNote type="grammaticalGender">${gender}</termNote><termNote type="partOfSpeech">noun</termNote></tig></langSet>`;
  const entry = `<termEntry>${side('en', 'ship', 'neuter')}${side('fr', 'navire', 'masculine')}</termEntry>`;
  const memory = await importing(
    temporaryFolder().file('a.tbx', `<martif><text><body>${entry}</body></text></martif>`),
  );
  const details = [
    ['Grammatical gender (en)', 'neuter'],
    ['Part of speech', 'noun'],
    ['Grammatical gender (fr)', 'masculine'],
  ];
  withStore(memory.path, ({ terms, changes, undoing }) => {
    expect(terms.edit(1, { note: 'Of any size' }).details).toEqual(details);
    expect(terms.edit(1, { details: [['Part of speech', ' ']] }).details).toBeUndefined();
    undoing.step(changes.toUndo().id, 'undo');
    expect(terms.all()).toMatchObject([{ note: 'Of any size', details }]);
  });
});
