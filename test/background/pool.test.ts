import { Piscina } from 'piscina';
import { afterEach, expect, test, vi } from 'vitest';
import { withThreads } from '../../src-main/background/pool.ts';
import { TASKS } from '../../src-main/engine/translator/tasks.ts';
import { runTask } from '../../src-main/worker/main.ts';
import { UserError } from '../../src-shared/errors.ts';
import { temporaryFolder } from '../support/folder.ts';

afterEach(() => vi.restoreAllMocks());

test("a task's error leaves the pool with its code and values", async () => {
  // No task of the bundle refuses its input, so a thread of the pool throws what the workers' entry throws here.
  const [task] = TASKS;
  vi.spyOn(task, 'run').mockRejectedValue(new UserError('too-large', 'Line 3 is too long.', { line: 3, limit: 10 }));
  const thrown = await runTask({ name: task.name, input: {} }).catch((error) => error);
  const filename = temporaryFolder().file('worker.mjs', 'export function runTask({ input }) { throw input; }');
  const { run } = Piscina.prototype;
  vi.spyOn(Piscina.prototype, 'run').mockImplementation(function (call) {
    return run.call(this, call, { filename });
  });

  const error = await withThreads(2, (runner) => runner.run(task, thrown)).catch((error) => error);
  expect(error).toBeInstanceOf(UserError);
  expect(error).toMatchObject({ message: 'Line 3 is too long.', code: 'too-large', values: { line: 3, limit: 10 } });
});
