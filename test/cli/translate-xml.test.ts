import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUBTITLE_LIMITS } from '../../src-main/workbench/limits.ts';
import { setXmlRules } from '../../src-main/workbench/xml-rules.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';

test('the command uses the XML rules and the subtitle limits that the memory keeps', () => {
  const { file } = temporaryFolder();
  const path = memoryFile([['Open the tap.', 'Ouvrez le robinet.']]);
  withStore(path, (memory) => {
    setXmlRules(memory, { kind: 'steps', choices: [{ name: 'memo', text: false }] });
    memory.settings.set(SUBTITLE_LIMITS, { lineLength: 15 });
  });
  file('in/a.xml', '<steps><do>Open the tap.</do><memo>Open the tap.</memo></steps>');
  file('in/b.srt', '1\n00:00:01,000 --> 00:00:05,000\nOpen the tap.\n');
  const { stderr } = exempla(['translate', path, '--engine', 'tm', file('in'), '-o', file('out')]);
  expect(readFileSync(file('out/a.xml'), 'utf8')).toBe(
    '<steps><do>Ouvrez le robinet.</do><memo>Open the tap.</memo></steps>',
  );
  expect(stderr).toContain('Line 1 has 18 characters, and the limit is 15.');
});
