import { expect, test } from 'vitest';
import { openDatabase } from '../../src-main/store/driver.ts';
import { upgradeCues } from '../../src-main/store/format-2/cues.ts';
import { jobOf } from '../workbench/support.ts';

test('a subtitle of format 1 gets the limit that it would be read with', () => {
  const { memory, segments } = jobOf({ 'a.srt': '1\n00:59:59,5 --> 01:00:01,750\nStop\n', 'b.txt': 'Go' });
  const limits = () => segments().map((segment) => segment.limits);
  const read = limits();
  const db = openDatabase(memory.path, {});
  db.exec("UPDATE job_segments SET details = json_remove(details, '$.limits')");
  upgradeCues(db);
  db.close();
  expect(limits()).toEqual(read);
  expect(read[0][0].cue.seconds).toBe(2.25);
});
