import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { exempla } from '../support/cli.ts';
import { expectAccessible, memoryOf, PAIRS, test } from './app.ts';
import { offers, startJob } from './editor.ts';

test('a job takes matches from one reference and terms from another, and names both', async ({ app, folder }) => {
  const make = (name: string, table: string, ...options: string[]) => {
    writeFileSync(join(folder, `${name}.csv`), table);
    expect(exempla(['import', `${name}.exempla`, `${name}.csv`, ...options], { cwd: folder }).status).toBe(0);
  };
  make('Archive', 'fr,en\nRincez la pompe.,Rinse the pump.', '--from', 'fr', '--to', 'en');
  make('Glossary', 'en,fr,Definition\npump,motopompe,Moves a liquid', '--terms', '--from', 'en', '--to', 'fr');
  await memoryOf(app, PAIRS);
  await app.getByRole('link', { name: 'Examples', exact: true }).click();
  await app.getByRole('tab', { name: 'References' }).click();
  for (const name of ['Archive', 'Glossary']) {
    await app.getByRole('button', { name: 'Attach a memory…' }).click();
    const choice = app.getByRole('dialog').getByLabel('Memory');
    await choice.selectOption({ label: await choice.getByRole('option', { name }).textContent() });
    await app.getByRole('button', { name: 'Attach', exact: true }).click();
    await expect(app.getByRole('rowheader', { name })).toBeVisible();
  }
  await expectAccessible(app);

  await startJob(app, { 'a.txt': 'Rinse the pump.' });
  await expect(offers(app).filter({ hasText: 'From Archive' })).toContainText(['Rincez la pompe.']);
  await expect(offers(app).filter({ hasText: 'Rincez la motopompe.' }).first()).toBeVisible();
  const terms = app.getByRole('region', { name: 'Terms' });
  await expect(terms).toContainText('Definition: Moves a liquid');
  await expect(terms).toContainText('From: Glossary');
});
