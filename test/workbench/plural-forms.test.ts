import { expect, it } from 'vitest';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory } from '../store/support.ts';
import { jobOf } from './support.ts';

/** Each has three forms or more in Russian, of which the second and the third have one source. */
const FILES = {
  'a.po': 'msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n',
  'a.json': '{"a_one": "%d file", "a_few": "%d files", "a_many": "%d files"}',
  'a.arb': '{"a": "{n, plural, one {%d file} other {%d files}}"}',
  'a.yml': 'a:\n  one: "%d file"\n  other: "%d files"\n',
  'a.xml':
    '<resources><plurals name="a"><item quantity="one">%d file</item><item quantity="other">%d files</item></plurals></resources>',
};

it.each(Object.entries(FILES))('confirming a plural form in %s leaves the draft of another alone', (name, content) => {
  const memory = newMemory({ source: 'en', target: 'ru' });
  const { id, idAt, confirm, rows } = jobOf({ [name]: content }, {}, memory);
  const many = memory.segments.get(id, idAt(2));
  const filled = { target: plainSegment('%d файлов'), status: 'draft', origin: 'match', filledFrom: many.id } as const;
  memory.write(() => memory.segments.save({ ...many, ...filled }));
  confirm(1, '%d файла');
  expect(rows().slice(1, 3)).toEqual(['%d files|%d файла|confirmed', '%d files|%d файлов|draft']);
});
