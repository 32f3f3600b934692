import { expect, onTestFinished, test, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { ServingEngines } from '../../src-main/memory/engines/serving.ts';
import { TextTranslator } from '../../src-main/workbench/text-translator.ts';
import { temporaryFolder } from '../support/folder.ts';

test('a tool is turned away well before OmegaT’s 10 s, even while there is no index', async () => {
  const workspace = new Workspace(temporaryFolder().folder);
  const memory = workspace.create('pumps', { source: 'en', target: 'fr' });
  onTestFinished(async () => {
    vi.restoreAllMocks();
    await workspace.close();
  });
  vi.spyOn(ServingEngines.prototype, 'readyFor').mockReturnValue(undefined);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const answer = new TextTranslator(memory, 'forward', new AbortController().signal).text('Stop. Wait here.', 0);
  clock.mockReturnValue(6000);
  await expect(answer).rejects.toThrow('still being trained');
});
