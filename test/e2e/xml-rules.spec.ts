import { expect } from '@playwright/test';
import { createMemory, dropFiles, expectAccessible, test } from './app.ts';
import { cells } from './editor.ts';

const CATALOG = `<catalog><product sku="T-100" badge="Best seller"><name>Garden tap</name>
<about>Made of <em>solid brass</em>. It fits any <part>hose</part>.</about><memo>Ask Ann about the price</memo>
<price>12.50</price><brand translate="no">Acme</brand></product></catalog>`;

test('the text of an XML file is chosen with a preview', async ({ app }) => {
  await createMemory(app, 'Acme');
  await app.getByRole('link', { name: 'Translate', exact: true }).click();
  await expect(app.getByRole('button', { name: 'New job' })).toBeVisible();
  await dropFiles(app, { 'Catalog.xml': CATALOG });
  await app.getByRole('button', { name: 'Choose the text in <catalog> files…' }).click();
  const preview = app.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Ask Ann');
  await app.getByLabel('memo is text').uncheck();
  await app.getByLabel('product/@badge is text').check();
  await expect(preview).toContainText('Best seller');
  await expect(preview).not.toContainText('Ask Ann');
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Save' }).click();
  await expect(preview).toBeHidden();
  await app.getByRole('button', { name: 'Create' }).click();
  await expect(cells(app, 1).first()).toContainText('Best seller');
});
