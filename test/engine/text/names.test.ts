import { expect, test } from 'vitest';
import { keepsOrder } from '../../../src-main/engine/text/placeables.ts';
import { isPlaceable, tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const placeables = (text: string) =>
  tokenise(plainSegment(text)).filter(({ kind }) => isPlaceable(kind) && kind !== 'number');

test.each([
  ...['{{count, number}}', '{{- name}}', '{{ user.name | upper }}', '{{{html}}}', '{% trans x %}', '{ $name }'],
  ...['$t(common:save)', '$t(files, {"count": {{n}} })', '@:app.name', '@.lower:(app.name)', "{'@'}"],
  ...['{count, number}', '{day, date, ::yMMMd}', '{p,number,percent}', '{größe}', '%<count>d', '%<sum>.2f', '#{name}'],
  ...[':name', ':Attribute', ':max_size', ':file:`settings`', ':py:func:`os.open`', '``select user``', '|release|'],
  ...['`the guide`_', ':fire:', ':+1:', ':white_check_mark:', '@support', '@team/docs', '#home', '`git add`'],
  ...['/home/user/settings', '/home', '~/.config/app', './run', '../user/files/', 'src/main', 'user/files/list.txt'],
  ...['C:\\Program Files\\App\\my.exe', '\\\\server\\share', '%APPDATA%\\user', '/home/rené/Téléchargements'],
  ...['settings.json', 'my-file.tar.gz', 'README.TXT', 'a.txt', 'main.c', '.gitignore', '*.txt', 'résumé.pdf'],
  ...['water.example.com', 'example.co.uk/home?a=1', 'filter.de', 'user.name', 'userName', 'open()', 'std::vector'],
])('%s stays as written, and may move', (name) => {
  for (const text of [`Open ${name} now`, `Open (${name}).`, `Open ${name}.`, `${name}, then`, `打开 ${name}。`]) {
    const found = placeables(text);
    expect(found.map((token) => token.text)).toEqual([name]);
    expect(keepsOrder(found[0].kind as 'code', name)).toBe(false);
  }
});

test.each([
  'and/or he/she/they, read/write, km/h, 5 mg /kg, yes / no, N/A, w/o',
  'e.g. this, i.e., that, at 5 p.m. in the U.S.A., p.ex. z.B. Ph.D. m.in. т.е. a.k.a. etc.',
  'Note:this, Note: this, Note : this, 10:30:45, a:b:c, :) :D',
  'Close the door.Open the drawer...and wait ...then go',
  "use `quotes' and ``more quotes'' or `these'",
  'room #4, C# and F#, 5 @ 3, a | b | c, [1,5] is a range',
  'kWh mmHg iPhone McDonald file(s)',
])('ordinary words are not frozen: %s', (text) => expect(placeables(text)).toEqual([]));

test('the ranges of plural forms of Laravel stay', () => {
  const texts = placeables('{0} None|[1,19] Some|[20,*] Many').map(({ text }) => text);
  expect(texts).toEqual(['{0}', '[1,19]', '[20,*]']);
});
