import { describe, expect, it } from 'vitest';
import { checkLength } from '../../src-main/engine/proofing/qa/length.ts';
import { addDocuments, changeJob } from '../../src-main/workbench/jobs.ts';
import { limitsAmong } from '../../src-main/workbench/limits.ts';
import { isLockedKey } from '../../src-main/workbench/locked-keys.ts';
import { describeLimit } from '../../src-shared/length-limit.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { files, jobOf } from './support.ts';

const xliff1 = (body: string) => `<xliff version="1.2"><file source-language="en"><body>${body}</body></file></xliff>`;
const unit1 = (attributes: string) => `<trans-unit id="1" ${attributes}><source>Stop. Go.</source></trans-unit>`;
const xliff2 = (body: string) =>
  `<xliff version="2.0" srcLang="en" xmlns:slr="urn:oasis:names:tc:xliff:sizerestriction:2.0"><file>${body}</file></xliff>`;
const segment2 = '<segment><source>Stop.</source></segment>';

describe('length limits', () => {
  it.each([
    ['a.xlf', xliff1(unit1('maxwidth="9" size-unit="char"')), 'at most 9 characters'],
    ['a.xlf', xliff1(`<group size-unit="char" maxwidth="9">${unit1('minwidth="2"')}</group>`), '2 to 9 characters'],
    ['a.xlf', xliff1(unit1('maxbytes="9" maxwidth="200"')), 'at most 9 bytes in UTF-8'],
    ['a.xlf', xliff2(`<unit slr:sizeRestriction="3,*">${segment2}</unit>`), 'at least 3 characters'],
    [
      'a.xlf',
      xliff2(
        `<slr:profiles generalProfile="my:pixels" storageProfile="xliff:utf16"/>
        <unit slr:sizeRestriction="200" slr:storageRestriction="20">${segment2}</unit>`,
      ),
      'at most 20 bytes in UTF-16',
    ],
    ['a.po', '#, c-format, max-length:9\nmsgid "Stop"\nmsgstr ""\n', 'at most 9 characters'],
    ['a.json', '{"a": {"string": "Stop", "character_limit": 9}}', 'at most 9 characters'],
    ['a.arb', '{"a": "Stop", "@a": {"description": "A button [CHAR_LIMIT=9]"}}', 'at most 9 characters'],
  ])('are read from %s: %s', (name, content, limit) => {
    const segments = jobOf({ [name]: content }).segments();
    expect(segments.map(({ limits }) => limits?.map(describeLimit))).toEqual([[limit]]);
  });

  const faults = (content: string, targets: string[]) => {
    const stored = jobOf({ 'a.xlf': content }).segments();
    const segments = stored.map((segment, index) => ({ ...segment, target: plainSegment(targets[index]) }));
    const limitsOf = limitsAmong(segments);
    return segments.flatMap((segment) => [...checkLength({ target: segment.target, limits: limitsOf(segment) })]);
  };

  it('count code points or bytes, and mark what is too much', () => {
    expect(faults(xliff1(unit1('maxwidth="3" size-unit="char"')), ['é😀a'])).toEqual([]);
    expect(faults(xliff1(unit1('maxbytes="6"')), ['é😀a'])).toMatchObject([
      {
        message: 'The file allows at most 6 bytes in UTF-8, and the translation has 7.',
        target: [{ start: 3, end: 4 }],
      },
    ]);
  });

  it('hold for the segments of a unit together, with the space between them', () => {
    const file = xliff2(
      `<unit slr:sizeRestriction="7,9">${segment2}<ignorable><source> </source></ignorable>${segment2}</unit>`,
    );
    expect(faults(file, ['Halt', 'Halt'])).toEqual([]);
    expect(faults(file, ['Halt', ''])).toEqual([]);
    expect(faults(file, ['Halt', 'Halte'])).toHaveLength(2);
  });
});

describe('patterns of JSON keys', () => {
  it.each([
    ['id', ['id', 'items.0.id', 'id.text'], ['video', 'ids']],
    ['meta.*', ['meta.title', 'page.meta.a.b'], ['metadata.title', 'meta']],
    ['*Url', ['homeUrl', 'a.homeUrl'], ['homeUrls']],
    ['items.*.name', ['items.0.name'], ['name', 'items.0.surname']],
  ])('%s', (pattern, named, others) => {
    expect([...named, ...others].filter((path) => isLockedKey(path, [pattern]))).toEqual(named);
  });

  it('lock a job’s segments, and those that are added, until they are taken back', () => {
    const { memory, id, segments, confirm } = jobOf({ 'a.json': '{"brand": ["One", "Two"], "label": "Three"}' });
    const lock = (lockedKeys: string[]) =>
      changeJob(memory, id, { settings: { ...memory.translationJobs.settings(id), lockedKeys } });
    const states = () => segments().map(({ locked, target }) => `${locked} ${target.text}`);
    confirm(0, 'Un');
    const filled = { target: plainSegment('Deux'), status: 'draft' as const, filledFrom: 0 };
    memory.write(() => memory.segments.save({ ...memory.segments.ofJob(id)[1], ...filled }));
    lock(['brand']);
    addDocuments(memory, id, files({ 'b.json': '{"brand": "Four"}' }));
    expect(states()).toEqual(['true Un', 'true ', 'false ', 'true ']);
    lock([]);
    expect(states()).toEqual(['false Un', 'false ', 'false ', 'false ']);
  });
});
