import { expect, test } from 'vitest';
import { createVictim } from '../../bench/kills/activities.ts';
import { kills } from '../../bench/kills/harness.ts';
import { audit } from '../../bench/kills/ledger.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { temporaryFolder } from '../support/folder.ts';
import { withStore } from '../support/memories.ts';

test('a kill while confirming, bulk editing, training or importing loses nothing that was acknowledged', async () => {
  const found = {};
  for await (const { activity, faults } of kills(1, 8)) found[activity] = faults;
  expect(found).toEqual({ confirming: [], 'bulk editing': [], training: [], importing: [] });
}, 300_000);

test('the audit after a kill sees what is lost or half done', async () => {
  const path = temporaryFolder().file('victim.exempla');
  createVictim(path);
  withStore(path, ({ examples }) => examples.edit(9, { target: plainSegment('La marque1.') }));
  const confirmed = [{ source: 'Yes', target: 'Oui', segment: 1 }];
  const { faults } = await audit(path, { confirmed, imports: new Map([['Import0', true]]), mark: 1 });
  expect(faults).toEqual([
    'the example "Yes" is lost',
    'segment 1 is lost',
    'Import0 has no examples',
    'a bulk change is half done',
    'bulk change 1 is lost',
    '"Yes" has no match',
  ]);
});
