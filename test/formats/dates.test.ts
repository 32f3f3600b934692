import { expect, test } from 'vitest';
import { isoDate, readDate } from '../../src-main/formats/dates.ts';
import { imported, tmx, tu } from '../support/importing.ts';

test.each([
  '2023-11-25T10:15:00Z',
  '20231125T101500Z',
  '20231125~101500',
  '2023-11-25 11:15:00.000+01:00',
  '2023-11-25 10:15:00 UTC',
  '2023-11-25T05:15:00-05',
  '25/11/2023 10:15',
  '11/25/2023 10:15:00 AM',
  '25.11.23, 10:15 Uhr',
  '25-11-2023 10h15',
  '2023/11/25 10:15',
  '25-Nov-23 10:15',
  'November 25th, 2023 at 10:15 a.m.',
  'Sat, 25 Nov 2023 11:15:00 +0100',
  'samedi 25 novembre 2023 à 10:15',
  '25 de noviembre de 2023 10:15',
  '25 ноября 2023 г. 10:15',
  '2023年11月25日 10:15',
  '45255.427083333',
  '1700907300',
  '1700907300000',
])('%j is understood', (text) => {
  const times = Object.values(readDate(text)).flatMap((time) => isoDate(time) ?? []);
  expect([...new Set(times)]).toEqual(['2023-11-25T10:15:00Z']);
});

test.each([
  '2023-02-31',
  '20230231T000000Z',
  '31/04/2023',
  '29 February 2023',
  '2023-11-25 25:00',
  '13/13/2023',
  'soon',
  '7',
  '25/11',
  '25/11/2023 10:15 PST',
])('%j is no date', (text) => expect(Object.values(readDate(text)).filter(Boolean)).toEqual([]));

const FILES = {
  csv: (dates: string[]) => `en;fr;Date de création\n${dates.map((date, at) => `${at};${at} kg;${date}`).join('\n')}`,
  jsonl: (dates: string[]) =>
    dates.map((createdAt, at) => JSON.stringify({ source: `${at}`, target: 'kg', createdAt })).join('\n'),
  tmx: (dates: string[]) =>
    tmx(dates.map((date, at) => tu(`${at}`, 'kg', { attributes: `creationdate="${date}"` })).join('\n')),
};

test.each(Object.entries(FILES))('the dates of %s are read as a whole, and none is lost', async (extension, write) => {
  async function first(dates: string[], options = {}) {
    const { examples, report } = await imported(`a.${extension}`, write(dates), options);
    const { createdAt, properties } = examples[0].metadata;
    return [isoDate(createdAt)?.slice(0, 10) ?? properties, ...report.warnings.map(({ reason }) => reason)];
  }
  const open = Array(200).fill('01/02/2024');
  expect(await first([...open, '25/11/2023 10:15'])).toEqual(['2024-02-01']);
  expect(await first([...open, '11/25/2023'])).toEqual(['2024-01-02']);
  expect(await first(['01.02.2024'])).toEqual(['2024-02-01']);
  expect(await first(open, { dates: 'month-first' })).toEqual(['2024-01-02']);
  expect(await first(open)).toEqual(['2024-02-01', expect.stringMatching(/either way was read day first/)]);
  expect(await first([...open, '11/25/2023', '25/11/2023'])).toEqual([
    '2024-02-01',
    expect.stringMatching(/either way/),
  ]);
  expect(await first(['2023-02-31'])).toEqual([[['x-created', '2023-02-31']], expect.stringMatching(/impossible/)]);
});
