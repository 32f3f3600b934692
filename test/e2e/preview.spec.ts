import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type Page } from '@playwright/test';
import { officeFile, paragraph, relationships, run, xmlPart } from '../support/office.ts';
import { test } from './app.ts';
import { arriveAt, field, press, row, startJob } from './editor.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const PICTURE = `<w:r><w:drawing><wp:inline><wp:extent cx="190500" cy="190500"/><a:graphic><a:graphicData>
  <pic:pic xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:blipFill><a:blip r:embed="r0"/>
  </pic:blipFill><pic:spPr/></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

const MANUAL = officeFile({
  'word/document.xml': xmlPart(
    'w:document',
    `<w:body>${[
      paragraph(run('Close the '), run('hatch', '<w:b/>'), run(' by '), PICTURE, run(' hand. Then wait, and go.')),
      ...Array.from({ length: 40 }, (_, at) => paragraph(run(`Step ${at}.`))),
      `<w:tbl><w:tr><w:tc>${paragraph(run('Pressure'))}</w:tc></w:tr></w:tbl>`,
    ].join('')}</w:body>`,
  ),
  'word/_rels/document.xml.rels': relationships(['image', 'media/dot.png']),
  'word/media/dot.png': Buffer.from(PIXEL, 'base64'),
});

const paperOf = (app: Page) => app.getByRole('region', { name: 'Preview' }).locator('iframe').contentFrame();

test('the preview of a Word file keeps up with typing, follows the segments and leads to them', async ({ app }) => {
  await app.getByRole('link', { name: 'Translate', exact: true }).click();
  const chooser = app.waitForEvent('filechooser');
  await app.getByRole('button', { name: 'New job' }).click();
  await (await chooser).setFiles({ name: 'Pump.docx', mimeType: 'application/zip', buffer: Buffer.from(MANUAL) });
  await app.getByRole('button', { name: 'Create' }).click();
  await arriveAt(app, 1);
  await press(app, 'Ctrl+Shift+D');
  const paper = paperOf(app);
  const first = paper.locator('p').first();
  await expect(first).toHaveText('Close the hatch by hand. Then wait, and go.');

  await app.keyboard.insertText('Fermez la ');
  await press(app, 'F9');
  await app.keyboard.insertText('trappe');
  await press(app, 'F9', 'F9');
  await expect(first).toHaveText('Fermez la trappe Then wait, and go.');
  await expect(paper.getByText('trappe')).toHaveCSS('font-weight', '700');
  await expect(paper.getByText('Fermez la')).toHaveCSS('font-weight', '400');
  await expect(first.locator('img')).toHaveJSProperty('naturalWidth', 1);

  await paper.getByText('Then wait').click();
  await expect(field(app, 2)).toBeFocused();
  await press(app, 'Ctrl+Shift+J');
  await expect(app.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await press(app, 'Enter');
  await expect(paper.locator('[aria-current]')).toHaveText('Then wait,');

  await press(app, 'Ctrl+End');
  await expect(paper.getByRole('cell').locator('[aria-current]')).toBeInViewport();
  await expect(row(app, 44).getByRole('img', { name: 'Table cell' })).toBeVisible();
});

test('a previewed page runs no script, requests nothing and leads nowhere', async ({ app }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const away = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const script = `top.document.title = 'ran'; fetch('${away}/script')`;
  // The browser logs each request that the policy refuses.
  app.removeAllListeners('console');
  try {
    await startJob(app, {
      'Page.html': `<!doctype html><html><head><meta http-equiv="refresh" content="0; url=${away}/refresh">
        <base href="${away}/"><link rel="stylesheet" href="${away}/sheet"><link rel="preconnect" href="${away}">
        <style>@import "${away}/import"; @font-face { font-family: far; src: url(${away}/font) }
          h1 { color: rgb(1, 2, 3); font-family: far; background: url(${away}/background) }</style>
        <script>${script}</script><script src="${away}/code"></script></head>
        <body onload="${script}" background="${away}/body"><h1 onclick="${script}">Safety</h1>
        <p style="background: url(${away}/inline)">Read <a href="${away}/link" ping="${away}/ping">the rules</a> and
          <a href="javascript:${script}" target="_top">the notes</a> first.</p>
        <img src="${away}/image" srcset="${away}/set 2x" alt="A valve" onerror="${script}">
        <img src="data:image/png;base64,${PIXEL}" onload="${script}">
        <form action="${away}/form"><input type="image" src="${away}/input"><button>Send</button></form>
        <iframe src="${away}/frame"></iframe><object data="${away}/object"></object><embed src="${away}/embed">
        <video poster="${away}/poster" src="${away}/video" autoplay></video>
        <svg onload="${script}"><image href="${away}/vector"/><use href="${away}/use#a"/></svg></body></html>`,
      'Read me.md': `# Notes\n\n- Open **the [valve](${away}/markdown)** now ![a tap](${away}/tap) <img src=x onerror="${script}">\n`,
    });
    await app.getByRole('button', { name: 'Preview' }).click();
    const paper = paperOf(app);
    await expect(paper.getByRole('heading')).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(paper.getByText('A valve')).toBeVisible();
    await expect(paper.locator('img')).toHaveJSProperty('naturalWidth', 1);
    await expect(paper.locator('script, iframe, object, embed, form, link, meta, base, [href], [onclick]')).toHaveCount(
      0,
    );
    for (const [text, number] of Object.entries({ 'the rules': 2, Safety: 1, 'the notes': 2, Send: 4 })) {
      await paper.getByText(text).click();
      await expect(field(app, number)).toBeFocused();
    }

    await press(app, 'Ctrl+End');
    await expect(paper.getByRole('listitem')).toHaveText('Open the valve now a tap');
    await expect(paper.locator('strong a')).toHaveText('valve');
    await paper.getByRole('heading', { name: 'Notes' }).getByText('Notes').click();
    await expect(field(app, 5)).toBeFocused();
    await expect(app).not.toHaveTitle('ran');
    expect(connections).toBe(0);
    await fetch(away, { headers: { Connection: 'close' } });
    expect(connections).toBe(1);
  } finally {
    server.close();
  }
});
